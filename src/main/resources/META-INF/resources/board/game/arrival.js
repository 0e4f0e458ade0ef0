// Settles who a visitor is in a game: offers the seat of an invitation, or finds the seats that this browser holds.

import { linkTo, replaceAddress } from "../address.js";
import { readGame } from "../client/api.js";
import { readPatiently } from "../client/follow.js";
import { wasRefused } from "../client/http.js";
import { COLORS, opposite } from "../client/notation.js";
import { lastName, myPlayer, playerSurvivesReload, rememberName } from "../client/player.js";
import { Seats } from "../client/seats.js";
import { showJoin } from "../screens/join.js";
import { showConnection, showNotice } from "../ui/notice.js";
import { showMessage } from "../ui/screen.js";
import { errorInWords, USED_INVITATION } from "../words/errors.js";
import { Sitting } from "./sitting.js";
import { Table } from "./table.js";

export async function openGame({ game: id, as: asked, invite, seat }, signal) {
  const seats = new Seats(id);
  const read = (token) => readPatiently(() => readGame(id, token), { onConnection: showConnection, signal });

  if (invite?.includes(seats.invitation)) {
    const back = { href: linkTo({ game: id, as: "player" }), textContent: "Back to your game" };
    return showMessage("This is your own link", "Send it to your opponent, who joins the game with it.", back);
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
  if (side && colors.length === 0) showNotice("This browser holds no seat in the game, so you are watching.");
  if (colors.length > 0 && !(player ? playerSurvivesReload() : seats.surviveReload)) {
    showNotice("This browser does not let the page save your seat. If you reload or leave, you lose it.");
  }
  const sitting = new Sitting(id, colors, colors.length > 0 ? player : null);
  await new Table(sitting, colors.length === 0 && sideOf(held), signal).follow();
}

/** The game as the first of these tokens that has a seat in it sees it, with that token; or null. */
async function firstSeated(tokens, read) {
  for (const token of tokens) {
    const game = await read(token);
    if (game.you) return { game, token };
  }
  return null;
}

/** Loading the link takes nothing, so it can still be carried to another browser. Gives a side, or null to watch. */
async function answerInvitation(tokens, seats, read) {
  const known = tokens.map((token) => seats.takenWith(token) ?? (seats.isClaiming(token) && "guest")).find(Boolean);
  if (known) return known;

  const { game, token } = (await firstSeated(tokens, read)) ?? {};
  if (!game) showNotice(tokens.length > 0 ? USED_INVITATION : "This invitation link is damaged, so you are watching.");
  if (!game || game.outcome) return null;

  const given = game[game.you].name;
  const offer = { host: game[opposite(game.you)].name, color: game.you, terms: game, name: given ?? lastName() };
  const name = await new Promise((resolve) => showJoin(offer, resolve));
  if (!given) rememberName(name);
  seats.beginClaim(token, name || null);
  return "guest";
}

async function shareSeat(tokens, seats, read) {
  const { game, token } = (await firstSeated(tokens, read)) ?? {};
  if (game) seats.keep({ [game.you]: token });
  else showNotice("This link to a seat no longer works, so you are watching. Ask the other device for a new one.");
  return game?.you;
}

async function finishClaim(seats, side) {
  try {
    await seats.finishClaim();
    return side === "guest" ? (seats.lastTaken ?? side) : side;
  } catch (error) {
    if (!wasRefused(error)) throw error;
    showNotice(side === "guest" && error.code === "unauthorized" ? USED_INVITATION : errorInWords(error));
    return side === "guest" ? null : side;
  }
}

/** The colours that this browser can play, and its `player` if it does so as that. */
async function findSeats(seats, read) {
  const held = [];
  for (const color of COLORS) {
    if (seats.token(color) && (await read(seats.token(color))).you === color) held.push(color);
  }
  if (held.length > 0) return { held, player: null };
  const player = myPlayer();
  const { you } = await read(player?.token);
  return you ? { held: [you], player } : { held, player: null };
}
