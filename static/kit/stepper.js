/** A number, typed or stepped. One that is out of range is said to be, and never changed. */

import { iconButton } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { ICONS } from "../core/icons.js";
import { t, tc } from "../core/words.js";

/** @param {string} label @param {number} value @param {number} min @param {number} max
 * @param {(value: number) => void} set */
export function stepper(label, value, min, max, set) {
  const wrong = !Number.isInteger(value) || value < min || value > max;
  const step = (/** @type {number} */ by) => () =>
    set(Math.max(min, Math.min(max, Math.round(value || 0) + by)));
  const oninput = (/** @type {any} */ { target }) => {
    set(target.valueAsNumber);
    redraw();
  };
  return h(
    "span",
    { class: "stepper" },
    iconButton(ICONS.minus, tc("stepper", "Less"), step(-1), { "data-step": "down" }),
    h("input", {
      type: "number",
      inputmode: "numeric",
      min,
      max,
      value: Number.isNaN(value) ? "" : value,
      oninput,
      "aria-label": label,
      "aria-invalid": wrong,
    }),
    iconButton(ICONS.plus, tc("stepper", "More"), step(1), { "data-step": "up" }),
    h(
      "small",
      { class: wrong && "loss", "aria-live": "polite" },
      value > max
        ? t("Too much: {max} at most", { max })
        : // Translators: a range of numbers.
          t("{min} to {max}", { min, max }),
    ),
  );
}
