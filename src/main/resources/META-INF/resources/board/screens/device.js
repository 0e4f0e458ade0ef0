// Carries a player over from another device.

import { isToken, passOnTo } from "../address.js";
import { readMe } from "../client/api.js";
import { readPatiently } from "../client/follow.js";
import { becomePlayer, myPlayer } from "../client/player.js";
import { byId } from "../ui/dom.js";
import { attempt, showConnection } from "../ui/notice.js";
import { showMessage } from "../ui/screen.js";
import { playerName } from "../words/names.js";

const BROKEN_LINK = "This link no longer works, or was not copied whole.";
const LEFT_BEHIND = "The games that you have under way in this browser stay here, and open invitations are withdrawn.";

/** It always asks, or a stranger's link could make the visitor somebody whom that stranger can play for. */
export async function openDevice({ player: token, game }, signal) {
  if (!isToken(token)) throw new Error(BROKEN_LINK);
  const player = await readPatiently(() => readMe(token), { onConnection: showConnection, signal }).catch((error) => {
    throw error.code === "unauthorized" ? new Error(BROKEN_LINK) : error;
  });
  const goOn = () => signal.aborted || passOnTo(game ? { game, as: "player" } : {});
  if (myPlayer()?.id === player.id) return goOn();

  const name = playerName(player);
  const text = `If this link is your own, go on as ${name} here too.${myPlayer() ? ` ${LEFT_BEHIND}` : ""}`;
  const onclick = (event) => {
    event.preventDefault();
    attempt(byId("onward"), () => becomePlayer(player, token).then(goOn));
  };
  showMessage("Continue on this device", text, { textContent: "Continue", onclick });
}
