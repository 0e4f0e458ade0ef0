// Works out the visitor's role in a game. It offers the seat from an invitation, or finds the seats that this browser
// holds.

import { linkTo, replaceAddress } from "../address.js";
import { readEvents, readGame } from "../client/api.js";
import { readPatiently } from "../client/follow.js";
import { wasRefused } from "../client/http.js";
import { COLORS, opposite } from "../client/notation.js";
import { Passes } from "../client/passes.js";
import { lastName, myPlayer, playerSurvivesReload, rememberName } from "../client/player.js";
import { Seats } from "../client/seats.js";
import { showJoin } from "../screens/join.js";
import { showConnection, showError, showNotice } from "../ui/notice.js";
import { showMessage, showScreen } from "../ui/screen.js";
import { t } from "../words/language.js";
import { Sitting } from "./sitting.js";
import { Table } from "./table.js";

/** The API accepts no shorter token for a seat. */
const SHORTEST_TOKEN = 32;

export async function openGame({ game: id, as: asked, invite, seat }, signal) {
  const seats = new Seats(id);
  const read = (token) => readPatiently(() => readGame(id, token), { onConnection: showConnection, signal });

  if (invite?.includes(seats.invitation)) {
    const back = { href: linkTo({ game: id, as: "player" }), textContent: t.join.back };
    return showMessage(t.join.ownLink, t.join.sendIt, back);
  }
  let side = asked;
  if (invite) side = await answerInvitation(invite, seats, read);
  if (seat) side = await shareSeat(seat, seats, read);
  if (side) {
    replaceAddress({ game: id, as: side });
    side = await finishClaim(seats, side);
  }

  const { held, player } = await findSeats(seats, read);
  const colors = !side ? [] : COLORS.includes(side) ? held.filter((color) => color === side) : held;
  const sideOf = (some) => (some.length === 2 ? "both" : some[0]);
  replaceAddress(colors.length > 0 ? { game: id, as: sideOf(colors) } : { game: id });
  if (side && colors.length === 0) showNotice(t.seat.none);
  if (colors.length > 0 && !(player ? playerSurvivesReload() : seats.surviveReload)) {
    showNotice(t.seat.unsaved);
  }
  signal.throwIfAborted();
  const sitting = new Sitting(id, colors, colors.length > 0 ? player : null);
  await new Table(sitting, colors.length === 0 && sideOf(held), signal).follow();
}

/** Returns the first of these tokens that holds a seat, with the game as that token sees it, or null. */
async function firstSeated(tokens, read) {
  for (const token of tokens) {
    const game = await read(token);
    if (game.you) return { game, token };
  }
  return null;
}

/**
 * Opening the link does not take the seat yet, so the link can still be moved to another browser. Returns a side, or
 * null to watch.
 */
async function answerInvitation(tokens, seats, read) {
  const known = tokens.map((token) => seats.takenWith(token) ?? (seats.isClaiming(token) && "guest")).find(Boolean);
  if (known) return known;

  const { game, token } = (await firstSeated(tokens, read)) ?? {};
  if (!game) showNotice((await couldBeUsed(tokens, await read())) ? t.join.used : t.join.damaged);
  if (!game || game.outcome) return null;

  const given = game[game.you].name;
  const offer = { host: game[opposite(game.you)].name, color: game.you, terms: game, name: lastName(), given };
  const name = await new Promise((resolve) => showJoin(offer, resolve));
  showScreen("loading");
  if (!given) rememberName(name);
  seats.beginClaim(token, name || null);
  return "guest";
}

/** A token that holds no seat can have been used only if it is complete, and somebody has taken a seat. */
async function couldBeUsed(tokens, game) {
  if (!tokens.some((token) => token.length >= SHORTEST_TOKEN)) return false;
  return (await readEvents(game.id, null, 0)).some(({ type }) => type === "seat_taken");
}

async function shareSeat(tokens, seats, read) {
  const { game, token } = (await firstSeated(tokens, read)) ?? {};
  if (game) seats.keep({ [game.you]: token });
  else showNotice(t.seat.broken);
  return game?.you;
}

async function finishClaim(seats, side) {
  try {
    await seats.finishClaim();
    return side === "guest" ? (seats.lastTaken ?? side) : side;
  } catch (error) {
    if (!wasRefused(error)) throw error;
    if (side === "guest" && error.code === "unauthorized") showNotice(t.join.used);
    else showError(error);
    return side === "guest" ? null : side;
  }
}

/** Returns the colours that this browser can play, and its `player` if it plays them with that player's token. */
async function findSeats(seats, read) {
  const held = [];
  for (const color of COLORS) {
    if (seats.token(color) && (await read(seats.token(color))).you === color) held.push(color);
  }
  if (held.length > 0) return { held, player: null };
  const game = await read(myPlayer()?.token);
  if (game.you) return { held: [game.you], player: myPlayer() };
  const entrant = game.tournament && new Passes(game.tournament).entrant;
  const you = entrant && (await read(entrant.token)).you;
  return you ? { held: [you], player: entrant } : { held, player: null };
}
