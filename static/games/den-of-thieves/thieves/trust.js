/**
 * Trust: its first ratings, and second thoughts after a scene.
 * @import { PickField, Prompt } from "../../../core/types.js"
 * @import { Scene, Step } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { choice, fields } from "../choices.js";
import { thiefOf } from "./plates.js";

/** A field about a thief ends in their id. */
const ABOUT_A_THIEF = /\d+$/;
/** @type {Record<string, string>} */
const SECOND_THOUGHTS = {
  // Translators: a small button.
  "-1": t("Trust less"),
  // Translators: a small button.
  1: t("Trust more"),
};

/** @param {Scene} scene @returns {Step | undefined} */
export function trusting(scene) {
  const [prompt] = scene.prompts("trust", "reflect");
  if (!prompt) return undefined;
  const first = prompt.kind === "trust";
  const about = /** @type {PickField[]} */ (prompt.fields).filter(({ name }) =>
    ABOUT_A_THIEF.test(name),
  );
  const title = first ? prompt.heading : t("Look back on the scene");
  return {
    head: h(
      "div",
      { class: "preface" },
      h("h2", {}, scene.say(title)),
      first && h("p", {}, scene.say(prompt.hint)),
    ),
    foot: [
      h(
        "div",
        { class: ["trusts", prompt.kind] },
        about.map((field) => row(scene, prompt, field)),
      ),
      fields(
        scene,
        prompt,
        about.map(({ name }) => name),
      ),
    ],
    room: first || about.length < 3 ? "most" : "list",
  };
}

/** @param {Scene} scene @param {Prompt} prompt @param {PickField} field */
function row(scene, prompt, field) {
  const other = scene.public.thieves[Number(field.name.match(ABOUT_A_THIEF))];
  const now = prompt.kind === "reflect" && thiefOf(scene, scene.seat)?.trust[other.id];
  return h(
    "div",
    { key: field.name, role: "group", "aria-label": field.label, "data-field": field.name },
    scene.token(other.seat),
    h(
      "span",
      { class: "grow" },
      snug(h("bdi", {}, other.name)),
      // Translators: a noun, and its rating from 1 to 4.
      now && h("small", {}, t("Trust {rating}", { rating: now })),
    ),
    field.options.map((option) =>
      choice(scene, prompt, field, option, {}, now ? SECOND_THOUGHTS[option.value] : option.label),
    ),
  );
}
