package skak.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchScoreTest {
    @ParameterizedTest
    @CsvSource({"2, 0, 0,", "0, 2, 0, 0.0", "0, 0, 2,", "0, 0, 0,"})
    void equalResultsGiveNoInterval(int wins, int draws, int losses, Double elo) {
        MatchScore score = new MatchScore(1, wins, draws, losses);
        assertThat(score.elo()).isEqualTo(elo);
        assertThat(score.lowestElo()).isNull();
        assertThat(score.highestElo()).isNull();
    }
}
