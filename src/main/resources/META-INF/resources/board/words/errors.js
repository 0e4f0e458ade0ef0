// Describes an error to a player. The API's `detail` is English and written for programmers, so the page uses `code`.

import { Refusal, Unreachable } from "../client/http.js";
import { t } from "./language.js";

/** Any other error is the page's own, and its message is already translated. */
export function errorInWords(error) {
  if (error instanceof Unreachable) return t.trouble.unreachable;
  if (!(error instanceof Refusal)) return error.message;
  if (!error.code) return t.trouble.status(error.status);
  if (error.code === "invalid_fen") {
    // Only the detail says what is wrong with a position. It names an API field only when it asks for `variant`.
    return error.message.includes("`") ? t.trouble.needsChess960 : t.trouble.badPosition(error.message);
  }
  return [t.errors[error.code] ?? t.trouble.unknown, t.illegal[error.why]].filter(Boolean).join(" ");
}
