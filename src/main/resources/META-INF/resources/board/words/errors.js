// What went wrong, for a player. The API's `detail` is written for programmers, so the page goes by `code`.

import { Refusal } from "../client/http.js";

export const PARTNERS_ONLY =
  "This service starts games only for its partners. To play or watch here, open a link that one of them gives you.";

export const USED_INVITATION =
  "This invitation has already been used. If that was you, in another browser or a chat app, open the game there and " +
  "choose “Continue on another device”.";

const BY_CODE = {
  invalid_request: "That was not accepted. Check what you entered.",
  unauthorized: "This browser may no longer play here. The seat may have been taken on another device.",
  forbidden: "Only the organiser can do that.",
  game_not_found: "There is no such game here. Check the link.",
  group_not_found: "There is no such group of games here. Check the link.",
  challenge_not_found: "There is no such invitation here. Check the link, or ask for a new one.",
  player_not_found: "That player is no longer here.",
  game_over: "The game is over.",
  stale_ply: "The position has changed meanwhile.",
  not_started: "The game has not started yet.",
  paused: "The game is paused.",
  not_your_turn: "It is not your turn.",
  no_draw_offer: "The draw offer no longer stands.",
  no_draw_claim: "There is no draw to claim here.",
  no_takeback_offer: "The takeback is no longer asked for.",
  no_takebacks: "No move can be taken back in this game.",
  malformed_move: "That is not a move. Type one such as e4, Nf3 or O-O, with the English letters K, Q, R, B and N.",
  seat_limit_reached: "The name cannot be changed again in this game.",
  challenge_closed: "That challenge is no longer open.",
  too_many_challenges: "There are too many open challenges. Cancel one of yours, or try later.",
  too_many_games: "One of you has too many games under way.",
  rate_limited: "Too many games were started from here. Try again in a minute.",
  unavailable: "The service is busy or down. Try again in a moment.",
};

/** These speak of chess alone, and say more than the page could. */
const IN_THE_SERVICES_WORDS = [
  "illegal_move",
  "ambiguous_move",
  "promotion_required",
  "invalid_fen",
  "draw_offer_too_soon",
  "takeback_offer_too_soon",
  "nothing_to_take_back",
  "too_late_to_abort",
];

export function errorInWords(error) {
  if (!(error instanceof Refusal) || !error.code) return error.message;
  if (error.code === "invalid_fen" && error.message.includes("`")) {
    return "That position needs Chess960. Choose it under “Variant and draw rules”.";
  }
  if (IN_THE_SERVICES_WORDS.includes(error.code)) return error.message;
  return BY_CODE[error.code] ?? "The service could not do that.";
}
