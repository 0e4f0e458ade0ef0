package skak.engine.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.persistence.Embeddable;
import java.util.Map;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import skak.chess.Variant;
import skak.game.DrawRules;
import skak.game.GameSettings;
import skak.game.Words;

/** {@link GameSettings} in a game's row. Other tables store this record as JSON, so no field name may change. */
@Embeddable
public record SettingsColumns(
        TimeControlColumns timeControl,
        @JdbcTypeCode(SqlTypes.JSON) @Nullable OptionsJson options,
        String variant,
        String drawRules,
        @JsonProperty("fen") @Nullable String initialFen) {

    public static SettingsColumns of(GameSettings settings, int openingPly) {
        OptionsJson options = OptionsJson.of(settings, openingPly);
        return new SettingsColumns(
                TimeControlColumns.of(settings.timeControl()),
                options.equals(OptionsJson.NONE) ? null : options,
                Words.of(settings.variant()),
                Words.of(settings.rules().draws()),
                settings.fen());
    }

    public GameSettings toSettings() {
        OptionsJson given = requireNonNullElse(options, OptionsJson.NONE);
        return new GameSettings(
                timeControl.toTimeControl(given),
                Words.parse(Variant.class, variant),
                initialFen,
                given.toRules(Words.parse(DrawRules.class, drawRules)),
                requireNonNullElse(given.tags(), Map.of()));
    }
}
