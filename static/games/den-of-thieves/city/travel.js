/**
 * Between scenes, and whenever a space is to be chosen: the map.
 * @import { Child, Scene, Step } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t, tn } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { asking, choice, fields, picked, pickOf } from "../choices.js";
import { CENTRE, map } from "./map.js";
import { prospects, roundOf } from "./score.js";

/** @param {Scene} scene @returns {Step} */
export function travelling(scene) {
  const active = scene.chooser?.active;
  const spaces = active && pickOf(active);
  if (!active || !spaces?.options[0]?.ref?.startsWith("space:")) {
    const turn = t("It is {player}'s turn.", { player: `{seat:${scene.public.turn}}` });
    const head = heading(scene, roundOf(scene), turn, prospects(scene));
    return { head, foot: [asking(scene) || map(scene)], room: "most" };
  }
  const [to] = picked(scene, active, spaces);
  const option = spaces.options.find(({ value }) => value === to);
  const [top] = option ? scene.public.cells[Number(to)] : [];
  const flavour = top && !option?.hint ? scene.cards[top].flavour : "";
  const words = option
    ? heading(scene, option.label, Number(to) === CENTRE ? warning(scene) : flavour)
    : heading(scene, roundOf(scene), active.label, prospects(scene));
  const foot = [map(scene), fields(scene, active, [spaces.name, "bring"])];
  return { head: [words, company(scene, active)], foot, room: "all" };
}

/** @param {Scene} scene */
const warning = ({ public: { watch } }) =>
  // Translators: the count is of cards.
  tn(
    "The house draws {count} against each move. Only thieves who are there share the prize.",
    "The house draws {count} against each move. Only thieves who are there share the prize.",
    { count: watch },
  );

/** @param {Scene} scene @param {string} title @param {string} about @param {Child} [figures] */
const heading = (scene, title, about, figures) =>
  h(
    "div",
    { class: "bearings" },
    h(
      "div",
      { class: "titles" },
      h("h2", {}, snug(scene.say(title))),
      h("p", {}, scene.say(about)),
    ),
    figures,
  );

/** The thieves who could be brought along. @param {Scene} scene @param {import("../../../core/types.js").Prompt} prompt */
function company(scene, prompt) {
  const field = pickOf(prompt, "bring");
  if (!field) return null;
  const companion = (/** @type {import("../../../core/types.js").Option} */ option) => {
    const { seat } = scene.public.thieves[Number(option.value)];
    return choice(scene, prompt, field, option, { title: option.label }, scene.token(seat));
  };
  return h(
    "div",
    { class: "company", role: "group", "aria-label": field.label, "data-field": field.name },
    h("span", { class: "label" }, field.label),
    field.options.map(companion),
  );
}
