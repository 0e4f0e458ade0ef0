package skak.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FairQueueTest {
    @Test
    void lanesTakeTurnsAndEachKeepsItsOrder() {
        FairQueue<String> queue = new FairQueue<>(10);
        Stream.of("a1", "a2", "a3", "b1", "b2", "c1").forEach(item -> queue.offer(item.substring(0, 1), item));

        assertThat(Stream.generate(queue::next).limit(6)).containsExactly("a1", "b1", "c1", "a2", "b2", "a3");
        assertThat(queue.isEmpty()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 32, 64, 1024})
    void oneLaneGetsNoMoreThanTheLimitAndLeavesRoomForAnother(int limit) {
        FairQueue<String> queue = new FairQueue<>(limit);

        assertThat(Stream.generate(() -> "flood").takeWhile(item -> queue.offer(item, item)))
                .hasSize(limit);
        assertThat(queue.offer("other", "other")).isTrue();
    }
}
