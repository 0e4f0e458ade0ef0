package skak.store.game;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import skak.chess.Variant;
import skak.game.DrawRules;
import skak.game.Words;
import skak.player.Terms;

/** A challenge's {@link Terms} as one JSON column, in the words of a game's row. Equal terms give equal JSON. */
public record TermsJson(
        TimeControlColumns timeControl,
        OptionsJson options,
        String variant,
        String drawRules,
        @Nullable String fen) {

    public static TermsJson of(Terms terms) {
        return new TermsJson(
                TimeControlColumns.of(terms.timeControl()),
                OptionsJson.of(terms.timeControl(), terms.rules(), 0, Map.of()),
                Words.of(terms.variant()),
                Words.of(terms.drawRules()),
                terms.fen());
    }

    public Terms toTerms() {
        return new Terms(
                timeControl.toTimeControl(options),
                Words.parse(Variant.class, variant),
                Words.parse(DrawRules.class, drawRules),
                fen,
                options.takebacks());
    }
}
