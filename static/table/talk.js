/**
 * The log and the chat, which stand beside the board on a laptop. A phone opens them in the
 * board's place, or opens only a tray to say something from.
 */

import { button, iconButton } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { everyEvent, logEntry, tableTalk } from "../core/entries.js";
import { feed } from "../core/feed.js";
import { ICONS, icon } from "../core/icons.js";
import { t, tc, tn } from "../core/words.js";
import { callLink } from "./call.js";
import { Composer } from "./composer.js";
import { Unread } from "./unread.js";

/** Where `talk.css` gives the chat a column of its own. */
const BESIDE = matchMedia("(min-width: 1000px) and (min-height: 501px)");

export class Talk {
  /** What is open on a phone: the tray, or the whole log and chat. @type {"saying" | "talking" | null} */
  #mode = null;
  #composer;
  #unread;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.#composer = new Composer(session, () => this.#mode === "saying" && this.#close());
    this.#unread = new Unread(session);
    BESIDE.addEventListener("change", redraw);
  }

  /** As a class for the page. Somebody who has lost their seat has no tray. */
  get mode() {
    return this.#mode === "saying" && this.session.seat === null ? null : this.#mode;
  }

  get #chatInSight() {
    return this.#mode === "talking" || BESIDE.matches;
  }

  /** @param {"saying" | "talking"} mode */
  #toggle(mode) {
    this.#mode = this.#mode === mode ? null : mode;
    // The panel and not its line, which would bring a keyboard up over the phrases.
    if (this.#mode) requestAnimationFrame(() => focusOn(".talk:not(:focus-within)"));
  }

  #close() {
    focusOn('.talk-opener[aria-expanded="true"]');
    this.#mode = null;
    redraw();
  }

  /** @param {boolean} recapped The unread talk is on show elsewhere. */
  openers(recapped) {
    if (this.#chatInSight || recapped) this.#unread.clear();
    const unread = this.#unread.count;
    const face = [icon(ICONS.log), unread > 0 && h("span", { class: "badge" }, unread)];
    return [
      this.session.seat !== null &&
        iconButton(ICONS.chat, t("Say something"), () => this.#toggle("saying"), {
          class: "talk-opener",
          "aria-expanded": this.#mode === "saying",
        }),
      button(face, () => this.#toggle("talking"), {
        class: "round talk-opener",
        "aria-label": unread
          ? tn("Log and chat, {count} unread", "Log and chat, {count} unread", { count: unread })
          : t("Log and chat"),
        "aria-expanded": this.#mode === "talking",
      }),
    ];
  }

  ticker() {
    const { latest, holders } = this.session;
    const repeatsTheStatus = latest?.kind === "game_over";
    const entry = latest && !repeatsTheStatus && logEntry(holders, latest);
    return h("div", { class: "ticker", "aria-live": "polite" }, entry);
  }

  bubbles() {
    return this.session.bubbles.draw(this.session.table.seats, { echoed: this.#chatInSight });
  }

  panel() {
    const { history, holders, table, seat, game } = this.session;
    const toTheBoard = () => {
      this.#close();
      return this.session.scene();
    };
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && this.#close();
    const label = this.mode === "saying" ? t("Say something") : t("Log and chat");
    return h(
      "aside",
      { class: "talk", "aria-label": label, tabindex: -1, onkeydown },
      iconButton(ICONS.close, t("Back to the table"), () => this.#close(), {
        class: "talk-closer",
      }),
      table.commitment !== null &&
        h(
          "section",
          { class: "log" },
          h("h2", { class: "caption" }, t("What happened")),
          feed(tc("a pane", "Log"), history, holders, {
            events: everyEvent(holders, game, toTheBoard),
          }),
        ),
      h(
        "section",
        { class: "chat" },
        h("h2", { class: "caption" }, t("Table talk")),
        feed(tc("a pane", "Chat"), history, holders, { chat: tableTalk }),
      ),
      callLink(this.session),
      seat !== null && this.#composer.draw(seat),
    );
  }
}

/** @param {string} selector */
const focusOn = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
