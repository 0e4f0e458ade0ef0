// A challenge: its maker waits here, and anybody else is asked to join.

import { linkTo, passOnTo } from "../address.js";
import * as api from "../client/api.js";
import { followChallenge } from "../client/follow.js";
import { opposite } from "../client/notation.js";
import { lastName, myPlayer, playAs } from "../client/player.js";
import { byId, setText } from "../ui/dom.js";
import { attempt, showConnection } from "../ui/notice.js";
import { setTitle, showMessage, showScreen } from "../ui/screen.js";
import { linkField } from "../ui/sharing.js";
import { playSound } from "../ui/sound.js";
import { USED_INVITATION } from "../words/errors.js";
import { playerName } from "../words/names.js";
import { duration, moment } from "../words/time.js";
import { showJoin, showTerms } from "./join.js";

const isMe = (player) => Boolean(player) && player.id === myPlayer()?.id;

export const isInvitation = (challenge) => !challenge.to && !challenge.listed;

export async function openChallenge({ challenge: id }, signal) {
  let latest = null;

  function onChallenge(challenge) {
    if (signal.aborted || (latest && (challenge.status === "pending" || latest.status !== "pending"))) return;
    if (latest && challenge.gameId) playSound("start");
    latest = challenge;
    if (challenge.status !== "pending") showClosed(challenge);
    else if (isMe(challenge.from)) showWaiting(challenge, onChallenge);
    else showOffer(challenge, onChallenge);
  }

  // Whoever stops waiting for a stranger or a bot does not want the game. A friend may take longer.
  signal.addEventListener("abort", () => {
    const awaited = latest?.status === "pending" && isMe(latest.from) && !isInvitation(latest);
    if (awaited) api.closeChallenge(id, myPlayer().token, "cancel").catch(() => {});
  });

  const follow = (token) => followChallenge(id, { token, onChallenge, onConnection: showConnection, signal });
  try {
    // A token shows its player as online, which a seek needs. One that has lapsed must not keep a guest out.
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

function showWaiting(challenge, onChallenge) {
  showScreen("waiting");
  const [headline, text] = waitingWords(challenge);
  setText(byId("headline"), headline);
  setText(byId("subline"), text);
  setTitle(headline, moment(challenge.createdAt));
  showTerms(challenge, challenge.color === "random" ? null : challenge.color);
  if (isInvitation(challenge)) byId("subline").after(linkField("Invitation link", linkTo({ challenge: challenge.id })));

  const cancel = async () => onChallenge(await api.closeChallenge(challenge.id, myPlayer().token, "cancel"));
  byId("withdraw").onclick = ({ target }) => attempt(target, cancel);
}

function waitingWords(challenge) {
  if (challenge.to)
    return [`Waiting for ${playerName(challenge.to)}…`, "The game opens here when the challenge is accepted."];
  if (challenge.listed) {
    return ["Looking for an opponent…", "You are paired with the next player who wants the same game."];
  }
  const text =
    `This is your own link: send it to your opponent. It holds until ${moment(challenge.expiresAt)}. ` +
    `Once they join, each side has ${duration(challenge.timeControl.firstMoveMs)} for its first move.`;
  return ["Invite your opponent", text];
}

function showOffer(challenge, onChallenge) {
  const color = challenge.color === "random" ? null : opposite(challenge.color);
  showJoin({ host: challenge.from?.name, color, terms: challenge, name: lastName() }, async (name) => {
    const { token } = await playAs(name);
    onChallenge(await api.closeChallenge(challenge.id, token, "accept"));
  });
}

function showClosed({ status, from, to, gameId, declineReason, listed }) {
  if (gameId && (isMe(from) || isMe(to))) return passOnTo({ game: gameId, as: "player" });
  if (gameId) {
    return showMessage("The game has begun", USED_INVITATION, { href: linkTo({ game: gameId }), textContent: "Watch" });
  }
  if (status === "cancelled" && isMe(from)) return passOnTo({});
  if (status === "declined") return showMessage(`${playerName(to)} declined`, declineReason ?? "No reason was given.");
  if (status === "cancelled") return showMessage("The invitation was withdrawn", "Ask for a new one, or start a game.");
  return showMessage(
    listed && isMe(from) ? "Nobody came" : "The invitation has expired",
    "You can start another game.",
  );
}
