package skak.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.smallrye.config.SmallRyeConfigBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final String VARIABLE = "SKAK_SOME_SETTING";

    @Test
    void aValueIsReadAndAnEmptyOneIsAbsent() {
        assertThat(with("FALSE ").flag(VARIABLE, true)).isFalse();
        assertThat(with("true").flag(VARIABLE, false)).isTrue();
        assertThat(with("").flag(VARIABLE, true)).isTrue();
        assertThat(with("0").count(VARIABLE, 7)).isZero();
        assertThat(with("").count(VARIABLE, 7)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ture", "enabled", "-1", "1e3", "20,000", "99999999999"})
    void aMistakeIsRefusedByItsVariablesName(String value) {
        assertThatThrownBy(() -> with(value).flag(VARIABLE, true)).hasMessageStartingWith(VARIABLE + " must be");
        assertThatThrownBy(() -> with(value).count(VARIABLE, 1)).hasMessageStartingWith(VARIABLE + " must be");
    }

    private static Settings with(String value) {
        return new Settings(new SmallRyeConfigBuilder()
                .withDefaultValue("skak.some-setting", value)
                .build());
    }
}
