// The game screen. It holds the game's latest state, and passes that to each part of the screen.

import { ServerClock, isOnHold } from "../client/clock.js";
import { followGame, isOlder } from "../client/follow.js";
import { Line } from "../client/line.js";
import { moveBefore, opposite, squaresOf } from "../client/notation.js";
import { Offers } from "../client/offers.js";
import { Board } from "../ui/board.js";
import { dismissQuestion } from "../ui/dialog.js";
import { byId, keepingFocus } from "../ui/dom.js";
import { clearNotice, showConnection, showError } from "../ui/notice.js";
import { showScreen } from "../ui/screen.js";
import { Controls } from "./controls.js";
import { soundChange } from "./cues.js";
import { showLinks, showOwnInvitation } from "./links.js";
import { Mover } from "./mover.js";
import { NextRound } from "./next-round.js";
import { Players } from "./players.js";
import { Record } from "./record.js";
import { Rematch } from "./rematch.js";
import { showStatus } from "./status.js";

/**
 * A spectator's stream is checked by polling only when a flag is about to fall. A player's is checked whenever a clock
 * runs.
 */
const NEAR_DEADLINE_MS = 8_000;

export class Table {
  #sitting;
  #unusedSide;
  #signal;
  #orientation;
  #game = null;
  #lastEvent = null;
  #opponentCame = false;
  #line = new Line();
  #offers = new Offers();
  #clock = new ServerClock();
  #mover;
  #board;
  #players;
  #record;
  #controls;
  /** What comes after the game. */
  #sequel;

  /** `unusedSide` is a seat that this browser holds, in a tab that only watches. */
  constructor(sitting, unusedSide, signal) {
    this.#sitting = sitting;
    this.#signal = signal;
    this.#orientation = sitting.colors[0] ?? "white";
    showScreen("game");
    this.#unusedSide = unusedSide;
    byId("flip").onclick = () => this.#flip();

    const table = { game: () => this.#game, show: () => this.#show(), take: (answer) => this.#take(answer) };
    this.#mover = new Mover(sitting, table);
    this.#controls = new Controls(sitting, table, this.#offers, (text) => {
      this.#record.returnToPresent();
      return this.#mover.playTyped(text);
    });
    this.#sequel = new Rematch(sitting, table, signal);
    this.#record = new Record(this.#line, table, signal);
    this.#players = new Players(sitting, this.#clock, signal);
    const listener = {
      onMoves: (moves) => this.#mover.playOneOf(moves),
      onPremove: (squares) => this.#mover.setPremove(squares),
      onTouch: () => this.#game.outcome || this.#record.returnToPresent(),
    };
    this.#board = new Board(byId("board"), listener, signal);
  }

  async follow() {
    await followGame(this.#sitting.id, {
      token: () => this.#sitting.token(),
      onGame: (game) => this.#accept(game),
      onEvent: (event) => this.#note(event),
      needsCheck: () => this.#isUrgent(),
      onConnection: (connected) => this.#setConnected(connected),
      signal: this.#signal,
    });
    await this.#sequel.follow();
  }

  #isUrgent() {
    const { running, deadline } = this.#game.clock;
    const near = Date.parse(deadline) - this.#clock.now < NEAR_DEADLINE_MS;
    return near || (running !== null && this.#sitting.colors.length > 0);
  }

  #setConnected(connected) {
    showConnection(connected);
    if (this.#clock.isHeld !== connected) return;
    this.#clock.hold(!connected);
    this.#show();
  }

  /** Receives the response to one of the player's requests. Returns whether the request succeeded. */
  async #take(answer) {
    clearNotice();
    try {
      this.#accept(await answer);
      return true;
    } catch (error) {
      if (error.game) this.#accept(error.game);
      showError(error);
      return false;
    }
  }

  #accept(game) {
    const known = this.#game;
    this.#clock.observe(game);
    if (this.#signal.aborted) return;
    // A response may have arrived before the stream's events, which must still be shown.
    if (isOlder(game, known)) return this.#show();
    this.#game = game;
    if (!known && game.tournament) this.#sequel = new NextRound(this.#sitting, game.tournament, this.#signal);
    if (game.status !== known?.status) showLinks(this.#sitting, game, this.#unusedSide);
    if (known && game.outcome && !known.outcome) dismissQuestion();
    // A message to the player applies only to the state in which it was shown.
    const changed = known && (game.version !== known.version || isOnHold(game) !== isOnHold(known));
    if (changed && this.#sitting.colors.length > 0) clearNotice();
    if (known) soundChange(known, game, this.#sitting.me);
    this.#mover.advance(game);
    this.#show();
  }

  #note(event) {
    this.#lastEvent = event;
    this.#line.add(event);
    this.#offers.add(event);
    if (event.by === opposite(this.#sitting.me)) this.#opponentCame = true;
  }

  #flip() {
    this.#orientation = opposite(this.#orientation);
    this.#show();
  }

  #show() {
    const game = this.#game;
    if (!game || this.#signal.aborted) return;
    const past = this.#record.show();
    const orientation = this.#orientation;
    this.#board.show({ orientation, ...(past ? pastBoard(past, game) : this.#presentBoard()) });
    byId("board").classList.toggle("past", Boolean(past) && !game.outcome);
    this.#players.show(game, orientation, past ?? this.#line.positions.at(-1));

    keepingFocus(byId("play"), () => {
      const prompt = game.outcome ? this.#sequel.prompt() : this.#controls.prompt();
      const trouble = { sending: this.#mover.delay, disconnected: this.#clock.isHeld };
      const events = { last: this.#lastEvent, lapsed: this.#offers.lapsed };
      showStatus(game, this.#sitting, { events, prompt, ...trouble });
      this.#controls.show();
      showOwnInvitation(this.#sitting, !game.outcome && !this.#opponentCame);
    });
  }

  #presentBoard() {
    const game = this.#game;
    const lastMove = squaresOf(game.lastMove, game.variant);
    return { fen: game.fen, lastMove, checked: game.inCheck && game.turn, ...this.#mover.choices() };
  }
}

function pastBoard({ fen, move }, { variant }) {
  const checked = /[+#]$/.test(move?.san ?? "") && opposite(moveBefore(fen).color);
  return { fen, lastMove: squaresOf(move, variant), checked };
}
