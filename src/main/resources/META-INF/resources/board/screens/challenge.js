// The screen for a challenge. Its creator waits here, and anybody else is invited to join.

import { linkTo, passOnTo } from "../address.js";
import * as api from "../client/api.js";
import { followChallenge } from "../client/follow.js";
import { keepAsking } from "../client/live.js";
import { opposite } from "../client/notation.js";
import { lastName, myPlayer, playAs } from "../client/player.js";
import { startWaiting, stopWaiting, withdraw } from "../client/waiting.js";
import { byId, setText } from "../ui/dom.js";
import { attempt, showConnection } from "../ui/notice.js";
import { onLeaving, setTitle, showMessage, showScreen } from "../ui/screen.js";
import { linkField } from "../ui/sharing.js";
import { playSound } from "../ui/sound.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { duration, moment } from "../words/time.js";
import { showJoin, showTerms } from "./join.js";
import { followSeeks } from "./seeks.js";

const isMe = (player) => Boolean(player) && player.id === myPlayer()?.id;

export const isInvitation = (challenge) => !challenge.to && !challenge.listed;

export async function openChallenge({ challenge: id }, signal) {
  let latest = null;

  function onChallenge(challenge) {
    if (signal.aborted || (latest && (challenge.status === "pending" || latest.status !== "pending"))) return;
    if (latest && challenge.gameId) playSound("start");
    latest = challenge;
    if (challenge.status !== "pending") showClosed(challenge);
    else if (isMe(challenge.from)) showWaiting(challenge, onChallenge, signal);
    else showOffer(challenge, onChallenge);
  }

  // Leaving the screen withdraws a challenge to a stranger or a bot. An invitation stays, because a friend may take
  // longer.
  onLeaving(signal, () => latest?.status === "pending" && isMe(latest.from) && !isInvitation(latest) && withdraw(id));

  const follow = (token) => followChallenge(id, { token, onChallenge, onConnection: showConnection, signal });
  try {
    // Sending the token keeps the player online, which a seek needs. If the token is no longer valid, continue as a
    // guest.
    await follow(myPlayer()?.token).catch((error) =>
      error.code === "unauthorized" ? follow() : Promise.reject(error),
    );
  } catch (error) {
    // A closed challenge is forgotten after a day, but its game has the same id.
    if (error.code !== "challenge_not_found") throw error;
    await api.readGame(id).catch(() => Promise.reject(error));
    if (!signal.aborted) passOnTo({ game: id, as: "player" });
  }
}

function showWaiting(challenge, onChallenge, signal) {
  showScreen("waiting");
  const [headline, text] = waitingWords(challenge);
  setText(byId("headline"), headline);
  setText(byId("subline"), text);
  setTitle(headline, moment(challenge.createdAt));
  showTerms(challenge, challenge.color === "random" ? null : challenge.color);
  if (isInvitation(challenge)) byId("subline").after(linkField(t.challenge.link, linkTo({ challenge: challenge.id })));

  const cancel = async () => onChallenge(await api.closeChallenge(challenge.id, myPlayer().token, "cancel"));
  byId("withdraw").onclick = ({ target }) => attempt(target, cancel);
  if (isInvitation(challenge)) return;

  startWaiting(challenge.id, signal);
  const options = { onConnection: () => {}, signal };
  // These are only extras. Following the challenge reports any errors.
  (challenge.to ? followPresence(challenge.to, options) : followSeeks(myPlayer().token, lastName, options)).catch(
    () => {},
  );
}

function followPresence(opponent, options) {
  const subline = byId("subline");
  return keepAsking(async () => {
    const { online } = await api.readPlayer(opponent.id, myPlayer().token);
    setText(subline, online ? t.challenge.opensHere : t.challenge.gone(playerName(opponent)));
  }, options);
}

function waitingWords({ to, listed, expiresAt, timeControl }) {
  if (to) return [t.challenge.waitingFor(playerName(to)), t.challenge.opensHere];
  if (listed) return [t.challenge.looking, t.challenge.paired];
  return [t.challenge.invite, t.challenge.ownLink(moment(expiresAt), duration(timeControl.firstMoveMs))];
}

function showOffer(challenge, onChallenge) {
  const color = challenge.color === "random" ? null : opposite(challenge.color);
  showJoin({ host: challenge.from?.name, color, terms: challenge, name: lastName() }, async (name) => {
    const { token } = await playAs(name);
    onChallenge(await api.closeChallenge(challenge.id, token, "accept"));
  });
}

function showClosed({ id, status, from, to, gameId, declineReason, listed }) {
  stopWaiting(id);
  if (gameId && (isMe(from) || isMe(to))) return passOnTo({ game: gameId, as: "player" });
  if (gameId) {
    return showMessage(t.challenge.begun, t.join.used, {
      href: linkTo({ game: gameId }),
      textContent: t.challenge.watch,
    });
  }
  if (status === "cancelled" && isMe(from)) return passOnTo({});
  if (status === "declined")
    return showMessage(t.challenge.declined(playerName(to)), declineReason ?? t.challenge.noReason);
  if (status === "cancelled") return showMessage(t.challenge.withdrawn, t.challenge.askAgain);
  return showMessage(listed && isMe(from) ? t.challenge.nobodyCame : t.challenge.expired, t.challenge.startAnother);
}
