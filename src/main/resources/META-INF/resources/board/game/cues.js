// Which sound a change in a game makes.

import { playSound } from "../ui/sound.js";

/** `me` is the visitor's colour, if any. */
export function soundChange(before, game, me) {
  const offered = (kind) => me && game[kind] && game[kind] !== me && game[kind] !== before[kind];
  if (game.outcome && !before.outcome) playSound("end");
  else if (offered("drawOffer") || offered("takebackOffer")) playSound("offer");
  else if (game.ply !== before.ply)
    playSound(game.ply > before.ply && game.lastMove.san.includes("x") ? "capture" : "move");
}
