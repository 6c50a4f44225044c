/**
 * Players as a group's page shows them, and sentences that name them.
 * @import { Child } from "../core/dom.js"
 *
 * @typedef {{ name: string, portrait: string, bot: boolean, place: number | null }} Person A
 *   member's `place` in the group gives their colour. Bots and visitors have none.
 */

import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { face } from "../kit/portrait.js";

const COLOURS = 8;

/** @param {Person} person */
export const colourOf = ({ place }) => (place === null ? "outsider" : `seat-${place % COLOURS}`);

/** @param {Person} person @param {unknown} [extra] A class. */
export const likeness = (person, extra) =>
  h(
    "span",
    { class: ["likeness", colourOf(person), extra] },
    face(person.portrait, (person.place ?? 0) % COLOURS),
    person.bot && icon(ICONS.bot, "bot-mark"),
  );

/** @param {Person} person */
export function nameOf(person) {
  const name = h("bdi", { class: ["name", colourOf(person)], translate: "no" }, person.name);
  return person.bot ? sentence("{name} (bot)", { name }) : name;
}

/** "Ann, Bo and Cy". @param {Person[]} people */
export const namesOf = (people) =>
  new Intl.ListFormat("en-GB")
    .formatToParts(people.map((_, n) => `${n}`))
    .map(({ type, value }) => (type === "element" ? nameOf(people[Number(value)]) : value));

/** A template with its named arguments filled in. @param {string} template
 * @param {Record<string, Child>} values @returns {Child[]} */
export const sentence = (template, values) =>
  template.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));

/** @param {string} one @param {string} many @param {{ count: number } & Record<string, Child>} values */
export const counted = (one, many, values) =>
  sentence(values.count === 1 ? one : many, { ...values, count: values.count.toLocaleString() });
