/** Saying something: reactions, quick phrases, a line to type in, and who hears it. */

import { Refusal } from "../core/api.js";
import { button, form, select } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { thisTab, UNSENT } from "../core/storage.js";
import { t, tc } from "../core/words.js";
import { portrait } from "../kit/portrait.js";
import { REACTIONS, reactionArt } from "./reactions.js";

const USUAL_PHRASES = [
  // Translators: these are buttons, which send their words to the chat. Keep them short.
  t("Good luck!"),
  t("Nicely played"),
  t("You're bluffing"),
  t("One moment"),
  t("Oops"),
  t("Good game"),
];
const WAITING_PHRASES = [t("Hello!"), t("I'm ready"), t("One moment")];
const MOST_PHRASES = 6;

const whisperTo = (/** @type {string} */ player) => t("Whisper to {player}", { player });

export class Composer {
  /** @param {import("./session.js").Session} session
   * @param {() => unknown} tapped Called once a phrase or a reaction is on its way. */
  constructor(session, tapped) {
    this.session = session;
    this.tapped = tapped;
  }

  get #text() {
    return thisTab.get(`${UNSENT}${this.session.id}:talk`, "");
  }

  set #text(/** @type {string} */ text) {
    thisTab.set(`${UNSENT}${this.session.id}:talk`, text || null);
  }

  /** Whom a whisper is for, by name: seat numbers shift before the start. @returns {string | null} */
  get #to() {
    return thisTab.get(`whisper:${this.session.id}`, null);
  }

  set #to(name) {
    thisTab.set(`whisper:${this.session.id}`, name);
  }

  /** The listener's seat, which is -1 if they have gone, or null for talk to all. */
  get #listener() {
    const to = this.#to;
    return to === null ? null : this.session.table.seats.findIndex(({ name }) => name === to);
  }

  /** @param {string} text @param {() => void} lost */
  #say(text, lost = () => {}) {
    const to = this.#listener;
    // It must not turn into talk for all.
    if (to === -1)
      throw new Refusal("gone", t("{player} has left. Choose who hears it.", { player: this.#to }));
    this.session.say({ text, to }, lost);
  }

  /** @param {number} seat */
  draw(seat) {
    const whispering = this.#to !== null;
    return h(
      "div",
      { class: ["composer", whispering && "whispering"] },
      this.#reactions(),
      this.#phrases(),
      this.#line(seat),
      whispering &&
        this.session.table.reveal_whispers &&
        h("small", {}, t("At this table, the replay shows whispers.")),
    );
  }

  #reactions() {
    const one = (/** @type {string} */ name) => {
      const { label } = REACTIONS[name];
      const react = () => {
        this.session.react(name);
        this.tapped();
      };
      return button(reactionArt(name), react, {
        class: "round",
        "aria-label": label,
        title: label,
      });
    };
    const group = { class: "reactions", role: "group", "aria-label": t("React, for all to see") };
    return h("div", group, Object.keys(REACTIONS).map(one));
  }

  #phrases() {
    const { table, game } = this.session;
    const phrases = table.status === "open" ? WAITING_PHRASES : (game?.phrases ?? USUAL_PHRASES);
    const one = (/** @type {string} */ phrase) => {
      const say = () => {
        this.#say(phrase);
        this.tapped();
      };
      return button(phrase, say, { key: phrase });
    };
    const group = { class: "phrases", role: "group", "aria-label": t("Quick phrases") };
    return h("div", group, phrases.slice(0, MOST_PHRASES).map(one));
  }

  /** @param {number} seat */
  #line(seat) {
    const send = () => {
      const text = this.#text;
      if (!text.trim()) return;
      this.#say(text, () => {
        this.#text ||= text;
      });
      this.#text = "";
    };
    const oninput = (/** @type {any} */ { target }) => {
      this.#text = target.value;
      redraw();
    };
    const invitation = this.#to === null ? t("Say it to all") : whisperTo(this.#to);
    return form(
      send,
      {},
      this.#audience(seat),
      h("input", {
        "aria-label": t("Message"),
        placeholder: this.session.table.seats[seat].muted
          ? t("The host has muted you")
          : invitation,
        maxlength: 1000,
        autocomplete: "off",
        enterkeyhint: "send",
        dir: "auto",
        value: this.#text,
        oninput,
      }),
      h("button", { class: "button round", "aria-label": tc("button", "Send") }, icon(ICONS.send)),
    );
  }

  /** @param {number} seat */
  #audience(seat) {
    const { seats } = this.session.table;
    const [to, listener] = [this.#to, this.#listener];
    const people = seats.filter(({ bot }, n) => n !== seat && !bot).map(({ name }) => name);
    const names = [...new Set(to === null ? people : [...people, to])];
    if (!names.length) return null;
    /** @type {[string | null, string][]} */
    const audiences = [
      [null, t("To all")],
      ...names.map((name) => /** @type {[string, string]} */ ([name, whisperTo(name)])),
    ];
    const choose = (/** @type {string | null} */ name) => {
      this.#to = name;
    };
    return h(
      "span",
      { class: "button audience" },
      listener === null
        ? [icon(ICONS.people), icon(ICONS.down)]
        : [listener >= 0 && portrait(seats, listener), icon(ICONS.lock)],
      select(audiences, to, choose, { "aria-label": t("Who hears it") }),
    );
  }
}
