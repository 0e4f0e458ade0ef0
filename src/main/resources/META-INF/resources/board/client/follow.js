// Functions that follow a game, a player, a challenge, a group or a tournament. Each also takes the options of
// `keepUp`.

import * as api from "./api.js";
import { keepUp } from "./live.js";
import { readStream } from "./stream.js";

const RATING_WAIT_MS = 60_000;

/** Responses and stream events can arrive out of order. At the same version, an outage may have moved the deadline. */
export const isOlder = (game, known) =>
  Boolean(known) && (game.version - known.version || Date.parse(game.serverTime) - Date.parse(known.serverTime)) < 0;

/** A game is rated a moment after its end, unless it was not played. */
function awaitsRating({ rated, outcome, white, serverTime }) {
  const counts = rated && outcome.result !== "*" && outcome.reason !== "forfeit";
  return counts && white.ratingChange === null && Date.parse(serverTime) - Date.parse(outcome.at) < RATING_WAIT_MS;
}

/**
 * Calls `onEvent` with every event from the first, once and in order, and `onGame` with each new state of the game.
 * `token()` returns a seat's token, if any, which puts the player ahead of spectators when the service is busy.
 */
export function followGame(id, { token, onEvent, onGame, ...options }) {
  let cursor = 0;
  let complete = false;

  function receive(type, data) {
    if (options.signal.aborted) return;
    if (type === "game") {
      complete ||= data.outcome !== null && data.version === cursor && !awaitsRating(data);
      onGame(data);
    } else if (data.version > cursor) {
      cursor = data.version;
      onEvent(data);
    }
  }

  async function read() {
    const game = await api.readGame(id, token());
    // Show the board at once, without waiting for a long history.
    if (cursor === 0) receive("game", game);
    for (let before = -1; cursor < game.version && cursor > before;) {
      before = cursor;
      for (const event of await api.readEvents(id, token(), cursor)) receive(event.type, event);
    }
    receive("game", game);
  }

  const listen = (signal) => readStream(`${api.gamePath(id)}/stream?after=${cursor}`, token(), signal, receive);
  return keepUp({ read, listen, isComplete: () => complete, ...options });
}

/** Reports a player's active games and pending challenges, and reports each again when it changes or ends. */
export function followPlayer(token, { onGame, onChallenge, ...options }) {
  const open = { game: new Set(), challenge: new Set() };

  function receive(type, data) {
    if (options.signal.aborted) return;
    if (data.status === "active" || data.status === "pending") open[type]?.add(data.id);
    else open[type]?.delete(data.id);
    if (type === "game") onGame?.(data);
    if (type === "challenge") onChallenge(data);
  }

  /** The stream cannot be resumed. Anything that was open and is no longer listed has ended meanwhile. */
  async function compare(type, listing, readOne) {
    const listed = await listing;
    const ended = [...open[type]].filter((id) => !listed.some((one) => one.id === id));
    for (const one of listed) receive(type, one);
    for (const id of ended) {
      const gone = (error) => (error.status === 404 ? open[type].delete(id) : Promise.reject(error));
      await readOne(id, token).then((one) => receive(type, one), gone);
    }
  }

  async function read() {
    if (onGame) await compare("game", api.listMyGames(token, "active", 200), api.readGame);
    await compare("challenge", api.listMyChallenges(token), api.readChallenge);
  }

  return keepUp({ read, listen: (signal) => readStream("v1/me/stream", token, signal, receive), ...options });
}

/** Reports each state of the challenge, until it is no longer pending. */
export function followChallenge(id, { token, onChallenge, ...options }) {
  let closed = false;

  function receive(challenge) {
    if (options.signal.aborted || closed) return;
    closed = challenge.status !== "pending";
    onChallenge(challenge);
  }

  const read = async () => receive(await api.readChallenge(id, token));
  const listen = async (signal) => receive(await api.awaitChallenge(id, token, signal));
  return keepUp({ read, listen, isComplete: () => closed, ...options });
}

/** `onAll` gets the whole group at each new connection, and `onGame` each change after that. */
export function followGroup(id, { onAll, onGame, ...options }) {
  async function read() {
    const games = await api.readGroup(id);
    if (!options.signal.aborted) onAll(games);
  }

  const receive = (type, game) => type === "game" && onGame(game);
  return keepUp({
    read,
    listen: (signal) => readStream(`${api.groupPath(id)}/stream`, null, signal, receive),
    ...options,
  });
}

/** `onChange` gets the tournament and its standings, whose rows may lack their `rounds`. */
export function followTournament(id, { token, onChange, ...options }) {
  let latest = null;

  function receive(tournament, standings) {
    if (options.signal.aborted || tournament.version <= latest?.version) return;
    latest = tournament;
    onChange(tournament, standings);
  }

  async function read() {
    const tournament = await api.readTournament(id, token());
    if (tournament.version !== latest?.version) receive(tournament, await api.listStandings(id));
  }

  function listen(signal) {
    let announced;
    return readStream(`${api.tournamentPath(id)}/stream`, token(), signal, (type, data) => {
      if (type === "tournament") announced = data;
      if (type === "standings") receive(announced, data.items);
    });
  }

  return keepUp({ read, listen, ...options });
}

/** Reads once, and retries until that succeeds. */
export async function readPatiently(fetchIt, options) {
  let answer;
  await keepUp({ read: async () => (answer = await fetchIt()), isComplete: () => answer !== undefined, ...options });
  options.signal.throwIfAborted();
  return answer;
}
