/**
 * "Since you left", at a slow table. While a player is looking, the page keeps their bookmark up to
 * date. When they come back, it plays and lists what lies beyond it.
 * @import { Logged } from "../core/history.js"
 * @import { Chat, GameEvent } from "../core/types.js"
 * @import { Session } from "../table/session.js"
 *
 * @typedef {object} Missed
 * @property {string | null} left_at
 * @property {number} first
 * @property {Logged[]} events
 * @property {boolean} whole
 * @property {Chat[]} chat
 * @property {{ id: number, text: string }[]} notices
 */

import { address } from "../core/address.js";
import { redraw } from "../core/dom.js";
import { Playback } from "./playback.js";

const MARK_AFTER_MS = 1000;

/** A list would give these away, so they are played first. @param {GameEvent} event */
const isReveal = (event) => Boolean(event.dwell) || event.kind === "game_over";

/** @param {GameEvent} event */
const isHeading = (event) => event.kind === "round";

export class Recap {
  /** What is on show, until the player has read it. @type {Missed | null} */
  missed = null;
  /** @type {Playback | null} */
  playback = null;
  /** Every line is listed, and not only the highlights. */
  unabridged = false;
  /** The board is kept back, because the first answer may yet call for a playback. */
  pending = false;
  #session;
  #away = true;
  #arrived = false;
  #fetching = false;
  #marked = "";
  #marking = 0;
  /** @type {Promise<unknown> | undefined} */
  #sending;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    document.addEventListener("visibilitychange", () => this.review());
    addEventListener("pagehide", () => this.#leave());
  }

  /** Call after every change. */
  review() {
    const { table, seat, socket, game } = this.#session;
    if (!game || table.pace !== "slow" || seat === null) return;
    if (document.hidden || !socket.online) return this.#leave();
    if (this.#fetching) return;
    if (this.#away) this.#comeBack();
    else if (!this.missed && !this.#marking && this.#marked !== this.#position)
      this.#marking = setTimeout(() => this.#mark(), MARK_AFTER_MS);
  }

  close() {
    this.stopWatching();
    this.missed = null;
    this.unabridged = false;
    this.#session.director.catchUp();
    this.#mark();
  }

  /** @param {Missed} missed */
  async watch(missed) {
    const moves = await this.#movesOf(missed);
    if (this.missed) this.#play(moves);
  }

  /** @param {Missed} missed */
  #movesOf({ first }) {
    return this.#session.request("GET", `/recap/moves?first=${first}`);
  }

  /** @param {ConstructorParameters<typeof Playback>[1]} moves */
  #play(moves) {
    this.stopWatching();
    this.playback = new Playback(this.#session, moves, () => this.stopWatching());
  }

  stopWatching() {
    this.playback?.stop();
    this.playback = null;
    redraw();
  }

  get #position() {
    const { seq, chat, table } = this.#session;
    return [table.status, seq, chat.at(-1)?.id, table.notices.at(-1)?.id].join();
  }

  #leave() {
    if (this.#marking && this.#session.socket.online) this.#mark();
    clearTimeout(this.#marking);
    this.#marking = 0;
    this.#away = true;
  }

  #mark() {
    clearTimeout(this.#marking);
    this.#marking = 0;
    this.#marked = this.#position;
    // It must outlive the page. If it is lost, the next recap only starts a little early.
    const seen = address(`/api/v1/tables/${this.#session.id}/seen`);
    this.#sending = fetch(seen, { method: "PUT", keepalive: true }).catch(() => {});
  }

  async #comeBack() {
    const session = this.#session;
    this.#away = false;
    this.#fetching = true;
    this.pending = !this.#arrived && session.view !== null;
    try {
      await this.#sending;
      if (session.view) await this.#open(await session.request("GET", "/recap"));
    } catch {
      this.#marked = this.#position; // Keep the bookmark where it is, until there is more to see.
    }
    this.#arrived = true;
    this.#fetching = this.pending = false;
    redraw();
  }

  /** @param {Omit<Missed, "events"> & { entries: { seq: number, event: GameEvent }[] }} answer */
  async #open({ entries, ...rest }) {
    const events = entries.map(({ seq, event }) => ({ ...event, seq }));
    if (events.every(isHeading) && !rest.chat.length && !rest.notices.length) return;
    const missed = { ...rest, events };
    const plays = !this.missed && events.some(isReveal);
    const moves = plays && (await this.#movesOf(missed).catch(() => null));
    this.missed = missed;
    if (moves) this.#play(moves);
  }
}
