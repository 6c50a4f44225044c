/**
 * The rooms' names, and pointers to what is out of sight. A pointer is a word and an arrowhead at
 * the window's edge, so that it is not taken for a thing on a hex.
 * @import { Child } from "../../../core/dom.js"
 * @import { Moment, Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t, tc, tn } from "../../../core/words.js";
import { sign } from "../art/symbols.js";
import { centre, distance, offset, tileCentre } from "./geometry.js";
import { pin } from "./pins.js";
import { isAfterMe, threats } from "./shots.js";
import { goalOf } from "./targets.js";

const MOST_GUARD_POINTERS = 2;
/** From a tile's centre to the middle of an edge. */
const TO_AN_EDGE = 64;

/** @param {number} hex @param {string} key @param {unknown} look @param {...Child} words */
const pointer = (hex, key, look, ...words) =>
  h("span", { key, class: ["signpost", look], ...pin("pointer", centre(hex)) }, h("i"), words);

/** @param {Scene} scene @param {Moment} moment @param {number[]} culprits */
export function pointers(scene, moment, culprits) {
  const seat = scene.seat ?? -1;
  const here = moment.trails[seat]?.at(-1);
  if (here === undefined || moment.caught?.includes(seat)) return null;
  const named = moment.guards.filter(({ number }) => culprits.includes(number));
  const guards = [...new Set([...named, ...threats(scene, moment, here)])];
  const carrying = scene.public.thieves[seat].carrying;
  return [
    guards.slice(0, MOST_GUARD_POINTERS).map(({ hex, number }) => {
      const count = distance(here, hex);
      const chasing = isAfterMe(scene, number);
      const pressing = chasing || culprits.includes(number);
      const words = chasing
        ? // Translators: a small pointer to a guard, who is {count} hexes away. Keep it short.
          tn("Chasing you, {count} away", "Chasing you, {count} away", { count })
        : // Translators: a small pointer to a guard, who is {count} hexes away. Keep it short.
          tn("Guard, {count} away", "Guard, {count} away", { count });
      return pointer(hex, `guard ${number}`, ["to-guard", pressing && "pressing"], words);
    }),
    carrying
      ? pointer(goalOf(scene, seat, here), "goal", "to-exit", sign("exit"), t("Exit"))
      : pointer(0, "goal", "to-vault", sign("treasure"), t("Vault")),
    pointer(here, "me", "to-me", t("You")),
  ];
}

/** The tiles that this seat has picked, before they are sent. @param {Scene} scene */
function draftWays({ chooser }) {
  const prompt = chooser?.active;
  if (prompt?.kind !== "choose_ways") return {};
  const [exit] = chooser?.draft(prompt).exit ?? [];
  return { entry: Number(prompt.subject), exit: exit === undefined ? null : Number(exit) };
}

/** @param {Scene} scene */
export function roomNames(scene) {
  const thieves = scene.public.thieves.map((thief, seat) =>
    seat === scene.seat ? { ...thief, ...draftWays(scene) } : thief,
  );
  const centres = scene.public.layout.map(({ slot }) => tileCentre(slot));
  return scene.public.layout.map(({ side, slot }, number) => {
    const middle = centre(tileCentre(slot));
    const outward = slot !== null && slot > 1 && slot < 5 ? 3 : 0;
    const edges = [0, 3, 1, 5, 2, 4]
      .map((turn) => (outward + turn) % 6)
      .filter((edge) => !centres.includes(tileCentre(slot) + tileCentre(edge)))
      .map((edge) => offset(middle, 60 * edge, TO_AN_EDGE));
    const users = (/** @type {"entry" | "exit"} */ way, /** @type {string} */ word) => {
      const seats = thieves.flatMap((thief, seat) => (thief[way] === number ? seat : []));
      return (
        seats.length > 0 &&
        h(
          "span",
          {},
          word,
          seats.map((seat) => scene.token(seat)),
        )
      );
    };
    return h(
      "span",
      { key: side, class: "room-name", ...pin("label", ...edges, middle) },
      h("b", {}, scene.cards[side].name),
      h(
        "span",
        { class: "ways" },
        // Translators: under a room's name, before the portraits of those who enter by it. 7 letters.
        users("entry", tc("a room", "In")),
        // Translators: under a room's name, before the portraits of those who leave by it. 7 letters.
        users("exit", tc("a room", "Out")),
      ),
    );
  });
}
