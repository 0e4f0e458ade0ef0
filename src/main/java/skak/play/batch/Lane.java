package skak.play.batch;

import org.jspecify.annotations.Nullable;

/**
 * Where a job queues. The ranks take turns, and within each rank so do its lanes, so a flood delays only its own lane.
 *
 * @param seat for a player's job, what tells its seat from all others
 */
record Lane(Rank rank, String name, @Nullable String seat) {
    enum Rank {
        /** A known seat of a partner's game. Nobody anonymous can add to these. */
        PARTNERS_PLAYER(4096),
        /** A known seat of an anonymous game. */
        PLAYER(4096),
        /** A partner's key, or the service itself. */
        TRUSTED(2048),
        /** A credential that may yet turn out to be a seat's. */
        UNPROVEN(2048),
        PUBLIC(2048);

        /** Once this many wait, only short lanes may grow. */
        final int limit;

        Rank(int limit) {
            this.limit = limit;
        }
    }

    static Lane trusted(String name) {
        return new Lane(Rank.TRUSTED, name, null);
    }

    Lane demoted() {
        return new Lane(Rank.PUBLIC, name + " surplus", null);
    }
}
