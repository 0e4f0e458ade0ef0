// The buttons and the field beside the board, and the offers that await an answer.

import * as api from "../client/api.js";
import { opposite } from "../client/notation.js";
import { askLine, confirm, confirmIfTouched } from "../ui/dialog.js";
import { byId, setText } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { t } from "../words/language.js";

export class Controls {
  #sitting;
  #table;
  #offers;
  #abortable = true;

  constructor(sitting, table, offers, playTyped) {
    this.#offers = offers;
    this.#sitting = sitting;
    this.#table = table;
    byId("offer-draw").onclick = () => this.#offerDraw();
    byId("take-back").onclick = () => this.#takeBack();
    byId("abort").onclick = () => this.#abort();
    byId("resign").onclick = () => this.#resign();
    byId("rename").onclick = () => this.#rename();
    onEntry(byId("typing"), playTyped);
  }

  /** Each button keeps its place for the whole game. Only Resign, which asks for confirmation, replaces Abort. */
  show() {
    const game = this.#table.game();
    const { colors, me } = this.#sitting;
    const playing = colors.length > 0 && !game.outcome;
    byId("typing").hidden = byId("actions").hidden = !playing;
    byId("rename").hidden = !(playing && me) || game.tournament !== null;
    byId("take-back").hidden = !game.takebacks;

    const played = game.ply - game.openingPly;
    const hasMoved = played > (game.turn === me ? 1 : 0);
    const offered = game.drawOffer === this.#actor;
    setText(byId("offer-draw"), offered ? t.game.drawOffered : t.game.offerDraw);
    byId("offer-draw").setAttribute("aria-disabled", offered || this.#offers.isBarred("draw", this.#actor));
    const mayAsk = hasMoved && game.takebackOffer === null && !this.#offers.isBarred("takeback", me);
    byId("take-back").setAttribute("aria-disabled", !mayAsk);
    byId("abort").hidden = played >= 2 || !this.#abortable || game.tournament !== null;
    byId("resign").hidden = !byId("abort").hidden;
  }

  /** Returns the question for the visitor, if any: a `text` and its `answers`. The last answer means yes. */
  prompt() {
    const { drawOffer, takebackOffer, drawClaim, turn } = this.#table.game();
    const { colors } = this.#sitting;
    const question = (text, name, decline, accept) => ({
      text,
      answers: [
        { label: t.page.decline, plain: true, act: decline },
        { label: t.page.accept, name, act: accept },
      ],
    });
    const isToMe = (by) => by && colors.includes(opposite(by));
    // A takeback offer comes first, so that a draw offer cannot take over an "Accept" button that was meant for it.
    if (isToMe(takebackOffer)) {
      const answer = (step) => () => this.#send(api.takeback, opposite(takebackOffer), step);
      return question(t.status.asksTakeback(takebackOffer), t.game.acceptTakeback, answer("decline"), answer("accept"));
    }
    if (isToMe(drawOffer)) {
      const decline = () => this.#send(api.draw, opposite(drawOffer), "decline");
      const accept = () => this.#endInDraw(opposite(drawOffer), "accept");
      return question(t.status.offersDraw(drawOffer), t.game.acceptDraw, decline, accept);
    }
    if (!drawClaim || !colors.includes(turn)) return null;
    // The button stays across turns, so it looks up the acting side when it is pressed.
    return { answers: [{ label: t.game.claimDraw, act: () => this.#endInDraw(this.#actor, "claim") }] };
  }

  /** With both sides on one screen, the buttons belong to the side to move. */
  get #actor() {
    return this.#sitting.me ?? this.#table.game().turn;
  }

  #send(route, color, argument) {
    return this.#table.take(this.#sitting.send(route, this.#table.game(), color, argument));
  }

  /** If the opponent has also offered a draw, this offer ends the game. */
  async #offerDraw() {
    if (isDisabled("offer-draw")) return;
    if (this.#table.game().drawOffer) await this.#endInDraw(this.#actor, "accept");
    else await this.#send(api.draw, this.#actor, "offer");
  }

  async #endInDraw(color, step) {
    if (await confirmIfTouched(t.game.askDraw, t.game.yesDraw)) await this.#send(api.draw, color, step);
  }

  /** With both sides on one screen, the offer is accepted at once. */
  async #takeBack() {
    if (isDisabled("take-back")) return;
    const asker = this.#sitting.me ?? opposite(this.#actor);
    const asked = await this.#send(api.takeback, asker, "offer");
    if (asked && !this.#sitting.me) await this.#send(api.takeback, opposite(asker), "accept");
  }

  /** Players cannot see whether a partner owns their game, so only a refusal shows that they may not abort. */
  async #abort() {
    if (!(await confirmIfTouched(t.game.askAbort, t.game.yesAbort))) return;
    const answer = this.#sitting.send(api.abort, this.#table.game(), this.#actor).catch((error) => {
      if (error.code !== "forbidden") throw error;
      this.#abortable = false;
      this.#table.show();
      throw new Error(t.game.organiserAborts);
    });
    await this.#table.take(answer);
  }

  async #resign() {
    const color = this.#actor;
    if (await confirm(t.game.askResign(color), t.game.yesResign)) await this.#send(api.resign, color);
  }

  async #rename() {
    const present = this.#table.game()[this.#actor].name ?? "";
    const name = await askLine(t.page.yourName, t.game.nameToShow, present);
    if (!name || name === present) return;
    const answered = await this.#table.take(this.#sitting.rename(name));
    if (answered && this.#table.game()[this.#actor].name === present) showNotice(t.game.nameIsFixed);
  }
}

const isDisabled = (id) => byId(id).getAttribute("aria-disabled") === "true";

/**
 * Clears the field at once for the next entry. Refused text is put back and selected, so that it can be corrected or
 * replaced.
 */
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
