// A player's ratings, the history of one of them, and its games.

import { linkTo } from "../address.js";
import * as api from "../client/api.js";
import { readPatiently } from "../client/follow.js";
import { readAsMember } from "../client/member.js";
import { COLORS } from "../client/notation.js";
import { myPlayer } from "../client/player.js";
import { lineChart } from "../ui/chart.js";
import { byId, element, setText } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { attempt, showConnection } from "../ui/notice.js";
import { returnToPlace, setTitle, showScreen } from "../ui/screen.js";
import { note, table } from "../ui/table.js";
import { t } from "../words/language.js";
import { playerName } from "../words/names.js";
import { day } from "../words/time.js";
import { gameRow } from "./my-games.js";

export async function openProfile({ profile: id, pool: asked }, signal) {
  const options = { onConnection: showConnection, signal };
  const { token, answer: player } = await readAsMember((token) => api.readPlayer(id, token), options);
  const pools = Object.keys(t.pools).filter((one) => player.ratings[one]?.games > 0);
  const [mostPlayed] = [...pools].sort((a, b) => player.ratings[b].games - player.ratings[a].games);
  const pool = pools.includes(asked) ? asked : mostPlayed;
  const readBoth = () => Promise.all([pool ? api.listRatingChanges(id, token, pool) : [], api.readGamesOf(id, token)]);
  const [changes, games] = await readPatiently(readBoth, options);

  showScreen("profile");
  setTitle(playerName(player));
  setText(byId("headline"), playerName(player));
  setText(byId("subline"), t.ratings.since(day(player.createdAt)));
  byId("view").append(...(pool ? ratings(player, pools, pool, changes.reverse()) : [note(t.ratings.unrated)]));
  showGames(player, token, games);
  returnToPlace();
}

function ratings({ id, ratings: byPool }, pools, shown, changes) {
  const rating = (pool) => `${byPool[pool].rating}${byPool[pool].provisional ? "?" : ""}`;
  const score = (pool) => [byPool[pool].wins, byPool[pool].draws, byPool[pool].losses].join(" / ");
  const link = (pool) => element("a", { href: linkTo({ profile: id, pool }) }, t.pools[pool]);
  const columns = [
    { title: t.ratings.pools, kind: "wide", cell: link },
    { title: t.ratings.rating, kind: "figure strong", cell: rating },
    { title: t.ratings.score, kind: "figure", cell: score },
  ];
  return [
    table(columns, pools, { name: t.ratings.rating, rowKind: (pool) => (pool === shown ? "mine" : undefined) }),
    changes.length > 1 && history(shown, changes),
    pools.some((pool) => byPool[pool].provisional) && note(t.ratings.provisional),
  ].filter(Boolean);
}

function history(pool, changes) {
  const [first, last] = [changes[0], changes.at(-1)];
  const label = t.ratings.chart(t.pools[pool], changes.length, last.rating);
  const chart = lineChart(
    changes.map(({ rating }) => rating),
    { label, ends: [day(first.at), day(last.at)] },
  );
  return element("section", { class: "card" }, element("h2", {}, label), chart);
}

function showGames(player, token, firstPage) {
  const listing = new Listing(byId("games"));
  const more = byId("more");
  const games = [];

  function add({ items, next }) {
    games.push(...items);
    listing.show(games.map((game) => rowOf(game, player)));
    more.hidden = !next;
    more.onclick = () => attempt(more, () => api.readGamesOf(player.id, token, next).then(add));
  }
  add(firstPage);
}

/** Only the player's own profile says "You won". */
function rowOf(game, player) {
  const side = COLORS.find((color) => game[color].player === player.id);
  return gameRow({ game, side, isOwn: player.id === myPlayer()?.id });
}
