/** How much of a table's talk has not been read. The browser remembers how far its reader got. */

import { preferences } from "../core/storage.js";

const TABLES_REMEMBERED = 30;
/** More than one message marks the place, because the last may be erased. */
const MARKS = 8;

/** @returns {[table: string, marks: string[]][]} */
const places = () => preferences.get("read up to", []);

export class Unread {
  #marks;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.#marks = new Map(places()).get(session.id) ?? [];
  }

  get count() {
    const { chat, table, seat } = this.session;
    // By name, because seat numbers shift before the start.
    const me = seat === null ? null : table.seats[seat].name;
    const since = chat.slice(chat.findLastIndex(({ id }) => this.#marks.includes(id)) + 1);
    return since.filter(({ channel, name, bot }) => channel === "talk" && name !== me && !bot)
      .length;
  }

  clear() {
    if (!this.count) return;
    const { chat, id } = this.session;
    this.#marks = chat.slice(-MARKS).map((said) => said.id);
    const others = places().filter(([table]) => table !== id);
    preferences.set("read up to", [...others, [id, this.#marks]].slice(-TABLES_REMEMBERED));
  }
}
