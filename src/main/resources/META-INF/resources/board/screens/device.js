// Moves everything that a browser holds to another device: its player, its seats in games, and its tournament tokens.

import { isToken, passOnTo } from "../address.js";
import { readGame, readMe } from "../client/api.js";
import { readPatiently } from "../client/follow.js";
import { ignoring } from "../client/http.js";
import { Passes } from "../client/passes.js";
import { becomePlayer, myPlayer } from "../client/player.js";
import { Seats } from "../client/seats.js";
import { keepEntrant, keepOrganiser } from "../tournament/arrival.js";
import { byId } from "../ui/dom.js";
import { attempt, showConnection } from "../ui/notice.js";
import { showMessage } from "../ui/screen.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";

/** The most games, and the most tournaments, that one link carries. */
const MOST = 50;

/** The id comes last, because punctuation at the end of a link is dropped, and a token may end in punctuation. */
const pack = (pairs) => pairs.flatMap(([token, id]) => (token ? [`${token}:${id}`] : [])).join(",");

const unpack = (text = "") =>
  text
    .split(",")
    .map((pair) => pair.split(":"))
    .filter(([token, id]) => isToken(token) && id)
    .slice(0, 2 * MOST);

export const holdsSeatsOrPasses = () => Seats.unfinished().length > 0 || Passes.all().length > 0;

export async function addressOfThisDevice(player) {
  const seats = [];
  for (const id of Seats.unfinished().slice(0, MOST)) {
    const held = new Seats(id);
    const game = await readGame(id).catch(ignoring("game_not_found"));
    for (const color of game?.outcome === null ? held.colors : [])
      seats.push([await held.tokenToShare(game, color), id]);
  }
  const passes = Passes.all().slice(0, MOST);
  const fields = {
    player: player?.token,
    seats: pack(seats),
    organising: pack(passes.map(({ organiser, id }) => [organiser, id])),
    entered: pack(passes.map(({ entrant, id }) => [entrant?.token, id])),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/**
 * It always asks first. Otherwise a stranger's link could switch the visitor to a player whose token the stranger
 * knows.
 */
export async function openDevice({ player: token, game, ...address }, signal) {
  const [seats, organising, entered] = [address.seats, address.organising, address.entered].map(unpack);
  const player = token && (await readOwner(token, signal));
  const isAnother = player && player.id !== myPlayer()?.id;
  const [games, tournaments] = [seats, [...organising, ...entered]].map(
    (pairs) => new Set(pairs.map(([, id]) => id)).size,
  );
  const goOn = () => signal.aborted || passOnTo(game ? { game, as: "player" } : {});
  if (!player && games + tournaments === 0) throw new Error(t.device.broken);
  if (!isAnother && games + tournaments === 0) return goOn();

  async function takeOver() {
    if (isAnother) await becomePlayer(player, token);
    for (const [seat, id] of seats) {
      const color = (await readGame(id, seat).catch(ignoring("game_not_found")))?.you;
      if (color) new Seats(id).keep({ [color]: seat });
    }
    for (const [pass, id] of organising)
      await keepOrganiser(new Passes(id), pass).catch(ignoring("tournament_not_found"));
    for (const [pass, id] of entered) await keepEntrant(new Passes(id), pass).catch(ignoring("tournament_not_found"));
    goOn();
  }

  const text = [
    isAnother && t.device.goOnAs(playerName(player)),
    games + tournaments > 0 && t.device.brings(games, tournaments),
    isAnother && myPlayer() && t.device.leftBehind,
  ];
  const onclick = (event) => {
    event.preventDefault();
    attempt(byId("onward"), takeOver);
  };
  showMessage(t.device.title, text.filter(Boolean).join(" "), { textContent: t.device.goOn, onclick });
}

async function readOwner(token, signal) {
  const read = () => readMe(token).catch(ignoring("unauthorized"));
  const player = isToken(token) && (await readPatiently(read, { onConnection: showConnection, signal }));
  if (!player) throw new Error(t.device.broken);
  return player;
}
