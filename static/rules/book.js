/**
 * A game's rules, for the page and for the sheet at a table alike.
 * @import { Child } from "../core/dom.js"
 * @import { Game } from "../core/game.js"
 * @import { Card } from "../core/types.js"
 * @import { Picture } from "./pictures.js"
 *
 * @typedef {string | [tag: string, attributes: any, ...children: any[]]} Node
 * @typedef {{ id: string, title: string, level: number, body: Node[] }} Section
 * @typedef {{ sections: Section[], pictures: Record<string, Picture>, cards: Card[] }} Rules
 */

import { api } from "../core/api.js";
import { h, loadStyles, redraw } from "../core/dom.js";
import { cardEntry, cardGroups, credit } from "../core/game.js";
import { icon } from "../core/icons.js";
import { cardAsRead } from "../core/reading.js";
import { t, tn } from "../core/words.js";
import { pictures } from "./pictures.js";
import { Search } from "./search.js";

const CARDS = "every-card";

/** @param {string} game @returns {Promise<Rules>} */
export async function loadRules(game) {
  const [rules] = await Promise.all([
    api("GET", `/games/${game}/rules`),
    loadStyles("rules/rules.css"),
  ]);
  return rules;
}

/** @param {Node} node @returns {string} */
const textOf = (node) => (typeof node === "string" ? node : node.slice(2).map(textOf).join(" "));

export class Book {
  #game;
  #rules;
  #picture;
  #search = new Search("");
  /** @type {Set<string>} */
  #openGroups = new Set();
  /** A sheet is drawn again at every move of its table, and the rules have not changed.
   * @type {Map<Section, Child>} */
  #drawn = new Map();

  /** @param {Game} game @param {Rules} rules */
  constructor(game, rules) {
    this.#game = game;
    this.#rules = rules;
    this.#picture = pictures(game, rules);
  }

  /** For printing. */
  openEveryCard() {
    for (const { group } of Object.values(this.#game.cards)) this.#openGroups.add(group);
    redraw();
  }

  /** @param {string} id A section's. */
  turnTo(id) {
    this.#find("");
    const show = () => {
      const heading = document.getElementById(id);
      heading?.scrollIntoView();
      heading?.focus({ preventScroll: true });
    };
    requestAnimationFrame(show);
  }

  /** @param {string} typed */
  #find(typed) {
    if (typed === this.#search.typed) return;
    this.#search = new Search(typed);
    this.#drawn.clear();
    redraw();
  }

  draw() {
    const [game, search] = [this.#game, this.#search];
    const sections = this.#rules.sections.filter(({ title, body }) =>
      search.matches([title, ...body.map(textOf)].join(" ")),
    );
    const oninput = (/** @type {any} */ { target }) => this.#find(target.value);
    const label = t("Search the rules and cards");
    return h(
      "div",
      { class: "rulebook" },
      h(
        "div",
        { class: "finder", role: "search" },
        h("input", {
          type: "search",
          placeholder: label,
          "aria-label": label,
          value: search.typed,
          oninput,
        }),
      ),
      search.words.length
        ? this.#findings(sections)
        : [
            this.#contents(),
            h(
              "div",
              { class: "chapters" },
              sections.length ? sections.map((one) => this.#section(one)) : this.#inBrief(),
              h(
                "section",
                {},
                heading(2, CARDS, t("Every card")),
                cardGroups(game, this.#openGroups),
              ),
              credit(game.info),
            ),
          ],
    );
  }

  /** @param {Section[]} sections */
  #findings(sections) {
    const [game, search] = [this.#game, this.#search];
    const cards = Object.values(game.cards).filter(({ name, text }) =>
      search.matches(`${name} ${text}`),
    );
    // Translators: the arguments are like "2 sections" and "1 card".
    const found = t("Found in {sections} and {cards}.", {
      sections: tn("{count} section", "{count} sections", { count: sections.length }),
      cards: tn("{count} card", "{count} cards", { count: cards.length }),
    });
    return h(
      "div",
      { key: "findings", class: "chapters" },
      h("p", { role: "status", class: "muted" }, found),
      search.bestFirst(sections).map((one) => this.#section(one)),
      h(
        "ul",
        { class: "card-list" },
        cards.map((card) => cardEntry(game, card, search.mark)),
      ),
    );
  }

  #contents() {
    const chapters = this.#rules.sections.filter(({ level }) => level === 2);
    const entry = (/** @type {{ id: string, title: string }} */ { id, title }) =>
      h("li", {}, this.#link(id, title));
    return (
      chapters.length > 0 &&
      h(
        "nav",
        { "aria-label": t("Contents") },
        h("ul", {}, [...chapters, { id: CARDS, title: t("Every card") }].map(entry)),
      )
    );
  }

  /** @param {string} id @param {Child} words */
  #link(id, words) {
    const onclick = (/** @type {any} */ event) => {
      // A table's address is its invitation, and stays as it is.
      if (event.target.closest("dialog")) event.preventDefault();
      this.turnTo(id);
    };
    return h("a", { href: `#${id}`, onclick }, words);
  }

  /** What a game with no rulebook says of itself. */
  #inBrief() {
    const point = (/** @type {string[]} */ [path, title, text]) =>
      h("li", {}, icon(path), h("p", {}, h("strong", {}, title), " ", text));
    return h("ol", { class: "how-to" }, this.#game.howToPlay?.map(point));
  }

  /** @param {Section} section */
  #section(section) {
    const { id, title, level, body } = section;
    // A picture's board may have measured its room since it was drawn.
    if (!this.#drawn.has(section) || body.some((node) => node[0] === "picture")) {
      const head = level > 1 && heading(level, id, this.#search.mark(title));
      this.#drawn.set(section, h("section", { key: id }, head, body.map(this.#node)));
    }
    return this.#drawn.get(section);
  }

  /** @param {Node} node @returns {Child} */
  #node = (node) => {
    if (typeof node === "string") return this.#search.mark(node);
    const [game, [tag, attributes, ...inside]] = [this.#game, node];
    const children = inside.map(this.#node);
    if (tag === "a") return this.#link(attributes.href.slice(1), children);
    if (tag === "table") return h("div", { class: "wide", tabindex: 0 }, h(tag, {}, children));
    if (tag === "cards") {
      const cards = this.#rules.cards.filter(({ key }) => attributes.of.includes(key));
      return h(
        "ul",
        { class: "card-list" },
        cards.map((card) => cardEntry(game, cardAsRead(card))),
      );
    }
    if (tag !== "picture") return h(tag, attributes, children);
    const [name, part] = attributes.of;
    return !this.#search.words.length && this.#picture(name, part, inside[0]);
  };
}

/** @param {number} level @param {string} id @param {Child} title */
const heading = (level, id, title) => h(`h${level}`, { id, tabindex: -1 }, title);
