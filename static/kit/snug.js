/** Text that is drawn narrower when a word would not fit, so that none is broken or made smaller. */

import { h } from "../core/dom.js";

const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const box = /** @type {HTMLElement} */ (target.closest(".snug"));
    const words = /** @type {HTMLElement} */ (box.firstElementChild);
    box.style.setProperty("--squeeze", `${Math.min(1, box.clientWidth / words.offsetWidth || 1)}`);
  }
});

/** @param {HTMLElement} element */
const after = (element) => resizes.observe(element);

/** @param {import("../core/dom.js").Child} words @param {string} [extra] A class. */
export const snug = (words, extra) =>
  h("span", { class: ["snug", extra], after }, h("span", { after }, words));
