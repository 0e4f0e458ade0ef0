// The buttons and the field beside the board, and the offers that await an answer.

import * as api from "../client/api.js";
import { opposite } from "../client/notation.js";
import { askName, confirmResignation } from "../ui/dialog.js";
import { byId, setText } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { capital } from "../words/names.js";

export class Controls {
  #sitting;
  #table;
  #abortable = true;

  constructor(sitting, table, playTyped) {
    this.#sitting = sitting;
    this.#table = table;
    byId("offer-draw").onclick = () => this.#send(api.draw, this.#actor, "offer");
    byId("take-back").onclick = () => this.#takeBack();
    byId("abort").onclick = () => this.#abort();
    byId("resign").onclick = () => this.#resign();
    byId("rename").onclick = () => this.#rename();
    onEntry(byId("typing"), playTyped);
  }

  /** A button keeps its place for the whole game, except that Resign, which asks first, follows Abort. */
  show() {
    const game = this.#table.game();
    const { colors, me } = this.#sitting;
    const playing = colors.length > 0 && !game.outcome;
    byId("typing").hidden = byId("actions").hidden = !playing;
    byId("rename").hidden = !(playing && me);
    byId("take-back").hidden = !game.takebacks;

    const played = game.ply - game.openingPly;
    const hasMoved = played > (game.turn === me ? 1 : 0);
    const offered = game.drawOffer === this.#actor;
    setText(byId("offer-draw"), offered ? "Draw offered" : "Offer draw");
    byId("offer-draw").setAttribute("aria-disabled", offered);
    byId("take-back").setAttribute("aria-disabled", !hasMoved || game.takebackOffer !== null);
    byId("abort").hidden = played >= 2 || !this.#abortable;
    byId("resign").hidden = !byId("abort").hidden;
  }

  /** What the visitor is asked, if anything: a `text` and its `answers`, of which the last says yes. */
  prompt() {
    const { drawOffer, takebackOffer, drawClaim, turn } = this.#table.game();
    const { colors } = this.#sitting;
    const question = (by, route, what, text) => ({
      text: `${capital(by)} ${text}.`,
      answers: [
        { label: "Decline", plain: true, act: () => this.#send(route, opposite(by), "decline") },
        { label: "Accept", name: `Accept ${what}`, act: () => this.#send(route, opposite(by), "accept") },
      ],
    });
    const isToMe = (by) => by && colors.includes(opposite(by));
    // A draw offer waits its turn, so that it cannot take over an "Accept" that was meant for a takeback.
    if (isToMe(takebackOffer)) return question(takebackOffer, api.takeback, "takeback", "asks to take a move back");
    if (isToMe(drawOffer)) return question(drawOffer, api.draw, "draw", "offers a draw");
    if (!drawClaim || !colors.includes(turn)) return null;
    // The button outlives the turn, so it asks who acts when it is pressed.
    return { answers: [{ label: "Claim draw", act: () => this.#send(api.draw, this.#actor, "claim") }] };
  }

  /** With both sides on one screen, the buttons belong to the side to move. */
  get #actor() {
    return this.#sitting.me ?? this.#table.game().turn;
  }

  #send(route, color, argument) {
    return this.#table.take(this.#sitting.send(route, this.#table.game(), color, argument));
  }

  /** On one screen there is nobody else to ask. */
  async #takeBack() {
    if (byId("take-back").getAttribute("aria-disabled") === "true") return;
    const asker = this.#sitting.me ?? opposite(this.#actor);
    const asked = await this.#send(api.takeback, asker, "offer");
    if (asked && !this.#sitting.me) await this.#send(api.takeback, opposite(asker), "accept");
  }

  /** A game does not tell its players whether a partner owns it, so only the refusal does. */
  #abort() {
    const answer = this.#sitting.send(api.abort, this.#table.game(), this.#actor).catch((error) => {
      if (error.code !== "forbidden") throw error;
      this.#abortable = false;
      this.#table.show();
      throw new Error("Only the organiser of this game can abort it. You can offer a draw or resign.");
    });
    return this.#table.take(answer);
  }

  async #resign() {
    const color = this.#actor;
    if (await confirmResignation(color)) await this.#send(api.resign, color);
  }

  async #rename() {
    const present = this.#table.game()[this.#actor].name ?? "";
    const name = await askName(present);
    if (!name || name === present) return;
    const answered = await this.#table.take(this.#sitting.rename(name));
    if (answered && this.#table.game()[this.#actor].name === present) showNotice("The organiser has set your name.");
  }
}

/** Empties the field at once, for the next entry. Refused text comes back selected, to be mended or typed over. */
function onEntry(form, send) {
  const field = form.querySelector("input");
  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    field.value = "";
    if (text && !(await send(text)) && !field.value) {
      field.value = text;
      field.select();
    }
  };
}
