/**
 * A scrolling log or story. It draws its latest lines, and earlier ones as its reader nears the top.
 * @import { VNode } from "./dom.js"
 * @import { Filters, History, Line, Logged } from "./history.js"
 * @import { Holders } from "./holders.js"
 * @import { Chat } from "./types.js"
 *
 * @typedef {object} Contents What a feed shows. A line is drawn once and kept, so `draw` must not
 *   depend on the view.
 * @property {{ keep: (event: Logged) => boolean, draw: (event: Logged) => VNode }} [events]
 * @property {{ keep: (said: Chat) => boolean, draw: (said: Chat, holders: Holders) => VNode }} [chat]
 * @property {(lines: Line[]) => Line[]} [arrange] Reorders the lines, or leaves some out.
 * @property {string} [edition] When it changes, every line is drawn again.
 */

import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { Scroller } from "./scroller.js";
import { t } from "./words.js";

/** How many lines are drawn at first. All are laid out again whenever the pane changes size. */
const LATEST = 50;
/** How many more are drawn at each step back. */
const STEP = 200;
/** More new lines than this at once are a catching up, which a screen reader does not read out. */
const MOST_ANNOUNCED = 40;

/** @type {WeakMap<History, Map<string, Feed>>} */
const feeds = new WeakMap();

/** @param {string} label Names the feed, which keeps its place from one drawing to the next.
 * @param {History} history @param {Holders} holders @param {Contents} contents */
export function feed(label, history, holders, contents) {
  const own = feeds.get(history) ?? new Map();
  feeds.set(history, own);
  if (!own.has(label)) own.set(label, new Feed(label, history, contents));
  return /** @type {Feed} */ (own.get(label)).draw(holders, contents);
}

class Feed {
  /** Every line that is loaded. @type {Line[]} */
  #lines = [];
  /** The index of the first line that is drawn. */
  #first = 0;
  /** The index of the first line that came as news. From it on, the lines are in a live region. */
  #firstNews = 0;
  /** How many more lines the reader has asked for. */
  #wanted = 0;
  /** @type {WeakMap<object, VNode>} */
  #drawnLines = new WeakMap();
  /** @type {VNode[]} */
  #parts = [];
  #editions = { history: "", looks: "" };
  #wasWhole = false;
  #scroller = new Scroller(() => this.#goBack(STEP));

  /** @param {string} label @param {History} history @param {Contents} contents */
  constructor(label, history, { events, chat }) {
    this.label = label;
    this.history = history;
    /** @type {Filters} */
    this.filters = { events: events?.keep, chat: chat?.keep };
  }

  /** @param {Holders} holders @param {Contents} contents */
  draw(holders, contents) {
    const grown = this.#editions.history !== this.history.edition;
    const looks = `${holders.edition}${contents.edition}`;
    const restyled = this.#editions.looks !== looks;
    if (grown || restyled || (this.#wanted && this.#first)) {
      this.#scroller.mark();
      this.#editions = { history: this.history.edition, looks };
      if (restyled) this.#drawnLines = new WeakMap();
      const { arrange = (lines) => lines } = contents;
      if (grown) this.#take(arrange(this.history.lines(this.filters)));
      this.#reveal();
      const draw = (/** @type {Line} */ line) => this.#line(line, holders, contents);
      const live = { class: this.#first < this.#firstNews && "after-old", "aria-live": "polite" };
      this.#parts = [
        h("div", {}, this.#lines.slice(this.#first, this.#firstNews).map(draw)),
        h("div", live, this.#lines.slice(this.#firstNews).map(draw)),
      ];
    }
    const props = {
      class: "feed",
      role: "log",
      "aria-live": "off",
      "aria-label": this.label,
      tabindex: 0,
      onscroll: () => this.#scroller.scrolled(),
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Home" && this.#home(event),
      after: (/** @type {HTMLElement} */ element) => {
        this.#scroller.attach(element);
        // The rest of the page is drawn after this, and only then is the list's height known.
        queueMicrotask(() => this.#scroller.settle());
      },
    };
    return h("div", props, this.#top(), this.#parts);
  }

  /** Swap in the lines as they are now, keeping the same ones drawn. @param {Line[]} lines */
  #take(lines) {
    const old = this.#lines;
    const find = (/** @type {Line} */ { key, seq }) => {
      const same = lines.findLastIndex((line) => line.key === key);
      return same < 0 ? lines.findLastIndex((line) => line.seq < seq) + 1 : same;
    };
    const latest = Math.max(0, lines.length - LATEST);
    const last = old.at(-1);
    const known = last ? Math.min(find(last) + 1, lines.length) : 0;
    const isNews = (last || this.#wasWhole) && lines.length - known <= MOST_ANNOUNCED;
    const first = old[this.#first] ? find(old[this.#first]) : latest;
    const firstNews = old[this.#firstNews] ? find(old[this.#firstNews]) : known;
    const surplus = this.#scroller.following && first < latest - LATEST;
    this.#lines = lines;
    this.#first = surplus || first >= lines.length ? latest : first;
    this.#firstNews = isNews ? Math.max(this.#first, firstNews) : lines.length;
    this.#wasWhole = !this.history.lagging(this.filters);
  }

  #reveal() {
    if (!this.#first) return;
    this.#first = Math.max(0, this.#first - this.#wanted);
    this.#wanted = 0;
  }

  /** @param {number} count */
  #goBack(count) {
    const lagging = this.history.lagging(this.filters);
    if (this.#first) {
      this.#wanted = count;
      redraw();
    } else if (lagging && !lagging.failed) lagging.earlier();
  }

  /** @param {Event} event */
  async #home(event) {
    event.preventDefault();
    this.#scroller.toTop();
    const lagging = () => this.history.lagging(this.filters);
    while (lagging()?.failed === false) await lagging()?.earlier();
    if (this.#scroller.following) return;
    this.#wanted = Number.POSITIVE_INFINITY;
    redraw();
    requestAnimationFrame(() => {
      this.#wanted = 0;
      this.#scroller.toTop();
    });
  }

  /** @param {Line} line @param {Holders} holders @param {Contents} contents */
  #line({ key, event, said }, holders, { events, chat }) {
    const item = /** @type {object} */ (event ?? said);
    let drawn = this.#drawnLines.get(item);
    if (!drawn) {
      const own = /** @type {VNode} */ (
        event ? events?.draw(event) : said && chat?.draw(said, holders)
      );
      drawn = { ...own, props: { ...own.props, key, "data-line": key } };
      this.#drawnLines.set(item, drawn);
    }
    return drawn;
  }

  /** What stands above the first line that is drawn, unless that is the first of all. */
  #top() {
    const lagging = this.history.lagging(this.filters);
    if (this.#first || !lagging?.failed)
      return (
        (this.#first > 0 || lagging) && h("p", { class: "earlier" }, t("Loading earlier lines…"))
      );
    const retry = () => {
      this.#scroller.element?.focus({ preventScroll: true });
      return lagging.earlier();
    };
    return h(
      "p",
      { key: "failed", class: "earlier" },
      h("span", { role: "alert" }, t("The earlier lines did not load.")),
      " ",
      button(t("Try again"), retry),
    );
  }
}
