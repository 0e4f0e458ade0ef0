package skak.play.desk;

import skak.game.Refusal;
import skak.game.RefusedException;
import skak.store.DatabaseFailure;

/** The refusals that ask for a retry. */
public final class Unavailable {
    private Unavailable() {}

    public static RefusedException busy() {
        return new RefusedException(
                Refusal.Code.UNAVAILABLE, "The service is too busy just now. Send the same request again shortly.");
    }

    static RefusedException noDatabase() {
        return new RefusedException(
                Refusal.Code.UNAVAILABLE,
                "The database cannot be reached. The request may have been applied: retry it as it was.");
    }

    /** A lost database becomes a refusal. Any other failure stays what it is. */
    public static RuntimeException ifNoDatabase(RuntimeException failure) {
        return DatabaseFailure.of(failure) == DatabaseFailure.UNREACHABLE ? noDatabase() : failure;
    }
}
