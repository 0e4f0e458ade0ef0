package skak.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import skak.chess.Color;

/** Random time controls, moves, pauses, extra time and outages. A failure names the seed that replays it. */
class ClockPropertyTest {
    private static final int GAMES = 2000;
    private static final int MOST_STEPS = 80;

    private final Set<Refusal.@Nullable Code> refusals = new HashSet<>();
    private final Set<String> endings = new HashSet<>();

    @Test
    void theRefereesClockAgreesWithOneThatCountsEverySecond() {
        new SplittableRandom(1).longs(GAMES).forEach(this::play);

        assertThat(refusals)
                .containsExactlyInAnyOrder(
                        null,
                        Refusal.Code.NOT_STARTED,
                        Refusal.Code.PAUSED,
                        Refusal.Code.GAME_OVER,
                        Refusal.Code.INVALID_REQUEST);
        assertThat(endings)
                .containsExactlyInAnyOrder("TIMEOUT TOTAL", "TIMEOUT MOVE", "ABORTED FIRST_MOVE", "FORFEIT FIRST_MOVE");
    }

    private void play(long seed) {
        Random random = new Random(seed);
        int moveNumber = random.nextBoolean() ? 1 : random.nextInt(2, 60);
        ClockTerms terms = ClockTerms.random(random, moveNumber);
        TwinClocks clocks =
                new TwinClocks(terms, random.nextBoolean() ? Color.WHITE : Color.BLACK, moveNumber, random.nextInt(6));
        int step = 0;
        try {
            for (; step < MOST_STEPS && clocks.goesOn(); step++) {
                clocks.look();
                letTimePass(clocks, random);
                refusals.add(ask(clocks, random));
            }
            Outcome outcome = clocks.look();
            if (outcome != null) {
                endings.add(outcome.reason() + " " + outcome.flag().limit());
            }
        } catch (AssertionError difference) {
            throw new AssertionError("Seed %d, step %d, %s".formatted(seed, step, terms), difference);
        }
    }

    private static void letTimePass(TwinClocks clocks, Random random) {
        clocks.pass(random.nextInt(random.nextInt(10) == 0 ? 12 : 3));
        while (random.nextInt(15) == 0) {
            clocks.passWithoutService(random.nextInt(6, 15));
            clocks.pass(random.nextInt(13));
        }
    }

    private static Refusal.@Nullable Code ask(TwinClocks clocks, Random random) {
        if (random.nextInt(5) < 3) {
            return clocks.move();
        }
        Map<Color, Integer> extra = new EnumMap<>(Color.class);
        for (Color side : Color.values()) {
            if (random.nextInt(5) == 0) {
                extra.put(side, random.nextInt(-10, 10));
            }
        }
        return clocks.set(random.nextInt(5) == 0 ? null : random.nextInt(3) == 0, extra);
    }
}
