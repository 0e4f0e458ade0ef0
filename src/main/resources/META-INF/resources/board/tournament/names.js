// Reads a list of players as people paste it: from a mail, a numbered list or a spreadsheet's columns.

import { t } from "../words/language.js";

/** The most entrants that the API accepts with a new tournament. */
const MOST = 500;
const LONGEST_NAME = 100;
const HIGHEST_RATING = 4000;

const NUMBER_OR_BULLET = /^(\d{1,4}([.)]\s*|\t)|[-*•–]\s+)/;
const RATING = /(^|[\s,;(]+)(\d{3,4}|0)\)?$/;
const INVISIBLE = /[\u200b\ufeff]/g;

/** Returns each player's `name`, `rating` and `line`. Throws an error that names a bad line or a duplicate name. */
export function readPlayers(text, takenNames = []) {
  const players = text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line, index) => ({ line, number: index + 1, tidy: line.replace(INVISIBLE, "").normalize().trim() }))
    .filter(({ tidy }) => tidy)
    .map(readLine);
  if (players.length > MOST) throw new Error(t.organiser.tooMany(MOST));

  const seen = new Set(takenNames.map((name) => name?.toLowerCase()));
  for (const { name } of players) {
    if (seen.has(name.toLowerCase())) throw new Error(t.organiser.twice(name));
    seen.add(name.toLowerCase());
  }
  return players;
}

function readLine({ line, number, tidy }) {
  const entry = tidy.replace(NUMBER_OR_BULLET, "").replace(/[\s,;]+$/, "");
  const rating = Number(entry.match(RATING)?.[2] ?? 0);
  const name = entry
    .replace(RATING, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^"(.*)"$/, "$1");
  if (!name) throw new Error(t.organiser.noName(number));
  if ([...name].length > LONGEST_NAME) throw new Error(t.organiser.longName(number));
  if (rating > HIGHEST_RATING) throw new Error(t.organiser.badRating(number));
  return { name, rating: rating || null, line };
}
