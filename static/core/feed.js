/** The log and the talk. @import { Chat, GameEvent, Seat } from "./types.js" */

import { h } from "./dom.js";
import { ICONS, icon } from "./icons.js";
import { withNames } from "./text.js";

const NEAR_THE_END = 40;

/** Lists that their reader has scrolled up in. @type {WeakSet<Element>} */
const lookingBack = new WeakSet();
/** @type {WeakMap<Element, number>} */
const lastTop = new WeakMap();

/** @param {Element} list */
function follow(list) {
  if (!lookingBack.has(list)) list.scrollTop = list.scrollHeight;
  lastTop.set(list, list.scrollTop);
}

const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) follow(target);
});

/** A list that shrinks is also left short of its end, so only a scroll upwards is looking back.
 * @param {{ target: Element }} event */
function onscroll({ target }) {
  const { scrollTop, scrollHeight, clientHeight } = target;
  if (scrollHeight - scrollTop - clientHeight <= NEAR_THE_END) lookingBack.delete(target);
  else if (scrollTop < (lastTop.get(target) ?? 0)) lookingBack.add(target);
  lastTop.set(target, scrollTop);
}

/** @param {Element} list */
function after(list) {
  resizes.observe(list);
  // The rest of the page is drawn after this, and only then is the list's height known.
  queueMicrotask(() => follow(list));
}

/** A live region that follows its newest entry, unless the reader is looking back.
 * @param {string} label @param {import("./dom.js").Child} entries */
export const feed = (label, entries) =>
  h(
    "div",
    { class: "feed", role: "log", "aria-label": label, tabindex: 0, onscroll, after },
    entries,
  );

/** @param {Seat[]} seats @param {GameEvent} event */
export const logEntry = (seats, event) =>
  h(
    "p",
    {
      class: [
        "entry",
        event.kind === "round" && "round",
        event.moment && "moment",
        event.private && "private",
      ],
    },
    event.private && icon(ICONS.lock),
    withNames(seats, event.text),
  );

/** @param {Seat[]} seats @param {Chat} said */
export const chatEntry = (seats, said) =>
  h(
    "p",
    { key: said.id, class: ["said", said.to !== null && "private"] },
    h("bdi", { class: ["name", said.seq !== null && `seat-${said.from}`] }, said.name),
    said.to !== null &&
      h(
        "i",
        {},
        said.seq === null ? " whispers" : withNames(seats, ` whispers to {seat:${said.to}}`),
      ),
    ": ",
    h("bdi", {}, said.text),
  );
