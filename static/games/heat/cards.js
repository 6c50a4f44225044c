/** Cards, whole in a hand and small in a Record. @import { Play, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { KINDS } from "./icons.js";

/** @param {number} amount */
export const dollars = (amount) => (amount < 0 ? `−$${-amount}` : `$${amount}`);

/** @param {Scene} scene @param {string} key */
function explain(scene, key) {
  const { name, group, facts } = scene.cards[key];
  return [
    `${name} (${group})`,
    ...Object.entries(facts.phases).map(([phase, text]) => `${phase}: ${text}`),
  ].join("\n");
}

/** @param {Scene} scene @param {string} key @param {string | null} ref
 * @param {import("../../core/dom.js").Props} props @param {import("../../core/dom.js").Child} [tag] */
export function card(scene, key, ref, props, tag) {
  const { name, facts } = scene.cards[key];
  return scene.piece(
    ref,
    { ...props, class: ["card arrives", facts.kind, props.class], explain: explain(scene, key) },
    h("span", { class: "art" }, icon(KINDS[facts.kind]), h("small", {}, facts.kind)),
    h("b", {}, name),
    h(
      "span",
      { class: "rules" },
      Object.entries(facts.phases).map(([phase, text]) =>
        h("span", {}, h("i", { class: "phase" }, phase), text),
      ),
    ),
    tag && h("span", { class: "tag" }, tag),
  );
}

/** @param {Scene} scene @param {Play} play @param {string} [look] */
export function recorded(scene, { card: key, target, guess }, look = "turns-over") {
  const { name, facts } = scene.cards[key];
  const aim =
    target === null ? "" : `\nAimed at {seat:${target}}${guess ? `, naming ${guess}` : ""}.`;
  const props = { key, class: ["slot", facts.kind, look], explain: explain(scene, key) + aim };
  return scene.piece(null, props, icon(KINDS[facts.kind]), h("span", {}, name));
}
