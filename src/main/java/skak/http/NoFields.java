package skak.http;

/** The body of a route that takes no fields. Any field is refused instead of being ignored. */
public record NoFields() {}
