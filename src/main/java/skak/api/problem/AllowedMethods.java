package skak.api.problem;

import java.util.regex.Pattern;
/** The {@code Allow} header that a 405 must have, which the framework leaves out. */
final class AllowedMethods {
    private static final Pattern READ_AND_WRITE = Pattern.compile("/v1/games/[^/]+/moves/?");
    private static final Pattern WRITE = Pattern.compile("/v1/games(/[^/]+/(resign|abort|draw/.+))?/?");

    private AllowedMethods() {}

    static String of(String path) {
        if (READ_AND_WRITE.matcher(path).matches()) {
            return "GET, POST";
        }
        return WRITE.matcher(path).matches() ? "POST" : "GET";
    }
}
