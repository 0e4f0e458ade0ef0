package skak.concurrent;

/**
 * The owner of a piece of work, for fair queuing. In every queue the priorities take turns, and so do the tenants
 * within each priority. A flood therefore delays only the tenant that sends it.
 *
 * @param name a client's address, a partner, or one of the service's background loops
 * @param lengthy whether one task may occupy a thread for many seconds
 */
public record Tenant(Priority priority, String name, boolean lengthy) {
    public Tenant(Priority priority, String name) {
        this(priority, name, false);
    }

    public enum Priority {
        /** A partner's player, or a seat of a partner's game. */
        PARTNERS_PLAYER,
        /** An anonymous player, or a seat of an anonymous game. */
        PLAYER,
        /** A partner's key, or the service itself. */
        TRUSTED,
        /** A credential that may yet turn out to be a seat's. */
        UNPROVEN,
        PUBLIC;

        public boolean isPlayer() {
            return this == PARTNERS_PLAYER || this == PLAYER;
        }

        /**
         * Whether this priority is out of reach for anonymous callers. Pools and quotas keep a reserve for such
         * priorities.
         */
        public boolean isTrusted() {
            return this == PARTNERS_PLAYER || this == TRUSTED;
        }
    }

    /** Returns a separate tenant for a kind of work that must not wait behind this tenant's other work. */
    public Tenant doing(String kind) {
        return new Tenant(priority, name + " " + kind);
    }

    /**
     * Like {@link #doing}, for work that may take many seconds. A pool gives only one thread to all untrusted work of
     * that kind.
     */
    public Tenant doingAtLength(String kind) {
        return new Tenant(priority, name + " " + kind, true);
    }

    boolean isLengthyAndUntrusted() {
        return lengthy && !priority.isTrusted();
    }

    public static Tenant trusted(String name) {
        return new Tenant(Priority.TRUSTED, name);
    }

    public static Tenant player(boolean ofPartner, String name) {
        return new Tenant(ofPartner ? Priority.PARTNERS_PLAYER : Priority.PLAYER, name);
    }
}
