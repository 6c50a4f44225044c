/**
 * All that has happened and been said at a table, fetched backwards a page at a time.
 * @import { Chat, GameEvent } from "./types.js"
 *
 * @typedef {GameEvent & { seq: number, heardBy?: number[] }} Logged An event with its move and,
 *   in a replay with everything face up, the seats that heard it.
 * @typedef {{ key: string, seq: number, event?: Logged, said?: Chat }} Line
 * @typedef {{ events?: (event: Logged) => boolean, chat?: (said: Chat) => boolean }} Filters
 */
/** @template T @typedef {{ items: T[], next: string | null }} Page Oldest first. `next` leads further back. */

import { api } from "./api.js";
import { redraw } from "./dom.js";

const PAGE_SIZE = 500;
const BEFORE_ALL = Number.NEGATIVE_INFINITY;
const AFTER_ALL = Number.POSITIVE_INFINITY;

/** What was said before the deal has no move. @param {{ seq: number | null }} item */
const moveOf = ({ seq }) => seq ?? -1;

/** The move up to which some of a page's items may be missing. @param {Page<{ seq: number | null }>} page */
const horizon = ({ items, next }) =>
  next === null ? BEFORE_ALL : items.length ? moveOf(items[0]) : AFTER_ALL;

/** @param {string} path @param {string} cursor @param {Record<string, string>} query */
const getPage = (path, cursor, query = {}) =>
  api(
    "GET",
    `${path}?${new URLSearchParams({ ...query, ...(cursor && { cursor }), limit: `${PAGE_SIZE}` })}`,
  );

/** @param {string} path @param {Record<string, string>} [query]
 * @returns {(cursor: string) => Promise<Page<Logged>>} */
export const logPages = (path, query) => async (cursor) => {
  /** @type {{ entries: { seq: number, event: GameEvent, to?: number[] | null }[], next: string | null }} */
  const { entries, next } = await getPage(path, cursor, query);
  const items = entries.map(({ seq, event, to }) => ({ ...event, seq, heardBy: to ?? undefined }));
  return { items, next };
};

/** @param {string} path @param {Record<string, string>} [query]
 * @returns {(cursor: string) => Promise<Page<Chat>>} */
export const chatPages = (path, query) => async (cursor) => {
  const { chat, next } = await getPage(path, cursor, query);
  return { items: chat, next };
};

/** The latest part of a list that the server gives in pages. It never has a gap.
 * @template {{ seq: number | null }} T */
export class PagedList {
  /** Rises with every change. */
  edition = 0;
  /** Whether the last try for an earlier page failed. */
  failed = false;
  /** @type {Page<T>} */
  #held = { items: [], next: null };
  /** Newer items, kept aside until they reach back to those held. @type {Page<T> | null} */
  #arriving = null;
  /** The move from which the arriving items replace those held. */
  #replaceFrom = AFTER_ALL;
  /** @type {Promise<void> | null} */
  #loading = null;

  /** @param {(cursor: string) => Promise<Page<T>>} fetchPage */
  constructor(fetchPage) {
    this.fetchPage = fetchPage;
  }

  get items() {
    return this.#held.items;
  }

  get horizon() {
    return horizon(this.#held);
  }

  /** @param {T[]} items */
  append(items) {
    (this.#arriving ?? this.#held).items.push(...items);
    if (items.length) this.edition++;
  }

  /** Forget what is held. The cursor "" stands for the latest page. @param {Page<T>} page */
  reset({ items, next }) {
    this.#held = { items: [...items], next };
    this.#arriving = null;
    this.#replaceFrom = AFTER_ALL;
    this.#loading = null;
    this.failed = false;
    this.#changed();
  }

  /** Take the latest page after a break, without losing how far back the list reached.
   * @param {Page<T>} latest @param {boolean} revised Whether older items may have changed too. */
  async resume(latest, revised) {
    const joint = this.items.at(revised ? 0 : -1);
    if (!joint) return this.reset(latest);
    const from = Math.min(this.#replaceFrom, moveOf(joint));
    const arriving = { items: [...latest.items], next: latest.next };
    this.#arriving = arriving;
    this.#replaceFrom = from;
    let reached = true;
    while (reached && horizon(arriving) >= from) {
      reached = await this.#extend(arriving);
      if (this.#arriving !== arriving) return;
    }
    const kept = this.items.filter((item) => moveOf(item) < from);
    if (!reached || !kept.length) return this.reset(arriving);
    const items = [...kept, ...arriving.items.filter((item) => moveOf(item) >= from)];
    this.reset({ items, next: this.#held.next });
  }

  /** Fetch one more page. */
  earlier() {
    const held = this.#held;
    if (held.next === null) return Promise.resolve();
    this.#loading ??= this.#extend(held).then((loaded) => {
      if (held !== this.#held) return;
      this.#loading = null;
      this.failed = !loaded;
      this.#changed();
    });
    return this.#loading;
  }

  /** Fetch pages until all of a move, and what follows it, is held. @param {number} seq */
  async reach(seq) {
    const held = this.#held;
    while (held === this.#held && this.horizon >= seq && !this.failed) await this.earlier();
  }

  /** @param {Page<T>} page @returns {Promise<boolean>} Whether it worked. */
  async #extend(page) {
    const older = await this.fetchPage(page.next ?? "").catch(() => null);
    if (older) Object.assign(page, { items: [...older.items, ...page.items], next: older.next });
    return Boolean(older);
  }

  #changed() {
    this.edition++;
    redraw();
  }
}

/** The log and the chat, which a feed shows apart or woven together. */
export class History {
  /** The last move that is shown. A replay sets it. */
  until = AFTER_ALL;
  /** What the table has announced since the last snapshot. The log does not keep it. @type {Logged[]} */
  notices = [];

  /** @param {PagedList<Logged>} log @param {PagedList<Chat>} chat */
  constructor(log, chat) {
    this.log = log;
    this.chat = chat;
  }

  get edition() {
    return [this.log.edition, this.chat.edition, this.notices.length, this.until].join();
  }

  /** The list whose next page would show more lines, or null at the start. @param {Filters} filters */
  lagging({ events, chat }) {
    const list = events && !(chat && this.chat.horizon > this.log.horizon) ? this.log : this.chat;
    return list.horizon === BEFORE_ALL ? null : list;
  }

  /** The lines in order, as far back as none is missing between them. @param {Filters} filters */
  lines({ events, chat }) {
    const after = events ? (this.lagging({ events, chat })?.horizon ?? BEFORE_ALL) : BEFORE_ALL;
    /** @type {Line[]} */
    const lines = [];
    if (events) {
      let place = 0;
      this.log.items.forEach((event, index, all) => {
        place = all[index - 1]?.seq === event.seq ? place + 1 : 0;
        if (events(event)) lines.push({ key: `${event.seq}.${place}`, seq: event.seq, event });
      });
      for (const event of this.notices.filter(events))
        lines.push({ key: `notice.${event.id}`, seq: event.seq, event });
    }
    for (const said of chat ? this.chat.items.filter(chat) : [])
      lines.push({ key: said.id, seq: moveOf(said), said });
    return lines
      .filter(({ seq }) => seq > after && seq <= this.until)
      .sort((a, b) => a.seq - b.seq);
  }
}
