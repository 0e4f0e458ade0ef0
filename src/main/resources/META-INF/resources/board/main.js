// Chooses between the form for a new game and a game.

import { linkTo, readAddress } from "./address.js";
import { arrive } from "./arrival.js";
import { openLobby } from "./lobby.js";
import { Table } from "./table.js";
import { showNotice } from "./ui/notice.js";

/** `focusBoard` is for when the form, which had the focus, has just gone. */
async function openGame(address, { focusBoard } = {}) {
  document.body.className = "game";
  try {
    const colors = await arrive(address);
    const table = new Table(address.game, colors);
    if (focusBoard) table.focus();
    await table.follow();
  } catch (error) {
    document.body.className = "lost";
    showNotice(error.code === "game_not_found" ? "There is no such game here. Check the link." : error.message);
  }
}

// One page load shows one game, so nothing ever has to be taken down.
addEventListener("hashchange", () => location.reload());

if (readAddress().game) {
  openGame(readAddress());
} else {
  document.body.className = "lobby";
  const address = await openLobby();
  history.pushState(null, "", linkTo(address));
  scrollTo(0, 0);
  openGame(address, { focusBoard: true });
}
