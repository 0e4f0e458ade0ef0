package skak.auth;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skak.config.SkakConfig;
import skak.player.Player;

/** The configured partners, and whether anybody else may create games. */
@Startup
@Singleton
public class Partners {
    private final List<Partner> all;
    private final Map<String, Partner.Webhook> webhooks = new HashMap<>();
    private final boolean anonymousGames;

    Partners(SkakConfig config) {
        all = PartnerSettings.read(config);
        all.forEach(partner -> webhooks.computeIfAbsent(partner.name(), name -> partner.webhook()));
        anonymousGames = config.anonymousGames().orElse(all.isEmpty());
    }

    /** By the partner's name. */
    public Map<String, Partner.Webhook> webhooks() {
        return webhooks;
    }

    /** Whether players of this realm can play. */
    public boolean hasRealm(String realm) {
        return realm.equals(Player.ANONYMOUS_REALM)
                ? anonymousGames
                : all.stream().anyMatch(partner -> partner.name().equals(realm));
    }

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

    /** Refuses a caller that lacks a role for which no game is needed. A wrong key never counts as none. */
    public void admit(Caller caller, CallerRole role) {
        boolean anonymous = anonymousGames && caller.credentialHash() == null;
        if (role == CallerRole.PARTNER || (role == CallerRole.CREATOR && !anonymous)) {
            caller.requirePartner();
        } else if (role == CallerRole.KNOWN || (role == CallerRole.MEMBER && !anonymous)) {
            caller.requireKnown();
        } else if (role == CallerRole.PLAYER) {
            caller.requirePlayer();
        }
    }
}
