package skak.engine.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skak.game.DrawRules;
import skak.game.GameSettings;
import skak.game.HouseRules;
import skak.game.clock.Beginning;
import skak.game.clock.Millis;
import skak.game.clock.TimeControl;
import skak.game.clock.Totals;

/**
 * The settings that few games have and no query needs, as one JSON column. Default values are omitted. The field names
 * are stored, so none may change.
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
record OptionsJson(
        long delayMs,
        @Nullable List<Period> periods,
        @Nullable Odds black,
        boolean incrementFirst,
        @Nullable String startAt,
        boolean forfeitsNoShow,
        @Nullable Integer drawOffersFromMove,
        boolean takebacks,
        boolean playersMayAbort,
        boolean rated,
        int openingPly,
        @Nullable Map<String, String> tags) {

    static final OptionsJson NONE =
            new OptionsJson(0, null, null, false, null, false, null, false, false, false, 0, null);

    record Period(int afterMove, long addMs, @Nullable Long incrementMs) {
        Totals.Period toPeriod() {
            return new Totals.Period(afterMove, Duration.ofMillis(addMs), Millis.toDuration(incrementMs));
        }
    }

    record Odds(@Nullable Long totalMs, @Nullable Long incrementMs) {}

    static OptionsJson of(GameSettings settings, int openingPly) {
        TimeControl control = settings.timeControl();
        HouseRules rules = settings.rules();
        Totals totals = control.totals();
        Beginning beginning = control.beginning();
        Totals.Odds odds = totals.black();
        int offersFrom = rules.drawOffersFromMove();
        return new OptionsJson(
                totals.delay().toMillis(),
                totals.periods().isEmpty()
                        ? null
                        : totals.periods().stream()
                                .map(one ->
                                        new Period(one.afterMove(), one.added().toMillis(), Millis.of(one.increment())))
                                .toList(),
                odds == null ? null : new Odds(Millis.of(odds.base()), Millis.of(odds.increment())),
                totals.incrementFirst(),
                Objects.toString(beginning.at(), null),
                beginning.noShow() == Beginning.NoShow.FORFEIT,
                offersFrom == 1 ? null : offersFrom,
                rules.takebacks(),
                rules.playersMayAbort(),
                rules.rated(),
                openingPly,
                settings.tags().isEmpty() ? null : settings.tags());
    }

    Totals toTotals(Duration base, Duration increment) {
        List<Totals.Period> later = periods == null
                ? List.of()
                : periods.stream().map(Period::toPeriod).toList();
        Totals.Odds odds = black == null
                ? null
                : new Totals.Odds(Millis.toDuration(black.totalMs()), Millis.toDuration(black.incrementMs()));
        return new Totals(base, increment, Duration.ofMillis(delayMs), later, odds, incrementFirst);
    }

    Beginning toBeginning(Beginning.Start start, Duration firstMove) {
        Beginning.NoShow noShow = forfeitsNoShow ? Beginning.NoShow.FORFEIT : Beginning.NoShow.ABORT;
        return new Beginning(start, firstMove, startAt == null ? null : Instant.parse(startAt), noShow);
    }

    HouseRules toRules(DrawRules draws) {
        return new HouseRules(draws, requireNonNullElse(drawOffersFromMove, 1), takebacks, playersMayAbort, rated);
    }
}
