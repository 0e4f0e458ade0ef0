// The home page: the visitor's games and challenges, who else wants to play, and the form for a new game.

import { goTo, linkTo } from "../address.js";
import * as api from "../client/api.js";
import { followPlayer, readPatiently } from "../client/follow.js";
import { ignoring } from "../client/http.js";
import { keepUp } from "../client/live.js";
import { myPlayer, playAs } from "../client/player.js";
import { offerOtherDevice } from "../game/links.js";
import { START, diagram } from "../ui/diagram.js";
import { byId, setText } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { showConnection } from "../ui/notice.js";
import { setTitle, showScreen } from "../ui/screen.js";
import { playSound } from "../ui/sound.js";
import { PARTNERS_ONLY } from "../words/errors.js";
import { playerName } from "../words/names.js";
import { termsInWords } from "../words/terms.js";
import { isInvitation } from "./challenge.js";
import { MyGames } from "./my-games.js";
import { enableNewGame, enteredName, offerBots } from "./new-game.js";

const OTHERS_MS = 5_000;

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
  setText(byId("partners-only"), isOpen ? "" : PARTNERS_ONLY);
  byId("other-device").hidden = !player;
  byId("other-device").onclick = () => offerOtherDevice({ player: player.token });

  const games = new MyGames(options);
  await Promise.all([
    games.followSeats(),
    player && games.addFinished(player),
    player && followOwn(player, games, options),
    isOpen && followOthers(player, options),
  ]);
}

function followOwn(player, games, options) {
  const listing = new Listing(byId("challenges"));
  const pending = new Map();

  function onChallenge(challenge) {
    const known = pending.has(challenge.id);
    if (challenge.status === "pending") pending.set(challenge.id, challenge);
    else pending.delete(challenge.id);
    if (known && challenge.gameId) playSound("start");
    if (!known && pending.has(challenge.id) && challenge.to?.id === player.id) playSound("offer");
    listing.show([...pending.values()].map((one) => (one.from?.id === player.id ? made(one) : received(one))));
  }

  const close = (challenge, step) => async () =>
    onChallenge(await api.closeChallenge(challenge.id, player.token, step));
  const made = (challenge) => ({
    ...describe(challenge),
    title: isInvitation(challenge)
      ? "Your invitation"
      : `Waiting for ${challenge.to ? playerName(challenge.to) : "anyone"}`,
    href: linkTo({ challenge: challenge.id }),
    actions: { Cancel: close(challenge, "cancel") },
  });
  const received = (challenge) => ({
    ...describe(challenge),
    title: `${playerName(challenge.from)} ${challenge.rematchOf ? "offers a rematch" : "challenges you"}`,
    actions: { Accept: () => join(challenge), Decline: close(challenge, "decline") },
  });
  return followPlayer(player.token, { onGame: (game) => games.add(game), onChallenge, ...options });
}

/** Seeks and bots have no stream. */
function followOthers(player, options) {
  const listing = new Listing(byId("seeks"));
  let known = false;

  async function read() {
    if (known && document.hidden) return;
    const [bots, seeks] = await Promise.all([api.listBots(player?.token), api.listSeeks(player?.token)]);
    if (options.signal.aborted) return;
    known = true;
    offerBots(bots);
    const others = seeks.filter(({ from }) => from?.id !== myPlayer()?.id);
    listing.show(
      others.map((seek) => ({ ...describe(seek), title: playerName(seek.from), actions: { Play: () => join(seek) } })),
    );
  }

  return keepUp({ read, pollMs: OTHERS_MS, ...options });
}

function describe(challenge) {
  const side = challenge.color === "random" ? "" : ` · plays ${challenge.color}`;
  return { id: challenge.id, detail: termsInWords(challenge) + side };
}

/** It goes to the game even if the visitor has left meanwhile, as an opponent is now waiting there. */
async function join(challenge) {
  const { token } = await playAs(enteredName());
  const { gameId } = await api.closeChallenge(challenge.id, token, "accept");
  goTo({ game: gameId, as: "player" });
}
