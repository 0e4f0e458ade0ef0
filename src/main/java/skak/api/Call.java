package skak.api;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skak.access.Caller;
import skak.api.request.Check;
import skak.game.RefusedException;
import skak.play.live.Watch;

/** The parts of a request that many routes need. */
final class Call {
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final String BEARER = "Bearer ";

    private Call() {}

    static UUID gameId(String text) {
        if (!UUID_TEXT.matcher(text).matches()) {
            throw RefusedException.noSuchGame();
        }
        return UUID.fromString(text);
    }

    /** A header of another scheme is a credential that nobody holds, not the lack of one. */
    static Caller caller(RoutingContext context) {
        String header = context.request().getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null) {
            return Caller.bearing(null);
        }
        boolean bearer = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return Caller.bearing(bearer ? header.substring(BEARER.length()).strip() : "");
    }

    /** A query parameter; null if it is absent. */
    static @Nullable Integer number(RoutingContext context, String name, int least, int most) {
        String text = context.queryParams().get(name);
        return text == null ? null : Check.number(name, text, least, most);
    }

    /** Closes the watch once the answer has been sent, or the client has gone. */
    static void closeWithRequest(RoutingContext context, Watch watch) {
        context.addEndHandler(ended -> watch.close());
        if (context.response().closed()) {
            watch.close();
        }
    }
}
