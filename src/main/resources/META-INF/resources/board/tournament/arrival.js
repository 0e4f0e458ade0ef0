// Stores the organiser's or entrant's token that a tournament's link may carry, and opens the tournament.

import { isToken, replaceAddress } from "../address.js";
import * as api from "../client/api.js";
import { readPatiently } from "../client/follow.js";
import { ignoring } from "../client/http.js";
import { Passes } from "../client/passes.js";
import { confirm } from "../ui/dialog.js";
import { showConnection, showNotice } from "../ui/notice.js";
import { t } from "../words/language.js";
import { Hall } from "./hall.js";
import { openNewTournament } from "./new-tournament.js";

export async function openTournament({ organiser, entrant, ...address }, signal) {
  if (address.tournament === "new") return openNewTournament(signal);
  const passes = new Passes(address.tournament);
  const takeIn = (keep, token) => readPatiently(() => keep(passes, token), { onConnection: showConnection, signal });

  if (organiser !== undefined && !(await takeIn(keepOrganiser, organiser))) showNotice(t.organiser.brokenLink);
  const isNew = entrant !== undefined && entrant !== passes.player?.token;
  // An organiser may only be testing a link, and a player may have received a friend's link.
  const isWanted =
    isNew && (!(passes.organiser || passes.hasEntered) || (await confirm(t.entrant.askToBe, t.entrant.yesBe)));
  if (isWanted && !(await takeIn(keepEntrant, entrant))) showNotice(t.entrant.brokenLink);
  if (signal.aborted) return;
  if (!passes.surviveReload && (passes.organiser || passes.entrant)) showNotice(t.tournament.unsaved);
  // Remove the token from the URL, which may be shown on a big screen or shared.
  replaceAddress(address);
  await new Hall(passes, address, signal).follow();
}

/**
 * Returns whether the token is the organiser's. It sends an empty PATCH, which changes nothing but needs that token.
 */
export async function keepOrganiser(passes, token) {
  if (!isToken(token)) return false;
  try {
    await api.changeTournament(passes.id, token, {}).catch(ignoring("tournament_closed"));
  } catch (error) {
    if (error.status === 401 || error.status === 403) return false;
    throw error;
  }
  passes.keep({ organiser: token });
  return true;
}

/** Returns whether the token belongs to one of the tournament's players. */
export async function keepEntrant(passes, token) {
  const player = isToken(token) && (await api.readMe(token).catch(ignoring("unauthorized")));
  const isIn = Boolean(player) && (await api.listEntrants(passes.id)).some((one) => one.player === player.id);
  if (isIn) passes.keep({ entrant: { id: player.id, token } });
  return isIn;
}
