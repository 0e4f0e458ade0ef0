package skak.game;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The partner that created a game.
 *
 * @param metadata the partner's own strings, shown to nobody else
 */
public record Owner(String partner, @Nullable Map<String, String> metadata) {}
