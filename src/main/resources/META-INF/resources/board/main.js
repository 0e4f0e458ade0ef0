// Shows the screen that the address names.

import { readAddress, replaceAddress } from "./address.js";
import { withdrawAbandoned } from "./client/waiting.js";
import { openGame } from "./game/arrival.js";
import { openChallenge } from "./screens/challenge.js";
import { openDevice } from "./screens/device.js";
import { openHome } from "./screens/home.js";
import { openLeaderboard } from "./screens/leaderboard.js";
import { openProfile } from "./screens/profile.js";
import { openRules } from "./screens/rules.js";
import { openWall } from "./screens/wall.js";
import { openTournament } from "./tournament/arrival.js";
import { dismissQuestion } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { clearNotice, showConnection } from "./ui/notice.js";
import { loadPieces } from "./ui/pieces.js";
import { REDRAWN, rememberPlace, showMessage, showScreen } from "./ui/screen.js";
import { enableSoundSwitch } from "./ui/sound.js";
import { errorInWords } from "./words/errors.js";
import { otherLanguage, switchLanguage, t, translate } from "./words/language.js";

/** The first of these fields that the URL has selects the screen. */
const SCREENS = {
  player: openDevice,
  seats: openDevice,
  organising: openDevice,
  entered: openDevice,
  game: openGame,
  challenge: openChallenge,
  group: openWall,
  tournament: openTournament,
  profile: openProfile,
  leaderboard: openLeaderboard,
};

const screenFor = (address) =>
  SCREENS[Object.keys(SCREENS).find((name) => address[name])] ?? ("rules" in address ? openRules : openHome);

let visit;

/** Each screen gets a signal, and stops everything that it started when the signal is aborted. */
async function open(why) {
  visit?.abort(why);
  const { signal } = (visit = new AbortController());
  dismissQuestion();
  clearNotice();
  showConnection(true);
  showScreen("loading");

  const address = readAddress();
  try {
    await screenFor(address)(address, signal);
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    showConnection(true);
    showMessage(t.page.cannotOpen, errorInWords(error));
  }
}

function showLanguage() {
  document.documentElement.lang = t.language.code;
  translate(document.querySelector("header"));
  Object.assign(byId("language"), { textContent: otherLanguage().name, lang: otherLanguage().code });
}

async function start() {
  showScreen("loading");
  const game = await withdrawAbandoned(readAddress().challenge);
  if (game && screenFor(readAddress()) === openHome) replaceAddress({ game, as: "player" });

  history.scrollRestoration = "manual";
  addEventListener("hashchange", ({ oldURL }) => {
    rememberPlace(oldURL);
    open();
  });
  byId("language").onclick = () => {
    switchLanguage();
    showLanguage();
    open(REDRAWN);
  };
  open();
}

loadPieces();
enableSoundSwitch();
showLanguage();
start();
