package skak.play.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import skak.game.Ruling;

class BacklogTest {
    private final Backlog backlog = new Backlog();

    @Test
    void readsAreTurnedAwayLongBeforeMovesAndServedAfterThem() throws InterruptedException {
        assertThat(fill(Urgency.ROUTINE)).isEqualTo(2048);
        assertThat(fill(Urgency.PLAY)).isEqualTo(8192 - 2048);
        assertThat(backlog.take(8192 - 2048)).extracting(job -> job.urgency).containsOnly(Urgency.PLAY);
    }

    @Test
    void whatWasAcceptedIsStillServedAfterTheClose() throws InterruptedException {
        backlog.offer(job(Urgency.PLAY));
        backlog.close();
        assertThat(backlog.offer(job(Urgency.PLAY))).isFalse();
        assertThat(backlog.take(10)).hasSize(1);
        assertThat(backlog.take(10)).isEmpty();
    }

    private long fill(Urgency urgency) {
        return Stream.generate(() -> job(urgency)).takeWhile(backlog::offer).count();
    }

    private static Job job(Urgency urgency) {
        return new Job(UUID.randomUUID(), urgency, (game, moment) -> Ruling.unchanged(game));
    }
}
