/** A table's socket: it notices its own death, comes back, and sends each move until it is settled. */

import { socketAddress } from "./address.js";
import { newId } from "./api.js";
import { thisTab } from "./storage.js";

const PING_AFTER_MS = 3000;
const DEAD_AFTER_MS = 4500;
const FINAL = new Set([4401, 4403, 4404]);

export class TableSocket {
  online = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #askedAt = 0;
  #retryAt = 0;
  #failures = 0;
  #ended = false;
  #listening = new AbortController();

  /**
   * @param {string} tableId
   * @param {boolean} watching Connects as a spectator, whoever this browser's guest is.
   * @param {(message: any) => void} receive Also gets `offline`, and `refused` when it is final.
   */
  constructor(tableId, watching, receive) {
    this.tableId = tableId;
    this.watching = watching;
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
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  reconnect() {
    this.#drop();
    this.#ended = false;
    const path = `/api/v1/tables/${this.tableId}/ws${this.watching ? "?watch=true" : ""}`;
    const socket = new WebSocket(socketAddress(path));
    /** @type {any} */
    let latest;
    this.#socket = socket;
    this.#askedAt = Date.now();
    socket.onmessage = ({ data }) => {
      latest = JSON.parse(data);
      this.#hear(latest);
    };
    socket.onclose = ({ code }) => {
      this.#ended = FINAL.has(code);
      if (this.#ended) this.receive({ ...latest, type: "refused" });
      this.#lose();
    };
  }

  /** @param {any} message */
  #hear(message) {
    this.#heardAt = Date.now();
    this.#askedAt = 0;
    if (message.type === "snapshot") {
      this.online = true;
      this.#failures = 0;
      if (document.hidden) this.#sayIfLooking();
      this.#sendPending();
    } else if (["ack", "error"].includes(message.type) && message.id === this.pending?.id) {
      if (message.code === "unavailable") setTimeout(() => this.#sendPending(), 1000);
      else this.pending = null;
    }
    this.receive(message);
  }

  /** The server sends no alert about a table that is in sight. */
  #sayIfLooking() {
    this.send({ type: "looking", on: !document.hidden });
  }

  #sendPending() {
    if (this.online && this.pending) this.send(this.pending);
  }

  // Death is an unanswered ping, not a long silence: a background tab's timers are slow.
  #check() {
    const now = Date.now();
    if (this.#ended) return;
    if (!this.#socket) {
      if (now >= this.#retryAt) this.reconnect();
    } else if (this.#askedAt) {
      if (now - this.#askedAt > DEAD_AFTER_MS * (this.online ? 1 : 2)) this.#lose();
    } else if (now - this.#heardAt > PING_AFTER_MS) {
      this.#askedAt = now;
      this.send({ type: "ping" });
    }
  }

  #wake() {
    this.#retryAt = 0;
    this.#check();
  }

  #lose() {
    this.#drop();
    const backoff = Math.min(4000, 250 * 2 ** this.#failures++);
    this.#retryAt = Date.now() + backoff * (0.5 + Math.random() / 2);
    this.receive({ type: "offline" });
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.online = false;
  }
}
