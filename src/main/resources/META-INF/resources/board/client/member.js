// Reads something that belongs to a realm, such as a profile. It uses the realm of this browser's player, or else the
// anonymous realm.

import { readPatiently } from "./follow.js";
import { myPlayer } from "./player.js";

/** Returns the `answer` of `read(token)`, and the `token` that was used. */
export function readAsMember(read, options) {
  const readWith = async (token) => ({ token, answer: await readPatiently(() => read(token), options) });
  const token = myPlayer()?.token;
  return readWith(token).catch((error) =>
    token && error.code === "unauthorized" ? readWith(null) : Promise.reject(error),
  );
}
