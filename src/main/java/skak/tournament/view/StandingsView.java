package skak.tournament.view;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.tournament.format.MatchScore;
import skak.tournament.model.Tournament;

@Schema(name = "Standings", description = "A tournament's standings, best first.")
public record StandingsView(
        @Schema(description = "The tournament's `version` that these standings were computed from.")
        int version,

        @Nullable MatchView match,

        @Schema(description = "Pass this as `cursor` to get the next page. Null on the last page.") @Nullable
        String next,

        List<PlaceView> items) {

    @Schema(
            name = "MatchScore",
            description = "The score of a round robin that has only two entrants, from the point of view of the"
                    + " one who entered first. Forfeits are not counted. An Elo difference is null if it is"
                    + " unbounded, as after nothing but wins.")
    public record MatchView(
            @Schema(description = "The id of the entrant whose wins, draws and losses these are.")
            int entrant,

            int wins,
            int draws,
            int losses,

            @Schema(description = "The estimated Elo difference. It is positive if `entrant` is the stronger.")
            @Nullable
            Double elo,

            @Schema(
                    description =
                            "The lower end of the 95% confidence interval of `elo`. Null if it is unbounded, or if all results are equal.")
            @Nullable
            Double eloLow,

            @Schema(
                    description =
                            "The upper end of the 95% confidence interval of `elo`. Null if it is unbounded, or if all results are equal.")
            @Nullable
            Double eloHigh) {}

    public static StandingsView of(Tournament tournament, List<PlaceView> items, @Nullable String next) {
        MatchView match = MatchScore.of(tournament)
                .map(score -> new MatchView(
                        score.entrant(),
                        score.wins(),
                        score.draws(),
                        score.losses(),
                        score.elo(),
                        score.lowestElo(),
                        score.highestElo()))
                .orElse(null);
        return new StandingsView(tournament.header().version(), match, next, items);
    }
}
