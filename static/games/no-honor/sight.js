/** Keeps the part of a long table that is being asked about within reach. @import { Scene } from "./types.js" */

import { redraw } from "../../core/dom.js";

/** @type {WeakSet<Element>} */
const shown = new WeakSet();

/** For `after`: scrolls, once, to something that the player's own tap has opened.
 * @param {Element} element */
export function bringIntoView(element) {
  if (!shown.has(element))
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  shown.add(element);
}

/** @type {string | undefined} */
let followed;

/** For `after`: when the player starts a move and none of its targets shows, scrolls to the first.
 * @param {Scene} scene */
export const followTargets =
  ({ chooser }) =>
  (/** @type {Element} */ table) => {
    const started = chooser?.active === chooser?.obvious ? undefined : chooser?.active?.id;
    if (started && started !== followed)
      requestAnimationFrame(() => {
        const targets = [...table.querySelectorAll(".wanted")];
        if (!targets.some(isUncovered)) targets[0]?.scrollIntoView({ block: "center" });
      });
    followed = started;
  };

/** @param {Element} element */
function isUncovered(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** Knows whether one element has been scrolled out of view. */
export class Lookout {
  lost = false;
  /** @type {Element | undefined} */
  #element;
  /** @type {IntersectionObserver | undefined} */
  #observer;

  /** For `after`. @param {Element} element */
  watch = (element) => {
    if (element === this.#element) return;
    this.#element = element;
    this.#observer?.disconnect();
    this.#observer = new IntersectionObserver(
      (entries) => {
        this.lost = !entries[entries.length - 1].isIntersecting;
        redraw();
      },
      // A sliver at the top, under the top bar, does not count as seen.
      { rootMargin: "-130px 0px 100% 0px" },
    );
    this.#observer.observe(element);
  };

  show = () => this.#element?.scrollIntoView({ block: "start" });
}
