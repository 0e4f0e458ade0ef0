// The home page: the visitor's games, challenges and tournaments, who else wants to play, and the form for a new game.

import { goTo, linkTo } from "../address.js";
import * as api from "../client/api.js";
import { followPlayer, readPatiently } from "../client/follow.js";
import { ignoring } from "../client/http.js";
import { keepAsking } from "../client/live.js";
import { myPlayer } from "../client/player.js";
import { offerOtherDevice } from "../game/links.js";
import { goToBoard } from "../tournament/board-call.js";
import { START, diagram } from "../ui/diagram.js";
import { byId, setText } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { attempt, showConnection } from "../ui/notice.js";
import { setTitle, showScreen } from "../ui/screen.js";
import { playSound } from "../ui/sound.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { isInvitation } from "./challenge.js";
import { addressOfThisDevice, holdsSeatsOrPasses } from "./device.js";
import { MyGames } from "./my-games.js";
import { followTournaments } from "./my-tournaments.js";
import { enableNewGame, enteredName, offerBots } from "./new-game.js";
import { acceptChallenge, challengeRow, followSeeks } from "./seeks.js";

export async function openHome(_, signal) {
  const options = { onConnection: showConnection, signal };
  const admits = (token) => readPatiently(() => api.listBots(token), options).catch(ignoring("unauthorized"));
  const player = myPlayer() && (await admits(myPlayer().token)) ? myPlayer() : null;
  const isAnonymous = Boolean(await admits(null));
  const isOpen = isAnonymous || player !== null;

  showScreen("home");
  setTitle();
  byId("preview").append(diagram(START));
  if (isOpen) enableNewGame(isAnonymous, signal);
  setText(byId("partners-only"), isOpen ? "" : t.home.partnersOnly);
  byId("leaderboard-link").hidden = !isOpen;
  byId("organise-link").hidden = !isAnonymous;
  Object.assign(byId("profile-link"), { hidden: !player, href: linkTo({ profile: player?.id }) });
  byId("other-device").hidden = !player && !holdsSeatsOrPasses();
  byId("other-device").onclick = ({ target }) =>
    attempt(target, () => addressOfThisDevice(player).then(offerOtherDevice));

  const games = new MyGames(options);
  const readBots = () => api.listBots(player?.token).then((bots) => signal.aborted || offerBots(bots));
  await Promise.all([
    games.followSeats(),
    games.addFinished(player),
    followTournaments(player, options),
    player && followOwn(player, games, options),
    isOpen && followSeeks(player?.token, enteredName, options),
    isOpen && keepAsking(readBots, options),
  ]);
}

function followOwn(player, games, options) {
  const listing = new Listing(byId("challenges"));
  const pending = new Map();

  function onGame(game) {
    games.add(game);
    if (game.tournament && !game.outcome && game.ply - game.openingPly < 2) goToBoard(game);
  }

  function onChallenge(challenge) {
    const before = pending.get(challenge.id);
    if (challenge.status === "pending") pending.set(challenge.id, challenge);
    else pending.delete(challenge.id);
    if (before && challenge.gameId) playSound("start");
    // Go to the game at once, because a stranger waits only a minute for the first move.
    if (before && challenge.gameId && !isInvitation(before)) goTo({ game: challenge.gameId, as: "player" });
    if (!before && pending.has(challenge.id) && challenge.to?.id === player.id) playSound("offer");
    listing.show([...pending.values()].map((one) => (one.from?.id === player.id ? made(one) : received(one))));
  }

  const close = (challenge, step) => async () =>
    onChallenge(await api.closeChallenge(challenge.id, player.token, step));
  const made = (challenge) => ({
    ...challengeRow(challenge),
    title: whomItAwaits(challenge),
    href: linkTo({ challenge: challenge.id }),
    actions: { [t.page.cancel]: close(challenge, "cancel") },
  });
  const received = (challenge) => ({
    ...challengeRow(challenge),
    title: (challenge.rematchOf ? t.home.offersRematch : t.home.challengesYou)(playerName(challenge.from)),
    actions: {
      [t.page.accept]: () => acceptChallenge(challenge, enteredName()),
      [t.page.decline]: close(challenge, "decline"),
    },
  });
  return followPlayer(player.token, { onGame, onChallenge, ...options });
}

function whomItAwaits(challenge) {
  if (isInvitation(challenge)) return t.home.yourInvitation;
  return challenge.to ? t.home.waitingFor(playerName(challenge.to)) : t.home.waitingForAnyone;
}
