/** The REST API, as the guest that the cookie names. */

import { address } from "./address.js";
import { gameAsRead } from "./reading.js";
import { known, retold, t } from "./words.js";

export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {Record<string, any>} [details] */
  constructor(code, message, details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** Why the server refused, in the reader's language. @param {{ message: string, words?: object }} error */
export const reasonOf = ({ message, words }) => (words ? retold(words) : known(message));

const BLOCKED = t(
  "This browser is blocking cookies, and your seat needs one. Allow them for this site, or open the link in another browser.",
);
const FORGOTTEN = t("This browser is no longer signed in. Reload the page to carry on.");
const UNREACHABLE = t("The server cannot be reached. Check your connection and try again.");
const MISADDRESSED = t(
  "This server is not set up for the address that you opened, so nobody can sit down here. Tell whoever runs it: its log says what to change.",
);

/** Chromium's `navigator.cookieEnabled` is true even when they are blocked, so we try one. */
function keepsCookies() {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = "thieves_probe=1; max-age=60; path=/; samesite=lax";
  return document.cookie.includes("thieves_probe=");
}

/** The server's own words for this are meant for programs. */
export const unknownGuest = () => new Refusal("unauthorized", keepsCookies() ? FORGOTTEN : BLOCKED);

const PAUSES_MS = [300, 900, 2700];
const PATIENCE_MS = 10_000;
const DOUBT_LASTS_MS = 120_000;

/** Changes that may or may not have been made. Tapping the same again is a repeat, with the same key.
 * @type {Map<string, string>} */
const inDoubt = new Map();

const enclosed = document.getElementById("answers");
enclosed?.remove();
/** The answers that came with the page. Each serves once, and none outlives a change.
 * @type {Map<string, unknown>} */
const sentAhead = new Map(Object.entries(JSON.parse(enclosed?.textContent ?? "{}")));

const isUnsettled = (/** @type {unknown} */ error) =>
  error instanceof Refusal && error.code === "unavailable";

/** A change carries a key, so it acts once however often it has to be sent.
 * @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function api(method, path, body) {
  if (method === "GET") {
    const answer = sentAhead.get(path) ?? send(method, path);
    sentAhead.delete(path);
    return answer;
  }
  sentAhead.clear();
  const change = JSON.stringify([method, path, body]);
  const key = inDoubt.get(change) ?? newId();
  inDoubt.delete(change);
  try {
    return await persist(() => send(method, path, body, key));
  } catch (error) {
    if (isUnsettled(error)) {
      inDoubt.set(change, key);
      setTimeout(() => inDoubt.get(change) === key && inDoubt.delete(change), DOUBT_LASTS_MS);
    }
    throw error;
  }
}

/** @param {() => Promise<any>} request */
async function persist(request) {
  const until = Date.now() + PATIENCE_MS;
  for (const pause of PAUSES_MS) {
    try {
      return await request();
    } catch (error) {
      if (!isUnsettled(error) || Date.now() > until) throw error;
    }
    await new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random())));
  }
  return request();
}

/** @param {string} method @param {string} path @param {object} [body] @param {string} [key] */
async function send(method, path, body, key) {
  const raw = body instanceof Blob;
  const response = await fetch(address(`/api/v1${path}`), {
    method,
    headers: {
      ...(body && !raw && { "Content-Type": "application/json" }),
      ...(key && { "Idempotency-Key": key }),
    },
    body: raw ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(20_000),
  }).catch(() => null);
  if (response?.status === 204) return null;
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.error?.code === "unauthorized") throw unknownGuest();
  if (answer?.error?.code === "bad_origin") throw new Refusal("bad_origin", MISADDRESSED);
  throw new Refusal(
    answer?.error?.code ?? "unavailable",
    answer?.error?.message ? reasonOf(answer.error) : UNREACHABLE,
    answer?.error,
  );
}

/** A guest who came for a lesson or for practice has no name yet.
 * @returns {Promise<import("./types.js").Guest | null>} */
export const anyGuest = async () => (await api("GET", "/guests/me")).guest;

/** The guest, once friends could tell who it is. */
export const whoami = () => anyGuest().then((guest) => (guest?.name ? guest : null));

/** Get a cookie, and see that it is kept. A code is not spent if it plainly will not be.
 * @param {string} path @param {object} body */
export async function signIn(path, body) {
  const session = keepsCookies() && (await api("POST", path, body));
  if (!session || !(await anyGuest())) throw new Refusal("no_cookies", BLOCKED);
  return session;
}

/** Deal a lesson or a practice game, with no name asked. @param {string} path
 * @returns {Promise<import("./types.js").Table>} */
export async function dealAlone(path) {
  if (!(await anyGuest())) await signIn("/guests/nameless", {});
  return api("POST", path, {});
}

/** @returns {Promise<import("./types.js").GameInfo[]>} */
export const listGames = async () => (await api("GET", "/games")).games.map(gameAsRead);

/** Plain HTTP on a LAN has no `crypto.randomUUID`. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
