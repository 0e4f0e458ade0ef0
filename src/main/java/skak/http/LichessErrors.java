package skak.http;

import io.vertx.core.json.Json;
import java.util.Map;
import java.util.Set;
import skak.game.Refusal;
import skak.game.Words;

/** The form of an error on the routes that speak Lichess's API. It is here as the router refuses before any resource. */
final class LichessErrors {
    private LichessErrors() {}

    static boolean applyTo(String path) {
        return path.startsWith("/api/") || path.startsWith("/game/");
    }

    /**
     * Its clients know few statuses. After a 400 a bot waits for the next move, so one that has only come too early is
     * answered as overload is, which the bot repeats.
     */
    static int status(Problem problem) {
        if (problem.code().equals(Words.of(Refusal.Code.PAUSED))
                || problem.code().equals(Words.of(Refusal.Code.NOT_STARTED))) {
            return 503;
        }
        return Set.of(403, 409, 413, 422).contains(problem.status()) ? 400 : problem.status();
    }

    static String body(Problem problem) {
        return Json.encode(Map.of("error", problem.detail()));
    }
}
