package skak.access;

import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;

/** Reads settings strictly, by their variables' names. The framework would take a mistyped "true" for false. */
@Singleton
public class Settings {
    private final Config config;

    Settings(Config config) {
        this.config = config;
    }

    public boolean flag(String variable, boolean absent) {
        return text(variable)
                .map(text -> switch (text.toLowerCase(Locale.ROOT)) {
                    case "true", "yes", "on", "1" -> true;
                    case "false", "no", "off", "0" -> false;
                    default -> throw new ConfigurationException(variable + " must be true or false.");
                })
                .orElse(absent);
    }

    public int count(String variable, int absent) {
        String text = text(variable).orElse(String.valueOf(absent));
        if (!text.matches("[0-9]{1,9}")) {
            throw new ConfigurationException(variable + " must be a whole number from 0 to 999999999.");
        }
        return Integer.parseInt(text);
    }

    /** SKAK_MAX_WATCHERS is also the property skak.max-watchers. */
    private Optional<String> text(String variable) {
        String property =
                variable.toLowerCase(Locale.ROOT).replaceFirst("_", ".").replace('_', '-');
        return config.getOptionalValue(property, String.class).map(String::strip);
    }
}
