// Counts the clocks down between responses, by the service's time. It only displays them: the service decides when a
// flag falls.

export const startsLater = ({ timeControl, serverTime }) => Date.parse(timeControl.startAt) > Date.parse(serverTime);

/** Whether an unfinished game is paused or has not started yet. */
export const isOnHold = (game) => game.clock.paused || startsLater(game);

export class ServerClock {
  #offset = -Infinity;
  #heldAt = null;

  /**
   * Every `serverTime` is late by its network delay, so the one that puts the service furthest ahead is the most
   * accurate.
   */
  observe(game) {
    this.#offset = Math.max(this.#offset, Date.parse(game.serverTime) - performance.now());
  }

  /** Freezes the clocks while there is no connection. If the service is down, it will credit all of that time. */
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
   * Returns the milliseconds left for `color`: its `total`, and on its turn `toDeadline`. Each is null if there is no
   * such limit. `free` is how much longer the total stands still, during a delay or just after an outage.
   */
  read(game, color) {
    const total = game.clock[`${color}Ms`];
    if (game.turn !== color || !game.clock.deadline) return { total, toDeadline: null, free: 0 };

    const passed = Math.max(0, this.now - Date.parse(game.serverTime));
    const allowed = Date.parse(game.clock.deadline) - Date.parse(game.serverTime);
    const toDeadline = Math.max(0, allowed - passed);
    if (game.clock.running !== color || total === null) return { total, toDeadline, free: 0 };

    // The deadline comes from the total or from the limit for one move. Either way it shows how much free time was
    // left.
    const { delayMs, perMoveMs } = game.timeControl;
    const free = Math.max(0, allowed - total, perMoveMs && delayMs - (perMoveMs - allowed)) - passed;
    return { total: Math.max(0, total + Math.min(0, free)), toDeadline, free: Math.max(0, free) };
  }
}
