package skak.api.request;

import static java.util.Objects.requireNonNull;

import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skak.access.Caller;
import skak.access.Partners;
import skak.game.RefusedException;
import skak.game.Snapshot;
import skak.play.live.Watch;
import skak.view.GameView;

/** The parts of a request that many routes need. */
public final class Call {
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final String CALLER = "skak.caller";
    private static final String BODY = "skak.body";
    private static final String BEARER = "Bearer ";
    private static final int BYTES_PER_PLACE = 8 * 1024;
    /** About what the objects of one header or parameter take, beside its text. */
    private static final int BYTES_PER_ENTRY = 128;

    private Call() {}

    public static UUID gameId(String text) {
        if (!UUID_TEXT.matcher(text).matches()) {
            throw RefusedException.noSuchGame();
        }
        return UUID.fromString(text);
    }

    /** Keeps with the request what was read before it reached its route. */
    public static void attach(RoutingContext context, Partners partners, Body body) {
        context.put(CALLER, partners.identify(credential(context))).put(BODY, body);
    }

    public static Body body(RoutingContext context) {
        return requireNonNull(context.get(BODY));
    }

    public static Caller caller(RoutingContext context) {
        return context.get(CALLER, Caller.ANONYMOUS);
    }

    /** Shows a game as this request's caller may see it. */
    public static Function<Snapshot, GameView> view(RoutingContext context) {
        String partner = caller(context).partnerName();
        return snapshot -> GameView.of(snapshot, partner);
    }

    /** A query parameter; null if it is absent. */
    public static @Nullable Integer number(RoutingContext context, String name, int least, int most) {
        String text = context.queryParams().get(name);
        return text == null ? null : Check.number(name, text, least, most);
    }

    /** How many watchers a request counts as. It is held in memory for as long as it waits. */
    public static int places(RoutingContext context) {
        int bytes = context.request().uri().length();
        for (MultiMap entries : List.of(context.request().headers(), context.queryParams())) {
            for (Map.Entry<String, String> entry : entries) {
                bytes += BYTES_PER_ENTRY
                        + entry.getKey().length()
                        + entry.getValue().length();
            }
        }
        return 1 + bytes / BYTES_PER_PLACE;
    }

    /** Closes the watch once the answer has been sent, or the client has gone. */
    public static void closeWithRequest(RoutingContext context, Watch watch) {
        context.addEndHandler(ended -> watch.close());
        if (context.response().closed()) {
            watch.close();
        }
    }

    /** A header of another scheme is a credential that nobody holds, not the lack of one. */
    private static @Nullable String credential(RoutingContext context) {
        String header = context.request().getHeader(HttpHeaders.AUTHORIZATION);
        if (header == null) {
            return null;
        }
        boolean bearer = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return bearer ? header.substring(BEARER.length()).strip() : "";
    }
}
