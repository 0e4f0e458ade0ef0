// What players, pieces and moves are called.

import { ROLES, colorOf, roleOf } from "../client/notation.js";
import { t } from "./language.js";

const SAN_LETTERS = "KQRBN";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * The name of a player, an entrant or a game's side. The service names the computer in English, unless its opponent
 * named it.
 */
export function playerName(player) {
  if (player?.computer && /^Computer, level \d$/.test(player.name)) return t.names.computer(player.computer);
  return player?.name || (player?.bot ? player.id : t.names.anonymous);
}

export const sideName = (game, color) => (game[color].name ? playerName(game[color]) : t.sides[color]);

export const pairing = (game) => `${sideName(game, "white")} – ${sideName(game, "black")}`;

export const pieceName = (piece) => t.names.piece(colorOf(piece), t.roles[roleOf(piece)]);

/** SAN with the letters of the page's language. */
export const writtenMove = (san) =>
  san.replace(/[KQRBN]/g, (letter) => t.language.letters[SAN_LETTERS.indexOf(letter)]);

/** SAN as it is said: "Nxe5+" is "knight takes e5 check". */
export function spokenMove(san) {
  return san
    .match(/O-O-O|O-O|[a-h][1-8]|./g)
    .map((part) => t.signs[part] ?? (/[KQRBN]/.test(part) ? t.roles[ROLES[part.toLowerCase()]] : part))
    .join(" ");
}
