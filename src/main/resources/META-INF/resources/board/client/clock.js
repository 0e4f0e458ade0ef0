// Counts down between answers, by the service's time. It only shows: the service alone says that a flag has fallen.

export class ServerClock {
  #offset = -Infinity;

  /** Every `serverTime` is late by its journey, so the one that puts the service furthest ahead is the truest. */
  observe(game) {
    this.#offset = Math.max(this.#offset, Date.parse(game.serverTime) - performance.now());
  }

  /** Milliseconds left for `color`: its `total`, and `toDeadline` on its turn. Each is null where there is none. */
  read(game, color) {
    const total = game.clock[`${color}Ms`];
    if (game.turn !== color || !game.clock.deadline) return { total, toDeadline: null };

    const now = performance.now() + this.#offset;
    const toDeadline = Math.max(0, Date.parse(game.clock.deadline) - now);
    if (game.clock.running !== color || total === null) return { total, toDeadline };

    // Just after an outage the clocks stand still, which shows as a deadline further off than the total.
    const counted = total - (now - Date.parse(game.serverTime));
    return { total: Math.min(total, Math.max(counted, toDeadline)), toDeadline };
  }
}
