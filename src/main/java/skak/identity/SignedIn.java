package skak.identity;

import java.util.UUID;

/**
 * The player whose token a request carries.
 *
 * @param token the number of that token among the player's tokens
 */
public record SignedIn(UUID key, String realm, int token) {}
