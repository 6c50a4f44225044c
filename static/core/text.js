/** Server sentences with their seats filled in. @typedef {{ name: string }} Named */

import { calendar } from "./catalog.js";
import { h } from "./dom.js";
import { JOINS, t, tn } from "./words.js";

const SEAT = /\{seat:(\d+)\}/g;

/** @param {Named[]} seats @param {number | string} seat */
// Translators: stands for a player's name that is not known.
const nameAt = (seats, seat) => seats[Number(seat)]?.name ?? t("somebody");

/** A name in its seat's colour, set apart so that its script cannot turn the sentence round.
 * @param {Named[]} seats @param {number | string} seat */
export const nameOf = (seats, seat) =>
  h("bdi", { class: ["name", `seat-${seat}`], translate: "no" }, nameAt(seats, seat));

/** @param {Named[]} seats @param {string} text */
export const withNames = (seats, text) =>
  text.split(SEAT).map((part, index) => (index % 2 ? nameOf(seats, part) : part));

/** For titles and attributes. @param {Named[]} seats @param {string} text */
export const plainly = (seats, text) => text.replace(SEAT, (_, seat) => nameAt(seats, seat));

/** An identifier as words: "broken_promise" is "Broken promise". @param {string} id */
export const spoken = (id) =>
  id.replaceAll(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());

/** @param {string[]} words */
export const listed = (words) => JOINS.and(words);

/** @param {number[]} seats */
export const named = (seats) => listed(seats.map((seat) => `{seat:${seat}}`));

/** @param {number} amount */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @param {string} time */
export const dayOf = (time) => new Date(time).toLocaleDateString(calendar, { dateStyle: "medium" });

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 172_800)
    return tn("{count} day", "{count} days", { count: Math.round(seconds / 86_400) });
  if (seconds >= 3600)
    return tn("{count} hour", "{count} hours", { count: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
