// The page's address. All of it is in the fragment, which a browser sends to no server.
//   #game=ID               watch
//   #game=ID&as=white      play a seat that this browser holds: white, black or both; any other word finds the seat
//   #game=ID&invite=TOKEN  be offered the token's seat, and take it from whoever else knows the token
//   #game=ID&seat=TOKEN    play with the token, which goes on working elsewhere
//   #challenge=ID          accept a challenge, or wait for one's own
//   #player=TOKEN          become that player on this device too, and go on to any &game=ID
//   #seats=TOKEN:ID,…      take over these games' seats too; also &organising= and &entered=, for tournaments
//   #group=ID              watch all games of a group
//   #tournament=ID         follow a tournament, at any &view= and &round=; the id "new" makes one
//   #tournament=ID&organiser=TOKEN, #tournament=ID&entrant=TOKEN   run it, or play in it
//   #profile=ID            a player's ratings and games, at any &pool=
//   #leaderboard=POOL      the best players; with &of=bots, the best bots
//   #rules                 how to play

/** Punctuation that a link may pick up from the sentence around it. */
const PUNCTUATION = /[\s.,;:!?*)\]}>'"»”’…]+$/u;

export const isToken = (text) => /^[\w.~-]+$/.test(text);

/**
 * A seat's token may itself end in a full stop, so `invite` and `seat` are lists of the tokens that the link could
 * mean.
 */
export function readAddress() {
  const fields = [...new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"))];
  return Object.fromEntries(
    fields.map(([name, written]) => {
      const value = written.replace(PUNCTUATION, "");
      if (name !== "invite" && name !== "seat") return [name, value];
      return [name, [...new Set([value, written])].filter(isToken)];
    }),
  );
}

export const linkTo = (fields) => new URL(`#${new URLSearchParams(fields)}`, location.href).href;

/** Changes the URL without redrawing the screen. */
export const replaceAddress = (fields) => history.replaceState(null, "", linkTo(fields));

export const goTo = (fields) => location.assign(linkTo(fields));

/** Navigates, and replaces the current history entry so that Back does not return to it. */
export const passOnTo = (fields) => location.replace(linkTo(fields));
