/** A ring round the thing that the coach is speaking of, and a finger if it is to be tapped. */

import { build, h } from "../core/dom.js";

const HAND = "M9 13V4a2 2 0 0 1 4 0v6l6 1.5c1.5.5 2 1.5 2 3l-1 7.5H10l-6-7c-1-2 1.5-3.5 3-2z";
const HAND_PX = 34;

export class Pointer {
  #ring = build(
    h(
      "div",
      { class: "pointer", hidden: true, "aria-hidden": true },
      h("svg", { viewBox: "0 0 24 24" }, h("path", { d: HAND })),
    ),
  );
  /** @type {Element | undefined} */
  #target;

  /** @param {string[]} selectors @param {boolean} toTap */
  aim(selectors, toTap) {
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    // What the coach has not asked for is in the way, unless it is the coach's own.
    const wayOut = toTap && sheet && !sheet.querySelector(".own-sheet") ? ["header .button"] : [];
    const target = [...selectors, ...wayOut]
      .flatMap((selector) => [...(sheet ?? document).querySelectorAll(selector)])
      .find((element) => element.getBoundingClientRect().height > 0);
    const ring = this.#ring;
    if (target !== this.#target) {
      this.#target?.removeAttribute("data-pointed");
      target?.scrollIntoView({ block: "nearest" });
      this.#target = target;
    }
    ring.hidden = !target;
    if (!target) return;
    const how = toTap ? "tap" : "look";
    if (target.getAttribute("data-pointed") !== how) target.setAttribute("data-pointed", how);
    if (ring.parentNode !== (sheet ?? document.body)) (sheet ?? document.body).append(ring);
    const { left, top, width, height, bottom } = target.getBoundingClientRect();
    ring.className = `pointer ${how}${bottom + HAND_PX > innerHeight ? " from-above" : ""}`;
    for (const [name, pixels] of Object.entries({ left, top, width, height }))
      ring.style.setProperty(name, `${pixels}px`);
  }

  /** Answer a tap on the wrong thing. */
  insist() {
    for (const element of [this.#ring, document.querySelector(".coach p")])
      element?.animate(
        { filter: ["none", "brightness(2) drop-shadow(0 0 6px #fff)", "none"] },
        500,
      );
  }

  remove() {
    this.aim([], false);
    this.#ring.remove();
  }
}
