/**
 * All that a player could do besides the few things on the stage, one tap away.
 * @import { Prompt } from "../../../core/types.js"
 * @import { Child, Scene } from "../types.js"
 */

import { h, redraw } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { t, tc } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { overlay, pickOf, takeOver } from "../choices.js";
import { PATHS, RATINGS } from "../symbols.js";
import { approachesOf, chances } from "./approaches.js";
import { troubleLine } from "./setting.js";

/** Putting a thing right cannot wait, so each of these has a chip of its own.
 * @type {Record<string, [icon: string, label: string]>} */
const MENDS = {
  // Translators: a small button, 8 letters.
  undo_slip: [ICONS.undo, t("Undo")],
  // Translators: a small button, 8 letters: challenge a claim.
  query: [ICONS.help, tc("verb", "Query")],
};

/** @param {Scene} scene */
const thingsToDo = (scene) =>
  (scene.chooser?.prompts ?? []).filter(
    ({ kind, ref }) =>
      kind !== "move" &&
      (ref?.startsWith("do:") || ["take", "audience", "defer", "pulled_off"].includes(kind)),
  );

/** Draw it after the rest, so that it is left out if they have everything.
 * @param {Scene} scene @param {string} look */
function opener(scene, look) {
  const hidden = [...scene.prompts("move"), ...thingsToDo(scene)].filter(
    (prompt) => !scene.drawn.has(`prompt:${prompt.id}`) && !MENDS[prompt.kind],
  );
  for (const prompt of hidden) takeOver(scene, prompt);
  const props = {
    type: "button",
    key: "more",
    class: [look, "more"],
    "aria-haspopup": "dialog",
    onclick: () => overlay(scene, t("What else can I do?"), menu),
  };
  // Translators: a small button, 8 letters.
  return (
    hidden.length > 0 &&
    h("button", props, icon(PATHS.more), snug(tc("other things to do", "More")))
  );
}

/** @param {Scene} scene */
export const moreTile = (scene) => opener(scene, "button tile");

/** The mends that are open, and the rest unless a tile has them. @param {Scene} scene */
export function moreChips(scene) {
  const mend = (/** @type {Prompt} */ prompt) => {
    const [path, label] = MENDS[prompt.kind];
    const props = { class: "chip mend", "aria-description": scene.plainly(prompt.label) };
    return scene.offer(prompt, props, icon(path), snug(label));
  };
  const mends = scene
    .prompts(...Object.keys(MENDS))
    .filter(({ id }) => !scene.drawn.has(`prompt:${id}`));
  const chips = [mends.map(mend), opener(scene, "chip")];
  // They would crowd out the hint of whatever has been started.
  return scene.chooser?.active === scene.chooser?.obvious && chips;
}

/** @param {Scene} scene @param {() => void} close */
function menu(scene, close) {
  /** @param {Prompt} prompt @param {string | undefined} value An option to choose at once.
   * @param {string} label @param {string | undefined} hint @param {Child} [sign] @param {Child} [figure] */
  const entry = (prompt, value, label, hint, sign, figure) => {
    const onclick = () => {
      const field = pickOf(prompt);
      close();
      if (prompt.instant) return scene.session?.answer(prompt);
      scene.chooser?.start(prompt);
      if (field && value)
        Object.assign(scene.chooser?.draft(prompt) ?? {}, { [field.name]: [value] });
      redraw();
    };
    const props = { type: "button", class: "button entry-row", onclick };
    return h(
      "button",
      { ...props, "data-entry": value ?? `${prompt.kind}:${prompt.subject}` },
      sign,
      h(
        "span",
        { class: "grow" },
        h("b", {}, scene.say(label)),
        hint && h("small", {}, scene.say(hint)),
      ),
      figure,
    );
  };
  const [moves] = scene.prompts("move");
  const move = (/** @type {import("../../../core/types.js").Option} */ { value, label, hint }) => {
    const approach = approachesOf(scene, scene.seat).find((one) => one.move === value);
    const sign = RATINGS[scene.cards[value].facts.draws];
    return entry(moves, value, label, hint, sign, approach && chances(approach));
  };
  const redraws = scene
    .prompts("redraw")
    .filter(({ subject }) => subject === troubleLine(scene)?.slot);
  const options = (moves && pickOf(moves)?.options) ?? [];
  const fits = (/** @type {{ value: string }} */ { value }) =>
    approachesOf(scene, scene.seat).some((one) => one.move === value && one.fits);
  const things = [
    ...thingsToDo(scene).map((prompt) => entry(prompt, undefined, prompt.label, prompt.hint)),
    ...redraws.map((prompt) =>
      entry(
        prompt,
        undefined,
        t("Draw another trouble"),
        t("If this one does not suit the story. Nobody is told who asked."),
      ),
    ),
  ];
  const others = options.filter((one) => !fits(one));
  const sections = [
    { title: t("Things to do"), entries: things },
    { title: t("Moves that can overcome the trouble"), entries: options.filter(fits).map(move) },
    { title: options.some(fits) ? t("Other moves") : t("Moves"), entries: others.map(move) },
  ];
  const filled = sections.filter(({ entries }) => entries.length);
  if (!filled.length) return h("p", {}, t("Play has moved on."));
  return filled.map(({ title, entries }) =>
    h("section", { class: "entries" }, h("h3", { class: "caption" }, title), entries),
  );
}
