// Chooses between the form for a new game and a game.

import { linkTo, readAddress } from "./address.js";
import { arrive } from "./arrival.js";
import { openLobby } from "./lobby.js";
import { Table } from "./table.js";
import { showNotice } from "./ui/notice.js";

async function openGame(address) {
  document.body.className = "game";
  try {
    const colors = await arrive(address);
    await new Table(address.game, colors).follow();
  } catch (error) {
    document.body.className = "lost";
    showNotice(error.code === "game_not_found" ? "There is no such game here. Check the link." : error.message);
  }
}

// One page load shows one game, so nothing ever has to be taken down.
addEventListener("hashchange", () => location.reload());

let address = readAddress();
if (!address.game) {
  document.body.className = "lobby";
  address = await openLobby();
  history.pushState(null, "", linkTo(address));
}
openGame(address);
