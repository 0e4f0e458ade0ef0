// The API routes that the page uses. Each call includes what makes it safe to retry.

import { send } from "./http.js";

/** Paths are relative, so that the page also works behind a proxy's prefix. */
const under = (collection) => (id) => `v1/${collection}/${encodeURIComponent(id)}`;
export const gamePath = under("games");
export const groupPath = under("groups");
export const tournamentPath = under("tournaments");
const challengePath = under("challenges");
const playerPath = under("players");

/** 192 random bits, as a seat token or an idempotency key. `crypto.randomUUID` is missing on plain HTTP. */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** A user is waiting at a form, so these requests give up sooner than a move does. */
const submit = (method, path, request) => send(method, path, { ...request, patienceMs: 10_000 });

const create = (path, body, token) =>
  submit("POST", path, { token, body, headers: { "Idempotency-Key": newSecret() } });

/** Tries only once, because every reader has its own retry loop. */
const read = (path, token, limits) => send("GET", path, { token, patienceMs: 0, ...limits });

const list = async (path, token, limits) => (await read(path, token, limits)).items;

// Games

export const createGame = (settings) => create("v1/games", settings);

export const readGame = (id, token) => read(gamePath(id), token);

export const readEvents = (id, token, after) => list(`${gamePath(id)}/events?after=${after}`, token);

export const readGroup = (id) => list(groupPath(id), null, { attemptMs: 30_000 });

/** Replaces the token `bearer` with `token`. A retry succeeds because `token` then holds the seat. */
export const takeSeat = (id, { bearer, token, name }) =>
  send("POST", `${gamePath(id)}/seat`, { token: bearer, body: { token, name }, patienceMs: Infinity });

export const renameSeat = (id, token, name) => submit("PATCH", `${gamePath(id)}/seat`, { token, body: { name } });

/**
 * Sends the ply and version of `game` as the player saw it, so that a retried or delayed request cannot apply to
 * another position.
 */
const sendAsSeen = (game, token, route, fields, limits) =>
  send("POST", `${gamePath(game.id)}/${route}`, {
    token,
    body: { ...fields, expectedPly: game.ply, seenVersion: game.version },
    ...limits,
  });

/** A move is retried for as long as the service is down. A typed move has the `notation` of its piece letters. */
export const playMove = (game, token, { move, notation }) =>
  sendAsSeen(game, token, "moves", { move, notation }, { patienceMs: Infinity });

/** `step` is "offer", "accept", "decline" or "claim". */
export const draw = (game, token, step) => sendAsSeen(game, token, `draw/${step}`);

/** `step` is "offer", "accept" or "decline". */
export const takeback = (game, token, step) => sendAsSeen(game, token, `takeback/${step}`);

export const resign = (game, token) => send("POST", `${gamePath(game.id)}/resign`, { token });

export const abort = (game, token) => send("POST", `${gamePath(game.id)}/abort`, { token });

// Players

export const createPlayer = (name) => create("v1/players", { name });

export const readMe = (token) => read("v1/me", token);

export const readPlayer = (id, token) => read(playerPath(id), token);

export const renamePlayer = ({ id, token }, name) => submit("PATCH", playerPath(id), { token, body: { name } });

export const listMyGames = (token, status, limit) => list(`v1/me/games?status=${status}&limit=${limit}`, token);

export const listBots = (token) => list("v1/players?online=true&bot=true", token);

export const readGamesOf = (id, token, cursor) =>
  read(`${playerPath(id)}/games?${new URLSearchParams({ limit: 20, ...(cursor && { cursor }) })}`, token);

// Ratings

export const listRatingChanges = (id, token, pool) => list(`${playerPath(id)}/ratings/${pool}?limit=200`, token);

export const readLeaderboard = (pool, bot, token, cursor) =>
  read(`v1/leaderboards/${pool}?${new URLSearchParams({ bot, limit: 50, ...(cursor && { cursor }) })}`, token);

// Challenges

export const createChallenge = (token, terms) => create("v1/challenges", terms, token);

export const readChallenge = (id, token) => read(challengePath(id), token);

export const awaitChallenge = (id, token, signal) =>
  read(`${challengePath(id)}?waitMs=15000`, token, { attemptMs: 20_000, signal });

/** `step` is "accept", "decline" or "cancel". It is sent even as the tab closes. */
export const closeChallenge = (id, token, step) =>
  submit("POST", `${challengePath(id)}/${step}`, { token, keepalive: true });

export const listMyChallenges = (token) => list("v1/challenges?limit=200", token);

export const listSeeks = (token) => list("v1/challenges?open=true&limit=20", token);

// Tournaments

/** Pairing a large round may take the service 15 s. */
const PAIRING = { attemptMs: 20_000 };

export const createTournament = (settings) => create("v1/tournaments", settings);

export const readTournament = (id, token) => read(tournamentPath(id), token);

export const listTournaments = (token) => list("v1/tournaments?limit=10", token);

export const changeTournament = (id, token, body) => submit("PATCH", tournamentPath(id), { token, body });

/** `step` is "finish" or "cancel". */
export const endTournament = (id, token, step) => submit("POST", `${tournamentPath(id)}/${step}`, { token });

export const deleteTournament = (id, token) => submit("DELETE", tournamentPath(id), { token });

export const listStandings = (id) => list(`${tournamentPath(id)}/standings`, null, { attemptMs: 30_000 });

export const listEntrants = (id, token) => list(`${tournamentPath(id)}/entrants`, token);

/** With a player's token and no fields, it enters that player. */
export const addEntrant = (id, token, fields) => create(`${tournamentPath(id)}/entrants`, fields, token);

export const changeEntrant = (id, token, entrant, body) =>
  submit("PATCH", `${tournamentPath(id)}/entrants/${entrant}`, { token, body });

export const readRound = (id, number) => read(`${tournamentPath(id)}/rounds/${number}`);

export const previewRound = (id, token, number) =>
  submit("POST", `${tournamentPath(id)}/rounds?preview=true`, { token, body: { number }, ...PAIRING });

export const startRound = (id, token, number) =>
  submit("POST", `${tournamentPath(id)}/rounds`, { token, body: { number }, ...PAIRING });

export const enterResult = (id, token, { round, board, result }) =>
  submit("PUT", `${tournamentPath(id)}/rounds/${round}/boards/${board}/result`, { token, body: { result } });
