/**
 * The parts of an answer that cannot be tapped on the table.
 * @import { Chooser } from "../core/chooser.js"
 * @import { Child } from "../core/dom.js"
 * @import { Scene } from "../core/scene.js"
 * @import { Field, PickField, Prompt } from "../core/types.js"
 */

import { button } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { listed, plainly } from "../core/text.js";
import { t, tn } from "../core/words.js";
import { stepper } from "./stepper.js";

/** Draw these after the pieces that can be tapped. If a board leaves them out, the action bar has them.
 * @param {Scene} scene @param {(value: string) => Child} [symbolOf] For an option's button. */
export function answers(scene, symbolOf = () => null) {
  const { chooser } = scene;
  const prompt = chooser?.active;
  if (!chooser || !prompt || scene.drawn.has("answers")) return null;
  scene.drawn.add("answers");
  const rows = prompt.fields.map((field) => answerTo(scene, prompt, field, symbolOf));
  return rows.some(Boolean) && h("div", { class: "answers" }, rows);
}

/** One field's row, for a board that draws the prompt's other fields itself.
 * @param {Scene} scene @param {Prompt} prompt @param {Field} field @param {(value: string) => Child} [symbolOf] */
export function answerTo(scene, prompt, field, symbolOf = () => null) {
  const { chooser } = scene;
  const draw = CONTROLS[field.type];
  const control = chooser && draw(scene, chooser, prompt, /** @type {any} */ (field), symbolOf);
  const label = field.label && h("span", { class: "muted" }, scene.say(field.label));
  const props = { key: `${prompt.id}.${field.name}`, class: "answer", "data-field": field.name };
  return control && h("div", props, label, control);
}

/** @type {Record<string, (scene: Scene, chooser: Chooser, prompt: Prompt, field: PickField, symbolOf: (value: string) => Child) => Child>} */
const CONTROLS = {
  pick(scene, chooser, prompt, field, symbolOf) {
    const chosen = chooser.draft(prompt)[field.name];
    const loose = field.options.filter((option) => !option.ref || !scene.drawn.has(option.ref));
    if (!loose.length) {
      const labels = field.options
        .filter(({ value }) => chosen.includes(value))
        .map(({ label }) => label);
      return field.label && h("span", {}, scene.say(listed(labels) || t("Tap one that glows")));
    }
    const choose = (/** @type {string} */ value) => () => {
      chooser.start(prompt);
      chooser.toggle(prompt, field, value);
    };
    return loose.map(({ value, label }) =>
      button([symbolOf(value), h("span", {}, scene.say(label))], choose(value), {
        key: value,
        class: "option",
        "data-value": value,
        "aria-pressed": chosen.includes(value),
      }),
    );
  },

  number(scene, chooser, prompt, { name, label, min, max }) {
    const draft = chooser.draft(prompt);
    const set = (/** @type {number} */ value) => {
      draft[name] = value;
    };
    return stepper(plainly(scene.seats, label || prompt.label), draft[name], min, max, set);
  },

  text(scene, chooser, prompt, { name, label, max }) {
    const draft = chooser.draft(prompt);
    const oninput = (/** @type {any} */ { target }) => {
      draft[name] = target.value;
      redraw();
    };
    const title = plainly(scene.seats, label || prompt.label);
    return h("input", {
      class: "grow",
      maxlength: max,
      value: draft[name],
      oninput,
      dir: "auto",
      "aria-label": title,
    });
  },
};

/** The hint of the option just chosen, or else the prompt's own.
 * @param {Chooser} chooser @param {Prompt} prompt */
export function describeChoice(chooser, prompt) {
  const hints = prompt.fields.flatMap((field) => {
    const latest = field.type === "pick" && chooser.draft(prompt)[field.name].at(-1);
    return (
      (field.type === "pick" && field.options.find(({ value }) => value === latest)?.hint) || []
    );
  });
  return hints.at(-1) ?? prompt.hint;
}

/** @param {Chooser} chooser @param {Prompt} prompt @param {Field} field */
export function whatIsLacking(chooser, prompt, field) {
  // Translators: on the confirm button: type a number in this range.
  if (field.type === "number") return t("Enter {min} to {max}", { min: field.min, max: field.max });
  if (field.type === "text") return t("Write something");
  const { length } = chooser.draft(prompt)[field.name];
  const count = field.min - length;
  // Translators: on the confirm button, while too few things are chosen. Keep it short.
  if (length) return tn("Choose {count} more", "Choose {count} more", { count });
  // Translators: on the confirm button: how many things to choose. Keep it short.
  return t("Choose {count}", { count });
}
