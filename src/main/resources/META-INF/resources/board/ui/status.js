// How the game stands, in the panel, to a screen reader, and in the tab's title.

import { opposite } from "../client/notation.js";
import { byId, setText } from "./dom.js";
import { capital, ending, reasonInWords, rulesInWords, spokenMove, timeControlInWords } from "./words.js";

/** `colors` are the sides played here. */
export function showStatus(game, colors, lastEvent) {
  const me = colors.length === 1 ? colors[0] : null;
  const held = whyHeld(game);
  const myTurn = !game.outcome && !held && game.turn === me;
  const [headline, subline] = game.outcome
    ? ending(game)
    : [held ?? (myTurn ? "Your move" : `${capital(game.turn)} to move`), news(game, me, lastEvent)];

  const last = game.lastMove && `${capital(opposite(game.turn))} played ${spokenMove(game.lastMove.san)}.`;
  setText(byId("last-move"), last ?? "");
  setText(byId("headline"), headline);
  setText(byId("subline"), subline);
  setText(byId("time-control"), timeControlInWords(game.timeControl));
  setText(byId("rules"), rulesInWords(game));
  byId("rules").hidden = !byId("rules").textContent;
  byId("play").dataset.state = game.outcome ? "over" : colors.includes(game.turn) ? "mine" : "theirs";
  document.title = `${myTurn ? "● " : ""}${headline} · Skák`;
}

/** Null while moves are taken. */
function whyHeld({ clock, timeControl: { startAt }, serverTime }) {
  if (clock.paused) return "Paused by the arbiter";
  return Date.parse(startAt) > Date.parse(serverTime) ? `Starts at ${new Date(startAt).toLocaleString()}` : null;
}

function news(game, me, lastEvent) {
  const sentences = [];
  if (game.inCheck) sentences.push("Check.");
  if (game.drawClaim) {
    sentences.push(reasonInWords(game.drawClaim), `${game.turn === me ? "You" : capital(game.turn)} may claim a draw.`);
  }
  if (game.drawOffer) {
    sentences.push(game.drawOffer === me ? "You have offered a draw." : `${capital(game.drawOffer)} offers a draw.`);
  } else if (lastEvent?.type === "draw_declined" && lastEvent.version === game.version) {
    sentences.push(`${lastEvent.by === me ? "You" : capital(lastEvent.by)} declined the draw.`);
  }
  if (sentences.length > 0) return sentences.join(" ");
  const { totalMs, perMoveMs } = game.timeControl;
  const clocksWait = (totalMs || perMoveMs) && !game.clock.running && !whyHeld(game);
  return clocksWait ? "The clocks start once both sides have moved." : "";
}
