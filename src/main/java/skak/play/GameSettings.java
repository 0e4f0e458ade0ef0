package skak.play;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import skak.auth.Secrets;
import skak.chess.ByColor;
import skak.chess.Chess960;
import skak.chess.Position;
import skak.chess.Variant;
import skak.game.HouseRules;
import skak.game.Refusal;
import skak.game.RefusedException;
import skak.game.clock.Beginning;
import skak.game.clock.TimeControl;
import skak.game.clock.Totals;
import skak.player.Terms;

/** What the creator of a game asked for, with the defaults filled in. */
public record GameSettings(
        ByColor<Side> sides,
        TimeControl timeControl,
        Variant variant,
        @Nullable String fen,
        List<String> moves,
        HouseRules rules,
        Map<String, String> tags,
        @Nullable String group,
        @Nullable Map<String, String> metadata) {
    /** Far above any real game's, and far enough below a FEN's limit that no game can outgrow it. */
    public static final int LARGEST_MOVE_NUMBER = 1_000_000;

    /** Unpredictable, so that nobody can prepare for the next Chess960 start. */
    private static final SecureRandom LOTS = new SecureRandom();

    /** Who takes a seat: anybody with its token, or the player with this id. */
    public record Side(
            @Nullable String name,
            @Nullable String ref,
            @Nullable String player) {
        public static final Side OPEN = new Side(null, null, null);
    }

    public static GameSettings of(Terms terms) {
        return new GameSettings(
                ByColor.both(Side.OPEN),
                terms.timeControl(),
                terms.variant(),
                terms.fen(),
                List.of(),
                terms.rules(),
                Map.of(),
                null,
                null);
    }

    /** A tag that it has already stays. */
    GameSettings withTag(String name, String value) {
        Map<String, String> more = new TreeMap<>(tags);
        more.putIfAbsent(name, value);
        return new GameSettings(sides, timeControl, variant, fen, moves, rules, more, group, metadata);
    }

    /** Refuses a {@code fen} that is no position. */
    Position start() {
        if (fen == null) {
            return variant == Variant.CHESS960 ? Chess960.start(LOTS.nextInt(Chess960.STARTS)) : Position.initial();
        }
        Position position = Positions.parse(fen, variant);
        if (position.fullmoveNumber() > LARGEST_MOVE_NUMBER) {
            throw new RefusedException(
                    Refusal.Code.INVALID_FEN, "The FEN's move number must be at most " + LARGEST_MOVE_NUMBER + ".");
        }
        return position;
    }

    /**
     * Equal for equal settings, whether given or defaults. It is stored, so a new setting may add to the text
     * only when it is not at its default.
     */
    public String fingerprint() {
        Totals totals = timeControl.totals();
        Beginning beginning = timeControl.beginning();
        List<@Nullable Object> parts = new ArrayList<>(Arrays.asList(
                sides.white().name(),
                sides.white().ref(),
                sides.black().name(),
                sides.black().ref(),
                totals.base().toMillis(),
                timeControl.perMove().toMillis(),
                totals.increment().toMillis(),
                beginning.start().name(),
                beginning.firstMove().toMillis(),
                fen,
                variant.name(),
                rules.draws().name()));
        if (metadata != null) {
            new TreeMap<>(metadata).forEach((key, value) -> Collections.addAll(parts, key, value));
        }
        Map<String, @Nullable Object> options = new TreeMap<>();
        Totals.Odds odds = totals.black();
        options.put("delay", totals.delay().isZero() ? null : totals.delay());
        totals.periods().forEach(one -> options.put("period " + one.afterMove(), one.added() + " " + one.increment()));
        options.put("black", odds == null ? null : odds.base() + " " + odds.increment());
        options.put("startAt", beginning.at());
        options.put("noShow", beginning.noShow() == Beginning.NoShow.ABORT ? null : beginning.noShow());
        options.put("drawOffersFromMove", rules.drawOffersFromMove() == 1 ? null : rules.drawOffersFromMove());
        options.put("moves", moves.isEmpty() ? null : moves);
        tags.forEach((name, value) -> options.put("tag " + name, value));
        options.put("group", group);
        options.put("takebacks", rules.takebacks() ? true : null);
        options.put("white player", sides.white().player());
        options.put("black player", sides.black().player());
        options.forEach((name, value) -> {
            if (value != null) {
                // The null tells an option from an entry of the metadata, whose key never is.
                Collections.addAll(parts, null, name, value);
            }
        });
        return Secrets.hash(parts.stream()
                .map(part -> part == null ? "-" : part.toString().length() + ":" + part)
                .collect(Collectors.joining()));
    }
}
