/** The log and the chat: beside the board on a desktop, over it on a phone. */

import { button, form, iconButton, select } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { chatEntry, everyEvent, logEntry, tableTalk } from "../core/entries.js";
import { feed } from "../core/feed.js";
import { ICONS, icon } from "../core/icons.js";

export class Talk {
  open = false;
  #text = "";
  /** Whom a whisper is for, by name: seat numbers shift before the start. @type {string | null} */
  #to = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {boolean} open */
  #show(open) {
    this.open = open;
    this.session.unread = 0;
  }

  opener() {
    const unread = this.open ? 0 : this.session.unread;
    const face = [icon(ICONS.chat), unread > 0 && h("span", { class: "badge" }, unread)];
    return button(face, () => this.#show(!this.open), {
      class: "round talk-opener",
      "aria-label": `Log and chat${unread ? `, ${unread} unread` : ""}`,
      "aria-expanded": this.open,
    });
  }

  ticker() {
    const { latest, holders } = this.session;
    const repeatsTheStatus = latest && "kind" in latest && latest.kind === "game_over";
    const entry =
      latest &&
      !repeatsTheStatus &&
      ("kind" in latest ? logEntry(holders, latest) : chatEntry(holders, latest));
    return h("div", { class: "ticker", "aria-live": "polite" }, entry);
  }

  panel() {
    const { history, holders, table, seat } = this.session;
    return h(
      "aside",
      { class: "talk", "aria-label": "Log and chat" },
      iconButton(ICONS.close, "Back to the table", () => this.#show(false), {
        class: "talk-closer",
      }),
      table.commitment !== null &&
        h(
          "section",
          { class: "log" },
          h("h2", { class: "caption" }, "What happened"),
          feed("Log", history, holders, { events: everyEvent(holders) }),
        ),
      h(
        "section",
        { class: "chat" },
        h("h2", { class: "caption" }, "Table talk"),
        feed("Chat", history, holders, { chat: tableTalk(holders) }),
        seat !== null && this.#composer(seat),
      ),
    );
  }

  /** @param {number} seat */
  #composer(seat) {
    const { seats, reveal_whispers } = this.session.table;
    const listeners = seats
      .filter((other, number) => number !== seat && !other.bot)
      .map(({ name }) => name);
    // If the listener has gone, stay a whisper: it must not turn into talk for all.
    const names = [...new Set(this.#to === null ? listeners : [...listeners, this.#to])];
    /** @type {[string | null, string][]} */
    const audiences = [
      [null, "To all"],
      ...names.map((name) => /** @type {[string, string]} */ ([name, `Whisper to ${name}`])),
    ];
    const send = () => {
      const text = this.#text;
      const to = this.#to === null ? null : seats.findIndex(({ name }) => name === this.#to);
      if (!text.trim()) return;
      this.session.say({ text, to }, () => {
        this.#text ||= text;
      });
      this.#text = "";
    };
    const oninput = (/** @type {any} */ { target }) => {
      this.#text = target.value;
      redraw();
    };
    const choose = (/** @type {string | null} */ name) => {
      this.#to = name;
    };
    const placeholder = seats[seat].muted ? "The host has muted you" : "Say something";
    return form(
      send,
      { class: "composer" },
      names.length > 0 && select(audiences, this.#to, choose, { "aria-label": "Who hears it" }),
      h("input", {
        "aria-label": "Message",
        placeholder,
        maxlength: 1000,
        autocomplete: "off",
        dir: "auto",
        value: this.#text,
        oninput,
      }),
      h("button", { class: "button round", "aria-label": "Send" }, icon(ICONS.send)),
      this.#to !== null &&
        reveal_whispers &&
        h("small", {}, "At this table, the replay shows whispers."),
    );
  }
}
