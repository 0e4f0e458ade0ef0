// One round's boards. The organiser enters results here, and previews the next round.

import { linkTo } from "../address.js";
import * as api from "../client/api.js";
import { wasRefused } from "../client/http.js";
import { askChoice } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { actionButton } from "../ui/notice.js";
import { note, table, tabs } from "../ui/table.js";
import { errorInWords } from "../words/errors.js";
import { t } from "../words/language.js";
import { points, resultInFigures } from "../words/numbers.js";
import { nextRound } from "./desk.js";

const RESULTS = ["1-0", "1/2-1/2", "0-1", "+-", "--", "-+", "0-0"];

/** An arena may have 50,000 games. */
const MOST_ARENA_GAMES = 200;

/** A board's result, by how it went for White and for Black. */
const BY_SCORES = {
  "win loss": "1-0",
  "draw draw": "1/2-1/2",
  "loss win": "0-1",
  "loss loss": "0-0",
  "forfeit_win forfeit_loss": "+-",
  "forfeit_loss forfeit_win": "-+",
  "forfeit_loss forfeit_loss": "--",
};

/** An engine match may have thousands of rounds, so the tabs show those near the chosen one. */
const NEARBY_ROUNDS = 25;

export async function pairingsView(state) {
  const { tournament, organiser, address } = state;
  const asked = Number(address.round);
  if (organiser && asked === nextRound(tournament)) return preview(state, asked);
  if (tournament.round === 0) return [note(t.tournament.noRound)];
  if (tournament.system === "arena") return arenaGames(state);

  const number = Number.isInteger(asked) && asked >= 1 && asked <= tournament.round ? asked : tournament.round;
  const round = await api.readRound(tournament.id, number);
  const wall = round.groupId && element("a", { href: linkTo({ group: round.groupId }) }, t.tournament.wall);
  return [tournament.round > 1 && roundTabs(tournament, number), heading(round, wall), ...sheet(round, state, true)];
}

/**
 * An arena starts a round whenever it pairs a few games, so its games are shown as one list, with the active ones
 * first.
 */
async function arenaGames(state) {
  const rows = await api.listStandings(state.tournament.id);
  const cells = rows.flatMap(({ entrant, rounds }) => rounds.map((cell) => ({ entrant, ...cell })));
  const blacksScores = new Map(
    cells.filter(({ color }) => color === "black").map(({ gameId, result }) => [gameId, result]),
  );
  const boards = cells
    .filter(({ color }) => color === "white")
    .map(({ entrant: white, opponent: black, round, board, gameId, result }) => {
      return {
        round,
        board,
        white,
        black,
        gameId,
        result: BY_SCORES[`${result} ${blacksScores.get(gameId)}`],
        log: [],
      };
    })
    .sort((a, b) => Boolean(a.result) - Boolean(b.result) || b.round - a.round || a.board - b.board);
  return [
    ...sheet({ boards: boards.slice(0, MOST_ARENA_GAMES), byes: [] }, state, true),
    boards.length > MOST_ARENA_GAMES && note(t.tournament.latest(MOST_ARENA_GAMES)),
  ];
}

async function preview(state, number) {
  try {
    const round = await api.previewRound(state.tournament.id, state.organiser, number);
    return [heading(round), note(t.organiser.previewNote), ...sheet(round, state, false)];
  } catch (error) {
    if (!wasRefused(error)) throw error;
    return [note(errorInWords(error))];
  }
}

const heading = ({ number }, link) =>
  element("div", { class: "heading" }, element("h3", {}, t.tournament.round(number)), link);

function roundTabs({ id, round: last }, chosen) {
  const links = Array.from({ length: last }, (_, index) => index + 1)
    .filter((round) => Math.abs(round - chosen) <= NEARBY_ROUNDS)
    .map((round) => ({
      label: String(round),
      href: linkTo({ tournament: id, view: "pairings", round }),
      current: round === chosen,
    }));
  return tabs(t.organiser.byeRound, links);
}

function sheet(round, state, hasBegun) {
  const { me, nameOf } = state;
  const boards = round.boards.map((board) => ({ round: round.number, ...board }));
  const number = (board) => (round.number ? String(board.board) : `${board.round}.${board.board}`);
  const side = (color) => ({
    title: t.sides[color],
    kind: "half",
    cell: (board) => element("bdi", {}, nameOf(board[color])),
  });
  const columns = [
    {
      title: t.columns.board,
      kind: "figure",
      cell: (board) => gameLink(board, number(board)) ?? number(board),
    },
    side("white"),
    hasBegun && { title: t.columns.result, kind: "result", cell: (board) => resultCell(board, state) },
    side("black"),
  ];
  const rowKind = ({ white, black }) => (white === me || black === me ? "mine" : undefined);
  const byes = round.byes.map(
    ({ entrant, points: given }) => nameOf(entrant) + (given > 0 ? ` (${points(given)})` : ""),
  );
  return [
    table(columns, boards, { name: t.tournament.pairings, rowKind }),

    byes.length > 0 && note(t.tournament.byes(byes.join(", "))),
  ];
}

const gameLink = ({ gameId }, label) => gameId && element("a", { href: linkTo({ game: gameId }) }, label);

function resultCell(board, state) {
  const figures = board.result && resultInFigures(board.result);
  const corrected = board.log.some(({ previous }) => previous) && element("small", {}, t.tournament.corrected);
  if (!state.organiser) return element("div", {}, gameLink(board, figures ?? t.tournament.watch) ?? figures, corrected);

  const key = `result-${board.round}-${board.board}`;
  const attributes = {
    "aria-label": t.organiser.resultOf(board.board),
    "data-key": key,
    class: figures ? undefined : "blank",
  };
  return element(
    "div",
    {},
    actionButton(figures ?? t.organiser.enter, () => enter(board, state), attributes),
    corrected,
  );
}

async function enter({ round, board, white, black, gameId, result: present }, { tournament, organiser, nameOf }) {
  const options = RESULTS.map((result) => [result, resultInFigures(result)]);
  const notes = [gameId && !present && t.organiser.endsGame, t.organiser.forfeitKey];
  const result = await askChoice(`${nameOf(white)} – ${nameOf(black)}`, options, { notes });
  if (result) await api.enterResult(tournament.id, organiser, { round, board, result });
}
