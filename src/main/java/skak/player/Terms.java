package skak.player;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skak.chess.Variant;
import skak.game.DrawRules;
import skak.game.Game;
import skak.game.HouseRules;
import skak.game.Origin;
import skak.game.clock.Beginning;
import skak.game.clock.TimeControl;
import skak.game.clock.Totals;

/**
 * The game that a challenge offers. Two seeks are paired only if these are equal.
 *
 * @param fen in canonical form; null for the variant's own start
 */
public record Terms(
        TimeControl timeControl,
        Variant variant,
        DrawRules drawRules,
        @Nullable String fen,
        boolean takebacks) {
    private static final Duration CORRESPONDENCE = Duration.ofDays(1);

    private static final Duration SHORTEST_FIRST_MOVE = Duration.ofSeconds(60);
    private static final Duration FIRST_MOVE_WITH_NO_LIMITS = Duration.ofDays(7);

    /** With the wait for a first move that a challenge has unless it names one. */
    public static TimeControl withUsualFirstMove(TimeControl control) {
        Duration wait = control.hasTotal() || control.hasPerMove()
                ? Collections.max(List.of(SHORTEST_FIRST_MOVE, control.perMove()))
                : FIRST_MOVE_WITH_NO_LIMITS;
        return new TimeControl(control.totals(), control.perMove(), Beginning.DEFAULT.withFirstMove(wait));
    }

    /** Those of a rematch, whose first moves are untimed however the game began. */
    public static Terms of(Game game) {
        Origin origin = game.origin();
        TimeControl control = game.clock().control();
        Beginning untimed = Beginning.DEFAULT.withFirstMove(control.beginning().firstMove());

        return new Terms(
                new TimeControl(control.totals(), control.perMove(), untimed),
                origin.variant(),
                origin.rules().draws(),
                origin.unusualFen(),
                origin.rules().takebacks());
    }

    public Terms withFen(@Nullable String other) {
        return new Terms(timeControl, variant, drawRules, other, takebacks);
    }

    public HouseRules rules() {
        return new HouseRules(drawRules, 1, takebacks, true);
    }

    /** Whether a move may take a day or more, so that nobody need be there when the game begins. */
    public boolean isCorrespondence() {
        Totals totals = timeControl.totals();
        return (!timeControl.hasPerMove() || timeControl.perMove().compareTo(CORRESPONDENCE) >= 0)
                && (!timeControl.hasTotal()
                        || totals.base().plus(totals.delay()).compareTo(CORRESPONDENCE) >= 0);
    }
}
