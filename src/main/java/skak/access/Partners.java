package skak.access;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.Startup;
import io.smallrye.config.Expressions;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** The configured partners, and whether anybody else may create games. */
@Startup
@Singleton
public class Partners {
    private final List<Partner> all;
    private final boolean anonymousGames;

    Partners(Config config, Settings settings) {
        // By variable name, because a mapping of dotted names cannot tell where a name such as CHESS_CLUB ends.
        Map<String, String> variables = new HashMap<>();
        for (String property : config.getPropertyNames()) {
            String variable = property.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
            if (variable.startsWith(PartnerSettings.PREFIX)) {
                String value = Expressions.withoutExpansion(
                        () -> config.getConfigValue(property).getValue());
                variables.put(variable, requireNonNullElse(value, ""));
            }
        }
        this.all = PartnerSettings.read(variables);
        this.anonymousGames = settings.flag("SKAK_ANONYMOUS_GAMES", all.isEmpty());
    }

    public List<Partner> all() {
        return all;
    }

    public Caller identify(@Nullable String credential) {
        if (credential == null) {
            return Caller.ANONYMOUS;
        }
        String hash = Secrets.hash(credential);
        for (Partner partner : all) {
            if (partner.keyHashes().stream().anyMatch(key -> Secrets.same(key, hash))) {
                return new Caller(hash, partner);
            }
        }
        return new Caller(hash, null);
    }

    /** The partner that will own the caller's game; null for an anonymous one. A wrong key never makes one of those. */
    public @Nullable Partner creator(Caller caller) {
        return anonymousGames && caller.equals(Caller.ANONYMOUS) ? null : caller.requirePartner();
    }
}
