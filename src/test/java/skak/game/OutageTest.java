package skak.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import skak.chess.ByColor;

/** Each game here has 60 s a move from its creation, and each outage is given in seconds since then. */
class OutageTest {
    private final Table table = Table.timed(Table.seconds(900, 60, 0));

    @Test
    void theClocksStandFromItsStartUntilTenSecondsAfterItsEnd() {
        table.outage(20, 3620).after(3_625_000);
        assertThat(table.clock().left().white()).isEqualTo(Duration.ofSeconds(880));
        assertThat(deadline()).isEqualTo(3670);
        assertThat(table.game().version()).isEqualTo(1);
        assertThat(table.after(44_999).status()).isEqualTo("active");
        assertThat(table.after(1).status()).isEqualTo("0-1 timeout");
        assertThat(table.clock().left().white()).isEqualTo(Duration.ofMinutes(14));
    }

    @Test
    void aFlagThatFellBeforeItStaysFallen() {
        assertThat(table.outage(60, 100).after(100_000).game().outcome().at()).isEqualTo(Table.START.plusSeconds(60));
        assertThat(Table.timed(Table.seconds(900, 60, 0))
                        .outage(59, 100)
                        .after(100_000)
                        .status())
                .isEqualTo("active");
    }

    @Test
    void outagesThatOverlapAreCreditedOnce() {
        table.outage(10, 20).outage(25, 40);
        assertThat(deadline()).isEqualTo(100);
    }

    @Test
    void aLaterOutageCountsIfAnEarlierOneHasPutTheDeadlineWithinItsReach() {
        table.outage(10, 20).outage(70, 80).outage(100, 200);
        assertThat(deadline()).isEqualTo(100);
    }

    @Test
    void aMoveInTheTenSecondsAfterCostsNeitherSideThatTime() {
        table.outage(5, 100).after(103_000).play("e4");
        assertThat(table.events().get(1).spent()).isEqualTo(Duration.ofSeconds(5));
        assertThat(deadline()).isEqualTo(170);
        assertThat(table.after(7000).clock().left())
                .isEqualTo(new ByColor<>(Duration.ofSeconds(895), Duration.ofMinutes(15)));
    }

    @Test
    void anOutageBeforeTheTurnGivesNothing() {
        table.outage(-100, -10);
        assertThat(deadline()).isEqualTo(60);
    }

    @Test
    void aFirstMoveAllowanceStandsStillToo() {
        assertThat(Table.standard().outage(0, 7200).clock().deadline().at())
                .isEqualTo(Table.START.plusSeconds(7210 + 3600));
    }

    private long deadline() {
        return Duration.between(Table.START, table.clock().deadline().at()).toSeconds();
    }
}
