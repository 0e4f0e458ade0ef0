package skak.http;

/**
 * The error format of a protocol that does not use problem documents. It is chosen by path, because the router can
 * refuse a request before any resource is matched.
 */
public interface ErrorFormat {
    boolean appliesTo(String path);

    int status(Problem problem);

    /** Returns the object to send as JSON. */
    Object body(Problem problem);
}
