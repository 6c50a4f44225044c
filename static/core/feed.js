/** The log and the talk. @import { Chat, GameEvent, Seat } from "./types.js" */

import { h } from "./dom.js";
import { ICONS, icon } from "./icons.js";
import { withNames } from "./text.js";

/** Lists that their reader has scrolled up in. @type {WeakSet<Element>} */
const lookingBack = new WeakSet();

/** @param {Element} list */
function follow(list) {
  if (!lookingBack.has(list)) list.scrollTop = list.scrollHeight;
}

const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) follow(target);
});

/** A live region that follows its newest entry, unless the reader is looking back.
 * @param {string} label @param {import("./dom.js").Child} entries */
export function feed(label, entries) {
  const onscroll = (/** @type {any} */ { target }) => {
    const behind = target.scrollHeight - target.scrollTop - target.clientHeight > 40;
    lookingBack[behind ? "add" : "delete"](target);
  };
  const after = (/** @type {Element} */ list) => {
    resizes.observe(list);
    follow(list);
  };
  return h(
    "div",
    { class: "feed", role: "log", "aria-label": label, tabindex: 0, onscroll, after },
    entries,
  );
}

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
