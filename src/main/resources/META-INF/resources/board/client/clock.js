// Counts down between answers, by the service's time. It only shows: the service alone says that a flag has fallen.

export const startsLater = ({ timeControl, serverTime }) => Date.parse(timeControl.startAt) > Date.parse(serverTime);

/** Whether an unfinished game takes no moves for now. */
export const isOnHold = (game) => game.clock.paused || startsLater(game);

export class ServerClock {
  #offset = -Infinity;
  #heldAt = null;

  /** Every `serverTime` is late by its journey, so the one that puts the service furthest ahead is the truest. */
  observe(game) {
    this.#offset = Math.max(this.#offset, Date.parse(game.serverTime) - performance.now());
  }

  /** With no connection the time left is unknown: if the service is down, it will credit all of it. */
  hold(held) {
    this.#heldAt = held ? (this.#heldAt ?? performance.now()) : null;
  }

  get isHeld() {
    return this.#heldAt !== null;
  }

  get now() {
    return (this.#heldAt ?? performance.now()) + this.#offset;
  }

  /** Milliseconds until the game's `startAt`; 0 if that has come, or there is none. */
  untilStart({ timeControl: { startAt }, outcome }) {
    return startAt && !outcome ? Math.max(0, Date.parse(startAt) - this.now) : 0;
  }

  /**
   * Milliseconds left for `color`: its `total`, and on its turn `toDeadline`; each is null where there is none.
   * `free` is how much longer the running total stands still, for a delay or just after an outage.
   */
  read(game, color) {
    const total = game.clock[`${color}Ms`];
    if (game.turn !== color || !game.clock.deadline) return { total, toDeadline: null, free: 0 };

    const passed = Math.max(0, this.now - Date.parse(game.serverTime));
    const allowed = Date.parse(game.clock.deadline) - Date.parse(game.serverTime);
    const toDeadline = Math.max(0, allowed - passed);
    if (game.clock.running !== color || total === null) return { total, toDeadline, free: 0 };

    // The deadline is that of the total or that of the move, and either tells how much was still free.
    const { delayMs, perMoveMs } = game.timeControl;
    const free = Math.max(0, allowed - total, perMoveMs && delayMs - (perMoveMs - allowed)) - passed;
    return { total: Math.max(0, total + Math.min(0, free)), toDeadline, free: Math.max(0, free) };
  }
}
