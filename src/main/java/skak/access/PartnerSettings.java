package skak.access;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and checks the {@code SKAK_PARTNERS_…} variables. A complaint names the variable, and never its value. */
final class PartnerSettings {
    static final String PREFIX = "SKAK_PARTNERS_";

    private static final String KEY = "_KEY";
    private static final String PREVIOUS_KEY = "_KEY_PREVIOUS";
    private static final String URL = "_WEBHOOK_URL";
    private static final String SECRET = "_WEBHOOK_SECRET";
    private static final Pattern VARIABLE =
            Pattern.compile(PREFIX + "(.+)(" + String.join("|", KEY, PREVIOUS_KEY, URL, SECRET) + ")");
    private static final Pattern GOOD_KEY = Pattern.compile("[!-~]{32,}");
    private static final Pattern GOOD_SECRET =
            Pattern.compile("whsec_(?=.)([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}(==)?|[A-Za-z0-9+/]{3}=?)?");

    private final Map<String, String> variables;
    private final Map<String, String> variableByKey = new HashMap<>();

    private PartnerSettings(Map<String, String> variables) {
        this.variables = variables;
    }

    static List<Partner> read(Map<String, String> variables) {
        PartnerSettings settings = new PartnerSettings(variables);
        return variables.keySet().stream()
                .map(PartnerSettings::partnerOf)
                .distinct()
                .sorted()
                .map(settings::partner)
                .toList();
    }

    private static String partnerOf(String variable) {
        Matcher parts = VARIABLE.matcher(variable);
        if (!parts.matches()) {
            throw complaint(
                    variable,
                    "is no setting. A partner's settings end in %s, %s, %s or %s"
                            .formatted(KEY, PREVIOUS_KEY, URL, SECRET));
        }
        return parts.group(1);
    }

    private Partner partner(String name) {
        String base = PREFIX + name;
        List<String> keyHashes = new ArrayList<>(List.of(keyHash(base + KEY)));
        if (!value(base + PREVIOUS_KEY).isEmpty()) {
            keyHashes.add(keyHash(base + PREVIOUS_KEY));
        }
        return new Partner(name.toLowerCase(Locale.ROOT), keyHashes, webhook(base));
    }

    private String keyHash(String variable) {
        String key = value(variable);
        if (!GOOD_KEY.matcher(key).matches()) {
            throw complaint(
                    variable,
                    "must be 32 or more ASCII characters with no blanks. Make one with: openssl rand -hex 32");
        }
        String other = variableByKey.put(key, variable);
        if (other != null) {
            throw complaint(variable, "is the same as " + other + ". Each key must be different");
        }
        return Secrets.hash(key);
    }

    private Partner.@Nullable Webhook webhook(String base) {
        String url = value(base + URL);
        String secret = value(base + SECRET);
        if (url.isEmpty() && secret.isEmpty()) {
            return null;
        }
        if (!isWebAddress(url)) {
            throw complaint(base + URL, "must be an http or https URL, with no user or password in it");
        }
        if (!GOOD_SECRET.matcher(secret).matches()) {
            throw complaint(
                    base + SECRET,
                    "must be whsec_ and then base64. Make one with: echo whsec_$(openssl rand -base64 32)");
        }
        return new Partner.Webhook(URI.create(url), secret);
    }

    private static boolean isWebAddress(String text) {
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

    private String value(String variable) {
        return variables.getOrDefault(variable, "").strip();
    }

    private static ConfigurationException complaint(String variable, String fault) {
        return new ConfigurationException(variable + " " + fault + ".");
    }
}
