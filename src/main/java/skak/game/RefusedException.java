package skak.game;

import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Carries a {@link Refusal} to the edge. It is an answer and no fault, so it has no stack trace. */
public final class RefusedException extends RuntimeException {
    private final Refusal refusal;
    private final @Nullable Snapshot snapshot;

    public RefusedException(Refusal.Code code, String detail) {
        this(new Refusal(code, detail), null);
    }

    public RefusedException(Refusal refusal, @Nullable Snapshot snapshot) {
        super(refusal.detail(), null, false, false);
        this.refusal = refusal;
        this.snapshot = snapshot;
    }

    public static RefusedException invalid(String detail) {
        return new RefusedException(Refusal.Code.INVALID_REQUEST, detail);
    }

    public static RefusedException noSuchGame() {
        return new RefusedException(
                Refusal.Code.GAME_NOT_FOUND, "No game has this id. Use the id that its creation answered with.");
    }

    /** The refusal behind a failed future, if that is what it failed with. */
    public static @Nullable RefusedException behind(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof RefusedException refused ? refused : null;
    }

    public Refusal refusal() {
        return refusal;
    }

    /** The game that the request met, if it got that far. */
    public @Nullable Snapshot snapshot() {
        return snapshot;
    }
}
