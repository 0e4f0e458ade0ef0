package skak.store.game;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Embeddable;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import skak.chess.Variant;
import skak.game.DrawRules;
import skak.game.Game;
import skak.game.Group;
import skak.game.Origin;
import skak.game.Owner;
import skak.game.Words;
import skak.game.clock.TimeControl;

/** The part of a game's row that is written once. */
@Embeddable
record SetupColumns(
        Instant createdAt,
        String variant,
        String initialFen,
        String drawRules,
        @Nullable String fingerprint,
        @Nullable String partner,
        @JdbcTypeCode(SqlTypes.JSON) @Nullable Map<String, String> metadata,
        @Nullable UUID groupId,
        @Nullable String groupName,
        TimeControlColumns timeControl,
        @JdbcTypeCode(SqlTypes.JSON) @Nullable OptionsJson options) {

    static SetupColumns of(Game game) {
        Origin origin = game.origin();
        Owner owner = origin.owner();
        Group group = origin.group();
        return new SetupColumns(
                origin.createdAt(),
                Words.of(origin.variant()),
                origin.initialFen(),
                Words.of(origin.rules().draws()),
                origin.fingerprint(),
                owner == null ? null : owner.partner(),
                owner == null ? null : owner.metadata(),
                group == null ? null : group.id(),
                group == null ? null : group.name(),
                TimeControlColumns.of(game.clock().control()),
                OptionsJson.of(game));
    }

    TimeControl toTimeControl() {
        return timeControl.toTimeControl(requireNonNullElse(options, OptionsJson.NONE));
    }

    Origin toOrigin(UUID id) {
        OptionsJson given = requireNonNullElse(options, OptionsJson.NONE);
        return new Origin(
                id,
                createdAt,
                Words.parse(Variant.class, variant),
                initialFen,
                given.openingPly(),
                given.toRules(Words.parse(DrawRules.class, drawRules)),
                requireNonNullElse(given.tags(), Map.of()),
                groupId == null || groupName == null ? null : new Group(groupId, groupName),
                partner == null ? null : new Owner(partner, metadata),
                fingerprint);
    }
}
