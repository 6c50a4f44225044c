/** Keeps the part of a long table that is being asked about within reach. @import { Scene } from "./types.js" */

import { redraw } from "../../core/dom.js";

/** For `after`: scrolls, once, to something that the player's own tap has opened.
 * @param {HTMLElement} element */
export function bringIntoView(element) {
  if (!element.dataset.brought)
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  element.dataset.brought = "true";
}

/** For `after`: when the player starts a move and none of its targets shows, scrolls to the first.
 * @param {Scene} scene */
export const followTargets =
  ({ chooser }) =>
  (/** @type {HTMLElement} */ table) => {
    const started = chooser?.active === chooser?.obvious ? undefined : chooser?.active?.id;
    if (started && started !== table.dataset.followed)
      requestAnimationFrame(() => {
        const targets = [...table.querySelectorAll(".wanted")];
        if (!targets.some(isUncovered)) targets[0]?.scrollIntoView({ block: "center" });
      });
    table.dataset.followed = started ?? "";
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
