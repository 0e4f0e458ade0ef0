package skak.game.clock;

/** The bounds on a {@link TimeControl}, for every protocol. They are plain milliseconds, as annotations take no others. */
public final class TimeLimits {
    /** The least for a total, a move or a first move, unless it is off. */
    public static final long SHORTEST_MS = 100;

    /** The most for an increment or a delay: a day. */
    public static final long LONGEST_INCREMENT_MS = 86_400_000;

    /** The most for any other time: 365 days. */
    public static final long LONGEST_MS = 365 * 86_400_000L;

    private TimeLimits() {}
}
