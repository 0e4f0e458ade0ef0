// Shows the screen that the address names.

import { readAddress } from "./address.js";
import { openGame } from "./game/arrival.js";
import { openChallenge } from "./screens/challenge.js";
import { openDevice } from "./screens/device.js";
import { openHome } from "./screens/home.js";
import { openWall } from "./screens/wall.js";
import { dismissQuestion } from "./ui/dialog.js";
import { clearNotice, showConnection } from "./ui/notice.js";
import { loadPieces } from "./ui/pieces.js";
import { showMessage, showScreen } from "./ui/screen.js";
import { enableSoundSwitch } from "./ui/sound.js";
import { errorInWords } from "./words/errors.js";

const SCREENS = { player: openDevice, game: openGame, challenge: openChallenge, group: openWall };

let visit;

/** A screen gets a signal, and ends all that it started when that is aborted. */
async function open() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  dismissQuestion();
  clearNotice();
  showConnection(true);
  showScreen("loading");

  const address = readAddress();
  const screen = SCREENS[Object.keys(SCREENS).find((name) => address[name])] ?? openHome;
  try {
    await screen(address, signal);
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    showConnection(true);
    showMessage("This cannot be opened", errorInWords(error));
  }
}

loadPieces();
enableSoundSwitch();
addEventListener("hashchange", open);
open();
