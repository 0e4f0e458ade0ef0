package skak.play.watch;

/** What a feed's id is the id of. */
public enum FeedKind {
    /** All its games. */
    GROUP,
    /** Its active games and pending challenges, and those that have lately closed. */
    PLAYER,
    /** Just that one. */
    CHALLENGE
}
