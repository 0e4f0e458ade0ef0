package skak.player;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import skak.error.RequestException;
import skak.http.OneLine;
import skak.identity.Caller;
import skak.identity.PlayerEntity;

@Schema(
        description = "The changes to a player. A field that is left out stays as it is. A partner can"
                + " remove `name` or `rating` by sending an explicit null.",
        type = SchemaType.OBJECT,
        examples = "{\"name\": \"Anna\"}")
@SuppressWarnings("NullableOptional") // Null is a field that was left out, and empty is an explicit null.
public record ProfileRequest(
        @Schema(
                description = "The name to show, also in the PGN. It must not contain control characters.",
                maxLength = 100,
                examples = "Anna")
        @Nullable
        Optional<@OneLine String> name,

        @Schema(description = "Whether the player is a program.") @Nullable
        Boolean bot,

        @Schema(
                description = "The player's initial rating. In each pool, the player's Glicko-2 rating starts from"
                        + " this value. Only a partner may set it.",
                minimum = "0",
                maximum = "4000")
        @Nullable
        Optional<@Min(0) @Max(4000) Integer> rating,

        @Schema(description = MANAGED) @Nullable Boolean managed,

        @Schema(
                description = "Whether the player is suspended. A suspended player cannot make or accept challenges,"
                        + " enter tournaments, or delete itself. Suspending it closes its pending challenges and withdraws it"
                        + " from its tournaments. Only a partner may set this.")
        @Nullable
        Boolean suspended) {

    static final String MANAGED = "Whether the player is managed. A managed player cannot change its own `name` or"
            + " `bot`, or delete itself. A new player is not managed by default. Only a partner may"
            + " set this.";

    void checkSender(Caller caller) {
        if (caller.partner() == null && rating != null && rating.isPresent()) {
            throw RequestException.partnersOnly("rating");
        } else if (caller.partner() == null && (managed != null || suspended != null)) {
            throw RequestException.forbidden("Only a player's partner may set `managed` or `suspended`.");
        }
    }

    /**
     * Only a partner can clear a field. An explicit null from the player itself counts as a field that was left out.
     */
    void applyTo(PlayerEntity player, boolean byPartner) {
        String nextName = name == null ? player.name : name.orElse(byPartner ? null : player.name);
        boolean nextBot = requireNonNullElse(bot, player.bot);
        if (player.managed && !byPartner && (!Objects.equals(nextName, player.name) || nextBot != player.bot)) {
            throw RequestException.forbidden(
                    "This player is managed, so only its partner may change its `name` or `bot`.");
        }
        player.name = nextName;
        player.bot = nextBot;
        player.rating = rating == null || !byPartner ? player.rating : rating.orElse(null);
        player.managed = requireNonNullElse(managed, player.managed);
        player.suspended = requireNonNullElse(suspended, player.suspended);
    }
}
