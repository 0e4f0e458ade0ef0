package skak.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class PeersTest {
    private final Peers peers = new Peers(at(0));

    @Test
    void anInstanceIsAloneOnceItHasHeardOnlyItselfForOverThreeSeconds() {
        hearSelf(0, 3);
        assertThat(peers.isAlone(at(3))).isFalse();
        hearSelf(4, 4);
        assertThat(peers.isAlone(at(4))).isTrue();
    }

    @Test
    void oneGreetingFromAnotherInstanceEndsThat() {
        hearSelf(0, 10);
        peers.heard(false, at(10));
        hearSelf(11, 13);
        assertThat(peers.isAlone(at(13))).isFalse();
    }

    @Test
    void anInstanceThatCannotListenIsNeverAlone() {
        assertThat(peers.isAlone(at(100))).isFalse();
        hearSelf(100, 110);
        assertThat(peers.isAlone(at(113))).isFalse();
    }

    @Test
    void silenceDuringALostConnectionDoesNotCount() {
        hearSelf(0, 10);
        hearSelf(20, 21);
        assertThat(peers.isAlone(at(21))).isFalse();
    }

    private void hearSelf(int from, int to) {
        for (int second = from; second <= to; second++) {
            peers.heard(true, at(second));
        }
    }

    /** {@link System#nanoTime} may be negative. */
    private static long at(int second) {
        return Duration.ofSeconds(second - 1000L).toNanos();
    }
}
