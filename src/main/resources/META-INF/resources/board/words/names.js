// What players, games and moves are called.

import { ROLES } from "../client/notation.js";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const sideName = (game, color) => game[color].name || capital(color);

/** Of a player outside a game. One that has been deleted is null. */
export const playerName = (player) => player?.name || (player?.bot ? player.id : "Anonymous");

export const pairing = (game) => `${sideName(game, "white")} – ${sideName(game, "black")}`;

/** SAN as it is said: "Nxe5+" is "knight takes e5 check". */
export function spokenMove(san) {
  const signs = {
    "O-O-O": "long castling",
    "O-O": "short castling",
    x: "takes",
    "=": "promoting to",
    "+": "check",
    "#": "mate",
  };
  return san
    .match(/O-O-O|O-O|[a-h][1-8]|./g)
    .map((part) => signs[part] ?? (/[KQRBN]/.test(part) ? ROLES[part.toLowerCase()] : part))
    .join(" ");
}
