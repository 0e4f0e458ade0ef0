package skak.game;

import org.jspecify.annotations.Nullable;

/** One side's player. The token that plays for the seat is known only by its hash. */
public record Seat(@Nullable String name, String tokenHash) {}
