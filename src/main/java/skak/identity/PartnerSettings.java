package skak.identity;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import skak.config.SkakConfig;
import skak.config.StrictSettings;

/** Validates the partners' settings. An error message names the variable, and never shows its value. */
public final class PartnerSettings {
    private static final Logger LOG = Logger.getLogger(PartnerSettings.class);
    private static final int STRONG_SECRET_BYTES = 24;
    private static final Pattern GOOD_KEY = Pattern.compile("[!-~]{32,}");
    private static final Pattern GOOD_SECRET =
            Pattern.compile("whsec_(?=.)([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}(==)?|[A-Za-z0-9+/]{3}=?)?");

    private final Map<String, String> propertyByKey = new HashMap<>();

    private PartnerSettings() {}

    static List<Partner> read(SkakConfig config) {
        PartnerSettings settings = new PartnerSettings();
        return new TreeMap<>(config.partners())
                .entrySet().stream()
                        .map(entry -> settings.partner(entry.getKey(), entry.getValue()))
                        .toList();
    }

    /** Refuses a configuration that lists any webhook event other than these. */
    public static void requireKnownEvents(SkakConfig config, List<String> known) {
        config.partners().forEach((name, partner) -> {
            if (!known.containsAll(events(partner))) {
                throw StrictSettings.complaint(
                        "skak.partners." + name + ".webhook-events",
                        "must list some of these, with commas between them: " + String.join(", ", known));
            }
        });
    }

    /** Converts a partner's name in the settings to its realm. */
    public static String realmOf(String name) {
        return name.replace('-', '_');
    }

    private Partner partner(String name, SkakConfig.PartnerConfig config) {
        String base = "skak.partners." + name;
        List<String> keyHashes = new ArrayList<>();
        // An app whose users sign in may have no backend, and then needs no key.
        if (!text(config.key()).isEmpty() || (text(config.oidcIssuer()) + text(config.oidcAudience())).isEmpty()) {
            keyHashes.add(keyHash(base + ".key", text(config.key())));
        }
        if (!text(config.keyPrevious()).isEmpty()) {
            keyHashes.add(keyHash(base + ".key-previous", text(config.keyPrevious())));
        }
        return new Partner(
                realmOf(name),
                keyHashes,
                webhook(base, text(config.webhookUrl()), text(config.webhookSecret()), events(config)));
    }

    private String keyHash(String property, String key) {
        if (!GOOD_KEY.matcher(key).matches()) {
            throw StrictSettings.complaint(
                    property,
                    "must be 32 or more ASCII characters with no blanks. Make one with: openssl rand -hex 32");
        }
        String other = propertyByKey.put(key, property);
        if (other != null) {
            throw StrictSettings.complaint(
                    property, "is the same as " + StrictSettings.variable(other) + ". Each key must be different");
        }
        return Secrets.hash(key);
    }

    private static Partner.@Nullable Webhook webhook(String base, String url, String secret, Set<String> events) {
        if (url.isEmpty() && secret.isEmpty()) {
            return null;
        }
        if (!isWebAddress(url)) {
            throw StrictSettings.complaint(
                    base + ".webhook-url", "must be an http or https URL, with no user or password in it");
        }
        if (!GOOD_SECRET.matcher(secret).matches()) {
            throw StrictSettings.complaint(
                    base + ".webhook-secret",
                    "must be whsec_ and then base64. Make one with: echo whsec_$(openssl rand -base64 32)");
        }
        if (Base64.getDecoder().decode(secret.substring("whsec_".length())).length < STRONG_SECRET_BYTES) {
            LOG.warnf(
                    "%s has under %d bytes, so its signatures could be forged. Make one with: echo whsec_$(openssl rand -base64 32)",
                    StrictSettings.variable(base + ".webhook-secret"), STRONG_SECRET_BYTES);
        }
        return new Partner.Webhook(URI.create(url), secret, events);
    }

    private static Set<String> events(SkakConfig.PartnerConfig config) {
        Set<String> listed = Stream.of(
                        text(config.webhookEvents()).toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
        return listed.isEmpty() ? Set.of("game.finished") : listed;
    }

    public static boolean isWebAddress(String text) {
        try {
            URI url = new URI(text);
            return text.matches("(?i)https?://.+")
                    && url.getHost() != null
                    && url.getUserInfo() == null
                    && url.getPort() <= 65_535;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }

    public static String text(Optional<String> setting) {
        return setting.orElse("").strip();
    }
}
