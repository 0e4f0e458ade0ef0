package skak.identity;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import skak.config.SkakConfig;

/** The configured partners, and whether anybody else may create games. */
@Startup
@Singleton
public class Partners {
    private final List<Partner> all;
    private final Set<String> realms = new LinkedHashSet<>();

    Partners(SkakConfig config) {
        all = PartnerSettings.read(config);
        all.forEach(partner -> realms.add(partner.name()));
        if (config.anonymousGames().orElse(all.isEmpty())) {
            realms.add(Player.ANONYMOUS_REALM);
        }
    }

    /** Returns the partners that have a webhook, by name. */
    public Map<String, Partner> withWebhooks() {
        return all.stream()
                .filter(partner -> partner.webhook() != null)
                .collect(Collectors.toMap(Partner::name, partner -> partner));
    }

    /** Returns the realms whose players can play. The anonymous realm comes last. */
    public Set<String> realms() {
        return realms;
    }

    public boolean allowAnonymousGames() {
        return realms.contains(Player.ANONYMOUS_REALM);
    }

    /** Identifies a partner by its key. It never identifies a player, because that needs a query. */
    public Caller identify(@Nullable String credential, String address) {
        if (credential == null) {
            return new Caller(null, null, address);
        }
        String hash = Secrets.hash(credential);
        for (Partner partner : all) {
            if (partner.keyHashes().stream().anyMatch(key -> Secrets.same(key, hash))) {
                return new Caller(hash, partner, address);
            }
        }
        return new Caller(hash, null, address);
    }
}
