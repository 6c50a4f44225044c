/** The REST API, as the guest that the cookie names. */

export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {Record<string, any>} [details] */
  constructor(code, message, details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function api(method, path, body) {
  const raw = body instanceof Blob;
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: body && !raw ? { "Content-Type": "application/json" } : {},
    body: raw ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(20_000),
  }).catch(() => null);
  if (response?.status === 204) return null;
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Refusal(
    answer?.error?.code ?? "unavailable",
    answer?.error?.message ?? "The server cannot be reached. Check your connection and try again.",
    answer?.error,
  );
}

/** @returns {Promise<import("./types.js").Guest | null>} */
export const whoami = async () => (await api("GET", "/guests/me")).guest;

/** @returns {Promise<import("./types.js").GameInfo[]>} */
export const listGames = async () => (await api("GET", "/games")).games;

/** Plain HTTP on a LAN has no `crypto.randomUUID`. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
