// The routes that the page uses. Each call carries what makes a repeat of it harmless.

import { send } from "./http.js";

/** Paths are relative, so that the page also works behind a proxy's prefix. */
const under = (collection) => (id) => `v1/${collection}/${encodeURIComponent(id)}`;
export const gamePath = under("games");
export const groupPath = under("groups");
const challengePath = under("challenges");
const playerPath = under("players");

/** 192 random bits, as a seat token or an idempotency key. `crypto.randomUUID` is missing on plain HTTP. */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Somebody is waiting at a form, so these give up sooner than a move does. */
const submit = (method, path, request) => send(method, path, { ...request, patienceMs: 10_000 });

const create = (path, body, token) =>
  submit("POST", path, { token, body, headers: { "Idempotency-Key": newSecret() } });

/** Tries once: whoever reads has a loop of its own. */
const read = (path, token, limits) => send("GET", path, { token, patienceMs: 0, ...limits });

const list = async (path, token, limits) => (await read(path, token, limits)).items;

// Games

export const createGame = (settings) => create("v1/games", settings);

export const readGame = (id, token) => read(gamePath(id), token);

export const readEvents = (id, token, after) => list(`${gamePath(id)}/events?after=${after}`, token);

export const readGroup = (id) => list(groupPath(id), null, { attemptMs: 30_000 });

/** Replaces `bearer` with `token`. A repeat succeeds because `token` then holds the seat. */
export const takeSeat = (id, { bearer, token, name }) =>
  send("POST", `${gamePath(id)}/seat`, { token: bearer, body: { token, name } });

/** `game` is as the player saw it, so neither a repeat nor a late arrival can land in another position. */
const sendAsSeen = (game, token, route, fields) =>
  send("POST", `${gamePath(game.id)}/${route}`, {
    token,
    body: { ...fields, expectedPly: game.ply, seenVersion: game.version },
  });

export const playMove = (game, token, move) => sendAsSeen(game, token, "moves", { move });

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
