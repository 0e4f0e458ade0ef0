// All boards of a group, live from one stream.

import { linkTo } from "../address.js";
import { groupPath } from "../client/api.js";
import { ServerClock, startsLater } from "../client/clock.js";
import { followGroup, isOlder } from "../client/follow.js";
import { COLORS, squaresOf } from "../client/notation.js";
import { awaitBoard } from "../tournament/board-call.js";
import { showClock } from "../ui/clockface.js";
import { diagram } from "../ui/diagram.js";
import { byId, copyOf, every, setChildren, setText } from "../ui/dom.js";
import { showConnection } from "../ui/notice.js";
import { returnToPlace, setTitle, showScreen } from "../ui/screen.js";
import { ending } from "../words/endings.js";
import { t } from "../words/language.js";
import { pairing, sideName } from "../words/names.js";
import { moment } from "../words/time.js";

const TICK_MS = 200;

/** The stream does not report deleted games, so a wall with finished games is read again from time to time. */
const REREAD_MS = 15_000;

const POINTS = { "1-0": ["1", "0"], "0-1": ["0", "1"], "1/2-1/2": ["½", "½"], "*": ["–", "–"] };

/** Smaller boards would be unreadable, so below this width the wall scrolls instead. */
const NARROWEST_PX = 150;
const WIDEST_PX = 560;

/** A tile's height relative to its width, and the gap in pixels. They must match wall.css. */
const TILE_HEIGHT = 1.34;
const GAP_PX = 12;

/** A longer name gets two smaller lines. */
const ONE_LINE_CHARACTERS = 12;

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

export async function openWall({ group }, signal) {
  const clock = new ServerClock();
  /** By id, each `{ game, tile }`. */
  const boards = new Map();
  let readAt = 0;

  function accept(game) {
    clock.observe(game);
    const board = boards.get(game.id) ?? { tile: copyOf("tile").firstElementChild };
    if (!isOlder(game, board.game)) boards.set(game.id, showTile(Object.assign(board, { game }), clock));
  }

  function onAll(games) {
    const isFirst = !byId("wall");
    if (isFirst) showScreen("wall");
    readAt = performance.now();
    byId("pgn").setAttribute("aria-label", t.page.download("PGN"));
    Object.assign(byId("pgn"), { href: `${groupPath(group)}/pgn`, download: `skak-${group}.pgn` });
    const present = new Set(games.map(({ id }) => id));
    for (const id of boards.keys()) if (!present.has(id)) boards.delete(id);
    games.forEach(accept);
    arrange([...boards.values()]);
    if (isFirst) returnToPlace();
    if (isFirst && games[0]?.tournament) awaitBoard(games[0].tournament, signal);
  }

  function onGame(game) {
    const before = boards.get(game.id)?.game;
    accept(game);
    if (before?.status !== game.status || placeOf(before) !== placeOf(game)) arrange([...boards.values()]);
  }

  function onConnection(connected) {
    showConnection(connected);
    clock.hold(!connected);
  }

  every(TICK_MS, signal, () => boards.forEach((board) => board.game.clock.deadline && showClocks(board, clock)));
  addEventListener("resize", () => boards.size > 0 && fit(boards.size), { signal });
  const needsCheck = () =>
    performance.now() - readAt > REREAD_MS && !document.hidden && [...boards.values()].some(({ game }) => game.outcome);
  await followGroup(group, { onAll, onGame, needsCheck, onConnection, signal });
}

const placeOf = ({ tags, createdAt }) => `${tags.Round ?? ""} ${tags.Board ?? ""} ${createdAt}`;

/** Sorts by round and board if the organiser has tagged those, and otherwise by creation. */
function arrange(boards) {
  boards.sort((a, b) => byNumber(placeOf(a.game), placeOf(b.game)));
  setChildren(
    byId("wall"),
    boards.map(({ tile }) => tile),
  );

  // If all boards share a round, it goes in the heading. Otherwise it goes before each board's number.
  const { tags = {}, tournament } = boards[0]?.game ?? {};
  const round = boards.every(({ game }) => game.tags.Round === tags.Round) && tags.Round;
  boards.forEach(({ game, tile }, index) => {
    const number = [!round && game.tags.Round, game.tags.Board ?? index + 1].filter(Boolean).join(".");
    setText(tile.querySelector(".number"), number);
  });
  Object.assign(byId("tournament-link"), { hidden: !tournament, href: linkTo({ tournament }) });

  const event = tags.Event ?? t.wall.title;
  const playing = boards.filter(({ game }) => !game.outcome).length;
  setText(byId("headline"), event);
  setText(
    byId("subline"),
    [round && t.tournament.round(round), t.wall.playing(playing, boards.length)].filter(Boolean).join(" · "),
  );
  setTitle(event);
  fit(boards.length);
}

/** Makes the tiles as wide as possible while all still fit on the screen. */
function fit(count) {
  const wall = byId("wall");
  const room = { width: wall.clientWidth, height: innerHeight - wall.offsetTop - GAP_PX };
  const share = (length, parts) => (length - GAP_PX * (parts - 1)) / parts;
  const widths = Array.from({ length: count }, (_, index) =>
    Math.min(share(room.width, index + 1), share(room.height, Math.ceil(count / (index + 1))) / TILE_HEIGHT),
  );
  const scrolling = share(room.width, Math.max(1, Math.floor((room.width + GAP_PX) / (NARROWEST_PX + GAP_PX))));
  const best = Math.max(...widths);
  wall.style.setProperty("--tile", `${Math.floor(best < NARROWEST_PX ? scrolling : Math.min(best, WIDEST_PX))}px`);
}

function showTile(board, clock) {
  const { game, tile } = board;
  const link = tile.querySelector("a");
  link.href = linkTo({ game: game.id });
  link.title = `${pairing(game)}. ${state(game)}`;
  link.setAttribute("aria-label", link.title);
  tile.classList.toggle("over", game.outcome !== null);
  if (tile.dataset.fen !== game.fen) {
    tile.dataset.fen = game.fen;
    tile
      .querySelector(".thumbnail")
      .replaceChildren(diagram(game.fen, { marked: squaresOf(game.lastMove, game.variant) }));
  }
  setText(tile.querySelector(".banner"), banner(game));
  COLORS.forEach((color, index) => {
    const name = tile.querySelector(`.${color} .name`);
    setText(name, sideName(game, color));
    name.classList.toggle("long", name.textContent.length > ONE_LINE_CHARACTERS);
    setText(tile.querySelector(`.${color} .points`), POINTS[game.outcome?.result]?.[index] ?? "");
  });
  showClocks(board, clock);
  return board;
}

function showClocks({ game, tile }, clock) {
  for (const color of COLORS) showClock(tile.querySelector(`.${color}`), game, color, clock);
}

const state = (game) => (game.outcome ? ending(game).join(". ") : `${banner(game) || t.status.toMove(game.turn)}.`);

function banner(game) {
  if (game.outcome) return game.outcome.result === "*" ? t.wall.aborted : "";
  if (game.clock.paused) return t.home.paused;
  return startsLater(game) ? t.status.starts(moment(game.timeControl.startAt)) : "";
}
