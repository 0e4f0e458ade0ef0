package skak.tournament.format;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skak.tournament.model.Entrant;
import skak.tournament.model.Tournament;
import skak.tournament.model.TournamentSystem;
import skak.tournament.rules.Score;

/**
 * The score of a match between two entrants, from one entrant's point of view, and the Elo difference that it suggests.
 * Forfeits do not count.
 */
public record MatchScore(int entrant, int wins, int draws, int losses) {
    /** The half-width of a 95% confidence interval, in standard errors. */
    private static final double INTERVAL = 1.959964;

    /**
     * Returns the score of a round robin with two entrants, from the point of view of the one who entered first. It is
     * empty for any other tournament.
     */
    public static Optional<MatchScore> of(Tournament tournament) {
        List<Entrant> field = tournament.field();
        if (tournament.terms().system() != TournamentSystem.ROUND_ROBIN || field.size() != 2) {
            return Optional.empty();
        }
        int first = Math.min(field.get(0).id(), field.get(1).id());
        List<Score> scores = tournament.encountersOf(first).stream()
                .map(one -> one.scoreOf(first))
                .toList();
        return Optional.of(new MatchScore(
                first,
                Collections.frequency(scores, Score.WIN),
                Collections.frequency(scores, Score.DRAW),
                Collections.frequency(scores, Score.LOSS)));
    }

    /** Returns null if the difference is unbounded, as after nothing but wins. */
    public @Nullable Double elo() {
        return eloAt(0);
    }

    public @Nullable Double lowestElo() {
        return hasOnlyDraws() ? null : eloAt(-INTERVAL);
    }

    public @Nullable Double highestElo() {
        return hasOnlyDraws() ? null : eloAt(INTERVAL);
    }

    /** Equal results have no variance, so the formula would claim an interval of zero width. */
    private boolean hasOnlyDraws() {
        return wins + losses == 0;
    }

    private @Nullable Double eloAt(double standardErrors) {
        double games = wins + draws + losses;
        double mean = (wins + draws / 2.0) / games;
        double variance = (wins + draws / 4.0) / games - mean * mean;
        double score = mean + standardErrors * Math.sqrt(variance / games);
        return score > 0 && score < 1
                ? Double.valueOf(Math.round(4000 * Math.log10(score / (1 - score))) / 10.0)
                : null;
    }
}
