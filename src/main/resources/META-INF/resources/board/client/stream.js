// Reads server-sent events. EventSource hides keep-alive comments, and so cannot tell a thinking opponent from a dead
// connection.

import { Refusal } from "./http.js";

/** The service sends a comment every 15 s. */
const LONGEST_SILENCE_MS = 20_000;

/** Calls `onMessage(type, data)` until the service closes the stream. Throws if it breaks or `signal` is aborted. */
export async function readStream(path, token, signal, onMessage) {
  signal.throwIfAborted();
  const connection = new AbortController();
  signal.addEventListener("abort", () => connection.abort());
  let watchdog;
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => connection.abort(), LONGEST_SILENCE_MS);
  };
  try {
    expectMore();
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(path, { headers, signal: connection.signal, cache: "no-store" });
    if (!response.ok) throw await Refusal.of(response);
    if (response.status === 204) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      expectMore();
      const messages = (unfinished + chunk.value).split("\n\n");
      unfinished = messages.pop();
      for (const message of messages) {
        const data = field(message, "data");
        if (data) onMessage(field(message, "event"), JSON.parse(data));
      }
    }
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}

const field = (message, name) =>
  message
    .split("\n")
    .filter((line) => line.startsWith(`${name}:`))
    .map((line) => line.slice(name.length + 1).trim())
    .join("\n");
