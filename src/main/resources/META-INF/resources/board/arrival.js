// Settles who a visitor is: takes the seat of an invitation, or finds the seats that this browser already holds.

import { replaceAddress } from "./address.js";
import { wasRefused } from "./client/http.js";
import { COLORS } from "./client/notation.js";
import { Seats } from "./client/seats.js";
import { load } from "./client/storage.js";
import { showNotice } from "./ui/notice.js";

/** Gives the colours that this tab plays: none for a spectator. */
export async function arrive({ game, as: side, invite }) {
  const seats = new Seats(game);
  if (invite && !/^[\w.~-]+$/.test(invite)) {
    showNotice("This invitation link is damaged, so you are watching.");
  } else if (invite) {
    side = seats.takenWith(invite) ?? "guest";
    if (side === "guest") seats.beginClaim(invite, load("name") || null);
    replaceAddress({ game, as: side });
  }
  if (side) side = await finishClaim(seats, side);

  const colors = COLORS.filter((color) => (side === color || side === "both") && seats.token(color));
  replaceAddress(colors.length > 0 ? { game, as: side } : { game });
  if (side && colors.length === 0) showNotice("This browser holds no seat in the game, so you are watching.");
  if (colors.length > 0 && !seats.surviveReload) {
    showNotice("This browser does not let the page save your seat. If you reload or leave, you lose it.");
  }
  return colors;
}

async function finishClaim(seats, side) {
  try {
    await seats.finishClaim();
    return side === "guest" ? (seats.lastTaken ?? side) : side;
  } catch (error) {
    if (!wasRefused(error)) throw error;
    const used = side === "guest" && error.code === "unauthorized";
    showNotice(used ? "This invitation has already been used, or is not valid. You are watching." : error.message);
    return side === "guest" ? null : side;
  }
}
