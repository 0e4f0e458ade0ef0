// Sends one request to the API, and retries until its outcome is known.

/** A service in trouble answers 503 within 5 s, so a longer silence means that the connection has failed. */
const ATTEMPT_MS = 6_000;
const LONGEST_PAUSE_MS = 3_000;

/**
 * An error response. `code` and `why` give the reason, and `message` gives it in English. A 409 or 422 also has the
 * `game`.
 */
export class Refusal extends Error {
  constructor(response, problem) {
    super(problem.detail);
    this.status = response.status;
    this.retryAfterMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
    this.code = problem.code;
    this.why = problem.why;
    this.game = problem.game;
  }

  static async of(response) {
    // A proxy's error page is not JSON.
    return new Refusal(response, await response.json().catch(() => ({})));
  }
}

/** No response came, so the request may or may not have been applied. */
export class Unreachable extends Error {}

/** The requests that are waiting unusually long, or are being sent again. It fires "change". */
export const overdue = Object.assign(new EventTarget(), { requests: new Set() });

function setOverdue(request, isOverdue) {
  overdue.requests[isOverdue ? "add" : "delete"](request);
  overdue.dispatchEvent(new Event("change"));
}

/** Whether a retry would get the same response. After any other error, the request may or may not have been applied. */
const isFinal = (error) => error instanceof Refusal && error.status <= 500;

/** Whether the service itself refused the request, which then changed nothing. A proxy's refusal has no code. */
export const wasRefused = (error) => error instanceof Refusal && error.code !== undefined && error.status < 500;

/** Whether the same request may succeed later, when the service is reachable and not overloaded. */
export const isPassing = (error) => error instanceof Unreachable || (error instanceof Refusal && !isFinal(error));

/** A handler for `catch` that turns a refusal with this code into null. */
export const ignoring = (code) => (error) => (error.code === code ? null : Promise.reject(error));

/** Ends early if `signal` is aborted. */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Backs off exponentially, with jitter so that a restarted service does not get all its clients back at once. */
export function pauseAfter(failures, error, signal) {
  const pause = Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return sleep(Math.max(pause, error?.retryAfterMs ?? 0), signal);
}

/**
 * Use this only for requests that are safe to retry. Returns the response's JSON, or throws `Refusal` or `Unreachable`.
 */
export async function send(method, path, options = {}) {
  const { token, headers, body, signal, keepalive, attemptMs = ATTEMPT_MS, patienceMs = 120_000 } = options;
  const giveUpAt = performance.now() + patienceMs;
  const request = {
    method,
    headers: {
      ...headers,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    cache: "no-store",
    keepalive,
  };
  const late = patienceMs > 0 && setTimeout(setOverdue, attemptMs / 3, request, true);
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await tryOnce(path, request, attemptMs, signal);
      } catch (error) {
        if (isFinal(error)) throw error;
        if (performance.now() >= giveUpAt) throw error instanceof Refusal ? error : new Unreachable();
        await pauseAfter(failures, error);
      }
    }
  } finally {
    clearTimeout(late);
    setOverdue(request, false);
  }
}

async function tryOnce(path, request, attemptMs, signal) {
  const attempt = new AbortController();
  sleep(attemptMs, signal).then(() => attempt.abort());
  const response = await fetch(path, { ...request, signal: attempt.signal });
  if (!response.ok) throw await Refusal.of(response);
  return response.status === 204 ? null : response.json();
}
