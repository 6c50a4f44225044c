/**
 * The prompts that have no piece of their own, as tiles and lists on the stage.
 * @import { Props } from "../../core/dom.js"
 * @import { Option, PickField, Prompt } from "../../core/types.js"
 * @import { Child, Scene } from "./types.js"
 */

import { dialog } from "../../core/controls.js";
import { h, labelled, redraw } from "../../core/dom.js";
import { withTerms } from "../../core/terms.js";
import { answerTo, describeChoice } from "../../kit/answers.js";
import { snug } from "../../kit/snug.js";
import { promptInHand } from "./bar.js";
import { artOf, cardIn } from "./cards.js";

/** Ways out of a question, which stay in the action bar beside Confirm. */
const IN_THE_BAR = ["wrap_up", "cut", "start_again", "own_words", "told", "usual_trust"];
const ASKED_IN_THE_HINT = ["stand_by_it", "uphold"];
/** The stage has what their hints say. */
export const SELF_EXPLAINING = ["boost", "keep", "trust", ...ASKED_IN_THE_HINT];
/** An option with more letters than these, or with a word so long, needs a wider button. */
const [SHORT_LABEL, LONG_WORD] = [34, /\S{12}/];

/** A sheet over the table, in the table's own styles. It follows the game while it is open.
 * @param {Scene} scene @param {string} title @param {(scene: Scene, close: () => void) => Child} draw */
export const overlay = (scene, title, draw) =>
  dialog(title, (close) => h("div", { class: "kit den stack" }, draw(scene.current, close)));

/** Keep a prompt out of the action bar. @param {Scene} scene @param {Prompt} prompt */
export const takeOver = (scene, prompt) => scene.drawn.add(`prompt:${prompt.id}`);

/** @param {Prompt} prompt @param {string} [name] Its first, if none is given. */
export const pickOf = (prompt, name) =>
  /** @type {PickField | undefined} */ (
    prompt.fields.find((field) => field.type === "pick" && (!name || field.name === name))
  );

/** @param {Scene} scene @param {Prompt} prompt @param {PickField} field @returns {string[]} */
export const picked = ({ chooser }, prompt, field) =>
  chooser?.active === prompt ? chooser.draft(prompt)[field.name] : [];

/** One option, with a face of the board's own. A tap starts its prompt, awaited or not.
 * @param {Scene} scene @param {Prompt} prompt @param {PickField} field @param {Option} option
 * @param {Props} props @param {...Child} face */
export function choice(scene, prompt, field, { value, label }, props, ...face) {
  const onclick = () => {
    const { chooser } = scene;
    // A lone option is in the draft from the start, and the first tap must not take it out.
    const ready = chooser?.active !== prompt && chooser?.draft(prompt)[field.name].includes(value);
    chooser?.start(prompt);
    if (!ready) chooser?.toggle(prompt, field, value);
    redraw();
  };
  const common = {
    type: "button",
    key: value,
    "data-value": value,
    "aria-pressed": picked(scene, prompt, field).includes(value),
    ...(face.length ? labelled(scene.plainly(label), face) : {}),
    onclick,
  };
  const words = face.length ? face : h("span", {}, scene.say(label));
  return h("button", { ...common, ...props, class: ["button option", props.class] }, words);
}

/** The fields of a prompt, with a picture on each option that is a card.
 * @param {Scene} scene @param {Prompt} prompt @param {string[]} [drawn] Fields that are on show already. */
export function fields(scene, prompt, drawn = []) {
  const pictured = (/** @type {string} */ value) => {
    const code = cardIn(scene, value);
    return code && artOf(scene, code);
  };
  const left = prompt.fields.filter(({ name }) => !drawn.includes(name));
  const labels = left
    .flatMap((field) => (field.type === "pick" ? field.options : []))
    .map(({ label }) => label);
  const look = [
    labels.some((label) => label.length > SHORT_LABEL) && "wordy",
    labels.some((label) => LONG_WORD.test(label)) && "broad",
  ];
  takeOver(scene, prompt);
  scene.drawn.add("answers");
  const rows = left.map((field) => answerTo(scene, prompt, field, pictured));
  return rows.some(Boolean) && h("div", { class: ["fields", look] }, rows);
}

/** A large button that starts on a prompt. @param {Scene} scene @param {Prompt} prompt @param {Child} [sign] */
export const tile = (scene, prompt, sign) =>
  scene.offer(
    prompt,
    { class: "tile", "aria-pressed": prompt.instant ? null : scene.chooser?.active === prompt },
    sign,
    snug(scene.say(prompt.label), "tile-name"),
  );

/** @param {...Child} children */
export const tiles = (...children) => h("div", { key: "tiles", class: "tiles" }, children);

/** The open prompts that nothing on the stage stands for yet. @param {Scene} scene */
const leftOver = (scene) =>
  (scene.chooser?.prompts ?? []).filter(
    (prompt) =>
      prompt.awaited &&
      !prompt.ref &&
      !scene.drawn.has(`prompt:${prompt.id}`) &&
      !IN_THE_BAR.includes(prompt.kind) &&
      prompt !== scene.chooser?.obvious,
  );

/** @param {Scene} scene @param {string} words */
export const asked = (scene, words) =>
  h("h2", { key: "asked", class: "asked" }, withTerms(scene.say(words)));

/** The fields of the prompt that is started, or else the question and a tile for each reply.
 * @param {Scene} scene @param {string[]} [drawn] Fields that are on show already. */
export function asking(scene, drawn) {
  const active = scene.chooser?.active;
  const others = leftOver(scene);
  if (active?.fields.length) {
    for (const prompt of others) takeOver(scene, prompt);
    return fields(scene, active, drawn);
  }
  const first = others.find(({ heading }) => heading);
  const heading = first && (ASKED_IN_THE_HINT.includes(first.kind) ? first.hint : first.heading);
  const replies = others.map((prompt) => tile(scene, prompt));
  return replies.length > 0 && [heading && asked(scene, heading), tiles(replies)];
}

/** What the option just chosen does, or else what the question at hand means. @param {Scene} scene */
export function advice(scene) {
  const [{ chooser }, prompt] = [scene, promptInHand(scene)];
  if (!chooser || !prompt || SELF_EXPLAINING.includes(prompt.kind)) return undefined;
  if (prompt.kind === "wrap_up" && prompt !== chooser.active) return undefined;
  const prize = prompt.kind === "take" && cardIn(scene, chooser.draft(prompt).prize[0] ?? "");
  const words = (prize && scene.cards[prize].facts.powers[0]) || describeChoice(chooser, prompt);
  // A prompt's own hint gives way to a tip or a coach, and is for first times if it needs no starting.
  const spare = prompt === chooser.obvious || scene.tip || scene.session?.coach;
  return spare && words === prompt.hint ? undefined : words;
}
