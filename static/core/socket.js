/** A table's socket: it notices its own death, comes back, and sends each move until it is settled. */

import { takeOver } from "../ahead.js";
import { address, socketAddress } from "./address.js";
import { newId, reasonOf } from "./api.js";
import { thisTab } from "./storage.js";
import { t } from "./words.js";

const PING_AFTER_MS = 3000;
const DEAD_AFTER_MS = 4500;
/** An open socket is in the server's line, and a new one would start again at its end. */
const IN_LINE_FOR_MS = 30_000;
const PROBE_MS = 2000;
const LONGEST_PAUSE_MS = 4000;
const BLOCKED_AFTER = 3;
const FINAL = new Set([4401, 4403, 4404]);

const BUSY = t("The server is busy. You are in line, and will be let in shortly.");
const BLOCKED = t(
  "The server answers, but something on the way is blocking its live connection (a WebSocket). Try another network, or tell whoever runs the server. We keep trying.",
);

export class TableSocket {
  online = false;
  /** Why it is offline, if there is more to say than that it keeps trying. */
  hindrance = "";
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #askedAt = 0;
  #retryAt = 0;
  #failures = 0;
  /** How many sockets have been tried since one was heard from, or since the server was away. */
  #blocked = 0;
  /** The question to `/healthz`, while it is out. @type {AbortController | null} */
  #probe = null;
  #ended = false;
  #unattended = false;
  #listening = new AbortController();

  /**
   * @param {string} tableId
   * @param {boolean} watching Connects as a spectator, whoever this browser's guest is.
   * @param {(message: any) => void} receive Also gets `offline`, and `refused` when it is final.
   */
  constructor(tableId, watching, receive) {
    this.tableId = tableId;
    this.watching = watching;
    this.path = `/api/v1/tables/${tableId}/ws${watching ? "?watch=true" : ""}`;
    this.receive = receive;
    const { signal } = this.#listening;
    const checking = setInterval(() => this.#check(), 500);
    const wake = () => this.#wake();
    signal.onabort = () => clearInterval(checking);
    for (const event of ["online", "pageshow", "focus"]) addEventListener(event, wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    document.addEventListener("visibilitychange", () => this.#sayIfLooking(), { signal });
    this.reconnect();
  }

  close() {
    this.#listening.abort();
    this.#drop();
  }

  /** The move that has not been acknowledged yet. It outlives a reload. @returns {any} */
  get pending() {
    return this.watching ? null : thisTab.get(`move:${this.tableId}`, null);
  }

  set pending(move) {
    thisTab.set(`move:${this.tableId}`, move);
  }

  /** @param {string} prompt @param {import("./types.js").Answer} answer */
  act(prompt, answer) {
    this.pending = { type: "act", id: newId(), prompt, answer };
    this.#sendPending();
  }

  /** @param {object} message */
  send(message) {
    // The server reads nothing from a socket in its line, and would take the backlog for death.
    if (this.online && this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(message));
  }

  reconnect() {
    this.#drop();
    this.#ended = false;
    const { socket, heard } = takeOver(socketAddress(this.path));
    /** @type {any} */
    let latest;
    this.#socket = socket;
    this.#askedAt = Date.now();
    this.#blocked++;
    socket.onopen = () => {
      this.#askedAt = Date.now();
    };
    socket.onmessage = ({ data }) => {
      latest = JSON.parse(data);
      this.#hear(latest);
    };
    queueMicrotask(() => {
      for (const message of heard) socket.onmessage?.(message);
    });
    socket.onclose = ({ code }) => {
      this.#ended = FINAL.has(code);
      if (this.#ended) this.receive({ ...latest, type: "refused" });
      if (code === 4429) this.hindrance = reasonOf(latest);
      this.#lose();
    };
  }

  /** @param {any} message */
  #hear(message) {
    this.#heardAt = Date.now();
    this.#askedAt = this.#blocked = 0;
    this.hindrance = "";
    if (message.type === "snapshot") {
      this.online = true;
      this.#failures = 0;
      if (document.hidden || this.#unattended) this.#sayIfLooking();
      this.#sendPending();
    } else if (["ack", "error"].includes(message.type) && message.id === this.pending?.id) {
      if (message.code === "unavailable") setTimeout(() => this.#sendPending(), 1000);
      else this.pending = null;
    }
    this.receive(message);
  }

  /** The page is on a screen that nobody seems to be in front of. @param {boolean} unattended */
  setUnattended(unattended) {
    if (unattended === this.#unattended) return;
    this.#unattended = unattended;
    this.#sayIfLooking();
  }

  /** The server sends no alert about a table that is in sight. */
  #sayIfLooking() {
    this.send({ type: "looking", on: !document.hidden && !this.#unattended });
  }

  #sendPending() {
    if (this.pending) this.send(this.pending);
  }

  // Death is an unanswered ping, not a long silence: a background tab's timers are slow.
  #check() {
    const now = Date.now();
    if (this.#ended) return;
    if (!this.#socket) {
      if (now >= this.#retryAt && !this.#probe) this.#retry();
    } else if (!this.online && this.#askedAt && this.#socket.readyState === WebSocket.OPEN) {
      if (now - this.#askedAt > IN_LINE_FOR_MS) this.#lose();
      else if (now - this.#askedAt > DEAD_AFTER_MS && !this.hindrance) this.#explain(BUSY);
    } else if (this.#askedAt) {
      if (now - this.#askedAt > DEAD_AFTER_MS * (this.online ? 1 : 2)) this.#lose();
    } else if (now - this.#heardAt > PING_AFTER_MS) {
      this.#askedAt = now;
      this.send({ type: "ping" });
    }
  }

  // Firefox holds each socket back for longer after each that failed, up to a minute.
  async #retry() {
    const probe = new AbortController();
    const timer = setTimeout(() => probe.abort(), PROBE_MS);
    this.#probe = probe;
    const answer = await fetch(address("/healthz"), { signal: probe.signal }).catch(() => null);
    clearTimeout(timer);
    if (this.#probe !== probe) return;
    // A proxy may keep `/healthz` to itself, so a 4xx is an answer too.
    if (!answer || answer.status >= 500) {
      this.#blocked = 0;
      this.hindrance = "";
      // Silence proves nothing: the browser may have asked over a connection that died with ours.
      if (!probe.signal.aborted) return this.#lose();
    }
    if (this.#blocked >= BLOCKED_AFTER && this.hindrance !== BLOCKED) {
      this.#explain(BLOCKED);
      fetch(address(this.path)).catch(() => null); // The server logs what its operator must set.
    }
    this.reconnect();
  }

  /** @param {string} hindrance */
  #explain(hindrance) {
    this.hindrance = hindrance;
    this.receive({ type: "offline" });
  }

  #wake() {
    this.#retryAt = 0;
    this.#check();
  }

  #lose() {
    this.#drop();
    if (this.hindrance === BUSY) this.hindrance = "";
    const longest = LONGEST_PAUSE_MS * (this.hindrance ? 4 : 1);
    const backoff = Math.min(longest, 250 * 2 ** this.#failures++);
    this.#retryAt = Date.now() + backoff * (0.5 + Math.random() / 2);
    this.receive({ type: "offline" });
  }

  #drop() {
    const deaf = { onopen: null, onmessage: null, onclose: null };
    if (this.#socket) Object.assign(this.#socket, deaf).close();
    this.#probe?.abort();
    this.#socket = this.#probe = null;
    this.online = false;
  }
}
