/**
 * The faces of the cards and the Treasures.
 * @import { Card } from "../../core/types.js"
 * @import { Moment, Scene } from "./types.js"
 */

import { drawnOnce, h } from "../../core/dom.js";
import { at } from "../../kit/art/shapes.js";
import { iconLine, picture, shownCard } from "../../kit/card.js";
import { COIN } from "../../kit/symbols.js";
import { PALETTE } from "./art/palette.js";
import { PICTURES } from "./art/pictures.js";
import { ROOMS } from "./art/rooms.js";
import { sign } from "./art/symbols.js";
import { roomNameOf } from "./map/ground.js";

/** @param {Card} design */
const kindOf = ({ facts }) => (facts.cost ? "guard-card" : facts.sides ? "thief-card" : "treasure");

/** A catalog of the first release names no pictures, but its keys are those of the house pack. */
export const pictureOf = drawnOnce((/** @type {Card} */ design) => {
  const { key, facts } = design;
  if (facts.floor) {
    const { colour, furniture } = ROOMS[roomNameOf(design)];
    return picture(at(furniture[0], 24, 24, 1.15), { ...PALETTE, ground: colour });
  }
  const name = facts.sides?.length ? `step-${facts.sides[0]}` : (design.picture ?? key);
  const layers = PICTURES[name] ?? PICTURES[facts.cost ? "tip-off" : "sceptre"];
  return picture(layers, PALETTE, kindOf(design));
});

const iconsOf = drawnOnce((/** @type {Card} */ { icons }) =>
  iconLine(
    (icons ?? []).map((icon) => (icon.sign === "×" ? { ...icon, sign: "", count: 0 } : icon)),
    sign,
  ),
);

/** @param {Scene} scene @param {string} key @returns {import("../../kit/card.js").Face} */
export function faceOf(scene, key) {
  const design = scene.cards[key];
  return {
    name: design.name,
    picture: pictureOf(design),
    icons: iconsOf(design),
    text: design.text,
    explain: scene.about(key),
    look: kindOf(design),
  };
}

/** What a card costs, or is worth. @param {number} coins */
export const price = (coins) =>
  h("span", { class: "price", "aria-hidden": true }, COIN, coins > 1 && coins);

/** @param {number} count */
export const copies = (count) => count > 1 && h("span", { class: "copies" }, `×${count}`);

/** @param {string[]} keys @returns {[key: string, copies: number][]} */
export const counted = (keys) =>
  [...new Set(keys)].map((key) => [key, keys.filter((one) => one === key).length]);

/** The cards that a moment is about, each with its player. @param {Scene} scene @param {Moment} moment */
export const heldUp = (scene, { cards = [] }) =>
  cards.length > 0 &&
  h(
    "div",
    { class: ["held-up over-the-map", cards.length > 1 && "several"] },
    cards.map(({ seat, card }, order) =>
      shownCard(
        faceOf(scene, card),
        { key: `${seat} ${card}`, class: "turns-over", vars: { order: order / 2 } },
        scene.token(seat),
      ),
    ),
  );
