package skak.fault.check;

import static skak.fault.check.Violation.Kind.BROKEN_RECORD;
import static skak.fault.check.Violation.Kind.EARLY_FLAG;
import static skak.fault.check.Violation.Kind.FLAG_IN_A_PAUSE;
import static skak.fault.check.Violation.Kind.MOVE_IN_A_PAUSE;
import static skak.fault.check.Violation.Kind.WRONG_TOTAL;

import java.util.function.BiConsumer;

/**
 * Keeps a game's time again from its events. It does not know the outages, which only ever spare a player, so it gives
 * the side to move a range: from being charged all of its turn outside pauses, to being charged none.
 */
final class ClockAudit {
    private final History history;
    private final BiConsumer<Violation.Kind, Event> report;
    /** The totals when the turn began, with what has been granted since. */
    private PerSide credit;

    private final Scoresheet sheet = new Scoresheet();
    private int grantVersion;
    private long thoughtMs;
    private boolean paused;

    ClockAudit(History history, BiConsumer<Violation.Kind, Event> report) {
        this.history = history;
        this.report = report;
        credit = new PerSide(history.terms().totalMs(), history.terms().totalMs());
    }

    void check(StoredGame game) {
        Event before = null;
        for (Event event : game.events()) {
            thoughtMs += before == null || paused ? 0 : event.at() - before.at();
            follow(event);
            before = event;
        }
    }

    private void follow(Event event) {
        if (event.type().equals("clock_changed")) {
            credit = withGrant(credit);
            grantVersion = event.version();
        }
        String mover = sheet.mover();
        sheet.follow(event);
        if (event.type().equals("taken_back")) {
            rewind();
        }
        checkTotals(event, mover);
        switch (event.type()) {
            case "paused", "resumed" -> {
                boolean pauses = event.type().equals("paused");
                require(paused != pauses, BROKEN_RECORD, event);
                paused = pauses;
            }
            case "moved" -> {
                require(!paused, MOVE_IN_A_PAUSE, event);
                credit = event.left() == null ? credit : event.left();
                thoughtMs = 0;
            }
            default -> {
                if (event.ending() != null && event.ending().flag() != null) {
                    require(!paused, FLAG_IN_A_PAUSE, event);
                    require(thoughtMs >= history.terms().allowance(credit.of(mover)), EARLY_FLAG, event);
                }
            }
        }
    }

    /** The turn begins anew with the totals that it first had, and a grant that came since. */
    private void rewind() {
        Event began = sheet.latest();
        if (began != null && began.left() != null) {
            credit = grantVersion > began.version() ? withGrant(began.left()) : began.left();
        }
        thoughtMs = 0;
    }

    private PerSide withGrant(PerSide totals) {
        PerSide grant = history.grant();
        return new PerSide(totals.white() + grant.white(), totals.black() + grant.black());
    }

    private void checkTotals(Event event, String mover) {
        if (history.terms().totalMs() > 0) {
            PerSide least =
                    credit.plus(mover, -Math.max(0, thoughtMs - history.terms().delayMs()));
            PerSide left = event.left();
            require(left != null && least.isAtMost(left) && left.isAtMost(credit), WRONG_TOTAL, event);
        }
    }

    private void require(boolean holds, Violation.Kind otherwise, Event event) {
        if (!holds) {
            report.accept(otherwise, event);
        }
    }
}
