package skak.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartnerSettingsTest {
    private static final String KEY = "0123456789abcdef0123456789abcdef";

    @Test
    void aNameMayHaveUnderscoresAndAnEmptyWebhookIsNone() {
        assertThat(PartnerSettings.read(
                        Map.of("SKAK_PARTNERS_CHESS_CLUB_KEY", KEY, "SKAK_PARTNERS_CHESS_CLUB_WEBHOOK_URL", "")))
                .containsExactly(new Partner("chess_club", List.of(Secrets.hash(KEY)), null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A_KEY=too-short-to-be-a-key                                   | A_KEY must be 32
            A_KEY=@ B_KEY=@                                               | B_KEY is the same as SKAK_PARTNERS_A_KEY
            A_KEY=@ A_WEBHOOK_URL=http://localhost/                       | A_WEBHOOK_SECRET must be
            A_KEY=@ A_WEBHOOK_URL=http://localhost/ A_WEBHOOK_SECRET=@    | A_WEBHOOK_SECRET must be
            A_KEY=@ A_WEBHOOK_SECRET=whsec_@                              | A_WEBHOOK_URL must be
            A_KEY=@ A_WEBHOOK_URL=localhost/@ A_WEBHOOK_SECRET=whsec_@    | A_WEBHOOK_URL must be
            A_WEBHOOK_URL=http://localhost/ A_WEBHOOK_SECRET=whsec_@      | A_KEY must be
            A_KEY=@ A_WEBHOOK=@                                           | A_WEBHOOK is no setting
            """)
    void aBadSettingIsNamedAndItsValueIsNot(String settings, String complaint) {
        Map<String, String> variables = Stream.of(settings.replace("@", KEY).split(" "))
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> PartnerSettings.PREFIX + pair[0], pair -> pair[1]));
        assertThatThrownBy(() -> PartnerSettings.read(variables))
                .hasMessageContaining(PartnerSettings.PREFIX + complaint)
                .hasMessageNotContainingAny(KEY, "too-short");
    }
}
