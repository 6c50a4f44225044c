/**
 * Players as a group's page shows them.
 *
 * @typedef {{ name: string, portrait: string, bot: boolean, place: number | null }} Person A
 *   member's `place` in the group gives their colour. Bots and visitors have none.
 */

import { locale } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { rich } from "../core/words.js";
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
  return person.bot ? rich("{name} (bot)", { name }) : name;
}

/** "Ann, Bo and Cy". @param {Person[]} people */
export const namesOf = (people) =>
  new Intl.ListFormat(locale)
    .formatToParts(people.map((_, n) => `${n}`))
    .map(({ type, value }) => (type === "element" ? nameOf(people[Number(value)]) : value));
