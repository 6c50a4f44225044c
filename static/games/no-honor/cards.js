/**
 * Skills, Coins and the cards that are drawn in more than one place.
 * @import { Child, Props } from "../../core/dom.js"
 * @import { Scene } from "./types.js"
 * @import { MemberView } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { COIN, DAGGER, SKILLS, SPARK, TREASURE, WATCH } from "./icons.js";
import { portrait } from "./portraits.js";

/** @param {number} index @param {Child} count */
export function skill(index, count) {
  const [name, path] = SKILLS[index];
  const label = h("span", { class: "unseen" }, ` ${name} `);
  return h("span", { class: ["skill", name.toLowerCase()] }, count, icon(path), label);
}

/** @param {number[]} row */
export const skills = (row) =>
  h(
    "span",
    { class: "skills" },
    row.map((count, index) => count > 0 && skill(index, count)),
  );

/** @param {Child} amount */
export const coins = (amount) =>
  h("span", { class: "coins" }, icon(COIN), amount, h("span", { class: "unseen" }, " Coins "));

/** @param {Scene} scene @param {MemberView} member
 * @param {{ owner?: number, price?: boolean, note?: Child, why?: string, idle?: boolean }} [shown] */
export function character(scene, member, { owner, price, note, why, idle } = {}) {
  const { name, facts } = scene.cards[member.card];
  const explain = [
    scene.about(member.card),
    ...member.modifiers.map((key) => `${scene.cards[key].name}. ${scene.cards[key].facts.text}`),
    member.exhausted && "Exhausted until a Rest. A second exhaustion kills.",
  ];
  const props = {
    key: member.id,
    class: ["character", member.exhausted && "exhausted", idle && "idle"],
    explain: explain.filter(Boolean).join("\n"),
    why,
  };
  return scene.piece(
    `member:${member.id}`,
    props,
    portrait(member.card, member.skills),
    h("b", {}, name),
    h("span", { class: "powers" }, facts.powers.join(" ")),
    h(
      "span",
      { class: "foot" },
      skills(member.skills),
      facts.powers.length > 0 && icon(facts.no_honor ? DAGGER : SPARK),
      member.modifiers.length > 0 && h("i", { class: "gear" }, `+${member.modifiers.length}`),
    ),
    owner !== undefined && h("span", { class: "corner" }, scene.token(owner)),
    price &&
      h("span", { class: "corner price" }, h("span", { class: "unseen" }, "costs "), facts.cost),
    (member.exhausted || note) &&
      h("span", { class: "tag" }, member.exhausted ? "exhausted" : note),
  );
}

/** @param {Scene} scene @param {string} key @param {string | null} ref
 * @param {Props & { why?: string, band?: string }} [props] `band` stands in for the type of
 *   any card but a Betrayal.
 * @param {Child} [tag] */
export function scheme(scene, key, ref, { band, ...props } = {}, tag = null) {
  const { name, facts } = scene.cards[key];
  const look = ["scheme", facts.type, facts.betrayal > 0 && "betrayal", props.class];
  return scene.piece(
    ref,
    { ...props, class: look, explain: scene.about(key) },
    h(
      "span",
      { class: "type" },
      facts.betrayal ? `Betrayal ${facts.betrayal}` : (band ?? facts.type_name),
      facts.no_honor && icon(DAGGER),
    ),
    h("b", {}, name),
    h("span", { class: "text" }, facts.text),
    facts.no_honor &&
      h(
        "span",
        { class: ["text half", !scene.public.honor && "live"] },
        icon(DAGGER),
        facts.no_honor,
      ),
    tag && h("span", { class: "tag" }, tag),
  );
}

/** A Defense's name, with its shield and its bonus. @param {Scene} scene @param {string} key */
export function defenseName(scene, key) {
  const { name, facts } = scene.cards[key];
  return h(
    "b",
    {},
    facts.watch && icon(WATCH),
    name,
    facts.reward > 0 && [" ", coins(`+${facts.reward}`)],
  );
}

/** @param {Scene} scene @param {string} key @param {string | null} ref */
export function defense(scene, key, ref) {
  /** @type {number[][]} */
  const lines = scene.cards[key].facts.lines;
  return scene.piece(
    ref,
    { key, class: "defense arrives", explain: scene.about(key) },
    defenseName(scene, key),
    h(
      "span",
      { class: "ways" },
      lines.map((line, n) => [n > 0 && h("i", {}, "or"), skills(line)]),
    ),
  );
}

/** @param {Scene} scene @param {string} key @param {string | null} ref */
export const treasure = (scene, key, ref) =>
  scene.piece(
    ref,
    { key, class: "chip", explain: scene.about(key) },
    icon(TREASURE),
    scene.cards[key].name,
  );

/** What the marks on the cards mean. */
export function legend() {
  const marks = [
    [SPARK, "Ability"],
    [DAGGER, "Needs broken honor"],
    [WATCH, "Fined if you fail"],
  ];
  return h(
    "ul",
    { class: "mark-key", "aria-label": "What the marks mean" },
    SKILLS.map(([name, path]) =>
      h("li", {}, h("span", { class: ["skill", name.toLowerCase()] }, icon(path)), name),
    ),
    marks.map(([path, name]) => h("li", {}, icon(path), name)),
  );
}

/** @param {string} title @param {...Child} more */
export const caption = (title, ...more) => h("h2", { class: "caption" }, title, more);
