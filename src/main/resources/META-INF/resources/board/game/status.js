// Shows the game's status in the panel, to a screen reader, and in the tab's title.

import { isOnHold, startsLater } from "../client/clock.js";
import { opposite } from "../client/notation.js";
import { byId, element, setText } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { setTitle } from "../ui/screen.js";
import { ending, reasonInWords } from "../words/endings.js";
import { t } from "../words/language.js";
import { pairing, spokenMove } from "../words/names.js";
import { signed } from "../words/numbers.js";
import { rulesInWords, termsInWords } from "../words/terms.js";
import { duration, moment } from "../words/time.js";

/**
 * In `events`, `last` is the latest event and `lapsed` lists the kinds of offer that it ended. `prompt` is the question
 * for the visitor, and `sending` says how late the response to a move is.
 */
export function showStatus(game, { colors, me }, { events, prompt, sending, disconnected }) {
  const trouble = !game.outcome && troubleInWords(sending, disconnected);
  const [headline, subline] = trouble || describe(game, me, { events, prompt, sending });
  const mine = !game.outcome && !isOnHold(game) && !sending && colors.includes(game.turn);
  const endsNow = game.outcome && byId("play").dataset.state && byId("play").dataset.state !== "over";

  setText(byId("last-move"), game.lastMove ? t.status.played(opposite(game.turn), spokenMove(game.lastMove.san)) : "");
  setText(byId("headline"), headline);
  setText(byId("subline"), subline);
  const asksNow = showAnswers((!trouble && prompt?.answers) || []);
  setText(byId("terms"), termsInWords(game));
  setText(byId("rules"), rulesInWords(game));
  byId("play").dataset.state = game.outcome ? "over" : trouble ? "trouble" : mine ? "mine" : "theirs";
  setTitle(`${mine && me ? "● " : ""}${headline}`, pairing(game), moment(game.createdAt));
  // On a phone it may have been scrolled away.
  if (endsNow || asksNow) byId("standing").scrollIntoView({ block: "nearest" });
}

function troubleInWords(sending, disconnected) {
  if (sending === "stuck") return [t.status.stuck, t.status.stuckText];
  return disconnected && [t.status.disconnected, t.status.disconnectedText];
}

const sentences = (...some) => some.filter(Boolean).join(" ");

function describe(game, me, { events, prompt, sending }) {
  if (game.outcome) {
    const [headline, reason] = ending(game, me);
    const { rating, ratingChange = null } = game[me] ?? {};
    const rated = ratingChange !== null && t.ending.newRating(rating + ratingChange, signed(ratingChange));
    return [headline, sentences(reason, rated, prompt?.text)];
  }
  const news = sentences(game.inCheck && t.status.check, prompt?.text ?? newsOf(game, me, events));
  if (sending) return [t.status.sending, news];
  if (game.clock.paused) return [t.status.paused, news || t.status.pausedText];
  if (startsLater(game)) return [t.status.starts(moment(game.timeControl.startAt)), news || firstMoveWarning(game)];
  return [game.turn === me ? t.status.yourMove : t.status.toMove(game.turn), news || firstMoveWarning(game)];
}

function newsOf(game, me, { last, lapsed }) {
  const who = (color) => (color === me ? "you" : color);
  const isFresh = last?.version === game.version;
  return sentences(
    game.drawClaim && sentences(reasonInWords(game.drawClaim), t.status.mayClaim(who(game.turn))),
    game.drawOffer && t.status.offeredDraw(who(game.drawOffer)),
    game.takebackOffer && t.status.askedTakeback(who(game.takebackOffer)),
    isFresh && t.news[last.type]?.(who(last.by)),
    isFresh && lapsed.includes("draw") && t.status.drawLapsed,
    isFresh && lapsed.includes("takeback") && t.status.takebackLapsed,
  );
}

function firstMoveWarning({ ply, openingPly, turn, timeControl: { start, noShow, firstMoveMs } }) {
  if (ply - openingPly >= 2 || (start === "now" && noShow !== "forfeit")) return "";
  const time = duration(firstMoveMs);
  return noShow === "forfeit" ? t.status.forfeitsAfter(time, turn) : t.status.abortsAfter(time);
}

/**
 * The buttons have their own place, where nothing else is ever clicked. Unchanged buttons are kept. Returns whether
 * there are new ones.
 */
function showAnswers(answers) {
  const row = byId("prompt");
  const key = answers.map(({ label, name }) => name ?? label).join();
  if (row.dataset.key === key) return false;
  row.dataset.key = key;
  row.replaceChildren(
    ...answers.map(({ label, name = label, act, plain }) => {
      const button = element("button", { class: plain ? "" : "primary", "aria-label": name }, label);
      // Ignore the second half of a double click, which was meant for the previous button in this place.
      button.onclick = ({ detail }) => detail > 1 || attempt(button, act);
      return button;
    }),
  );
  return answers.length > 0;
}
