/** Cards and discs. @import { Card } from "../../core/types.js" @import { Hit, Scene, Side } from "./types.js" */

import { h } from "../../core/dom.js";
import { rich } from "../../core/words.js";
import { closeUp, iconLine, picture } from "../../kit/card.js";
import { drawing } from "../../kit/drawing.js";
import { amount } from "../../kit/pieces.js";
import { PALETTE, PICTURES } from "./pictures/index.js";
import { BOLT, HONOR, ISK, symbolOf } from "./symbols.js";

/** @type {Record<string, import("../../kit/drawing.js").Drawing>} */
const BY_NAME = PICTURES;
const LOGOS = ["corvid", "lefleur", "paragon"];

/** @param {string} name */
export const neon = (name) => drawing(BY_NAME[name], PALETTE);

/** @param {number} corporation Its place in the pack. */
export const logo = (corporation) =>
  picture(BY_NAME[LOGOS[corporation]], PALETTE, `corporation-${corporation}`);

/** @param {Card} design */
const colourOf = ({ facts }) =>
  "corporation" in facts ? `corporation-${facts.corporation}` : "event";

/** @param {Card} design */
export const pictureOf = (design) =>
  picture(BY_NAME[design.picture ?? "insider"], PALETTE, colourOf(design));

/** @param {Scene} scene @param {string} key @returns {import("../../kit/card.js").Face} */
export function faceOf(scene, key) {
  const design = scene.cards[key];
  const { isk, honor, event, ending } = design.facts;
  const insider = isk !== undefined && !ending;
  return {
    name: design.name,
    picture: pictureOf(design),
    icons: insider
      ? [amount(ISK, isk), honor && HONOR, event && BOLT]
      : iconLine(design.icons ?? [], symbolOf),
    text: design.text,
    explain: scene.about(key),
    look: colourOf(design),
  };
}

/** @param {Scene} scene @param {string[]} stash */
export const shieldsIn = (scene, stash) =>
  stash.filter((key) => scene.cards[key].facts.honor).length;

/** An event card, with whom it hit. @param {Scene} scene @param {Hit} hit */
export const eventCard = (scene, { card, seats }) =>
  h(
    "div",
    { key: card, class: "hit" },
    closeUp(faceOf(scene, card)),
    seats?.length
      ? h(
          "p",
          {},
          rich("Applies to {players}", {
            players: seats.map((seat) =>
              h("span", {}, scene.token(seat), scene.say(`{seat:${seat}}`)),
            ),
          }),
        )
      : null,
  );

/** @param {Side | null | undefined} side Nothing for a disc that lies face down. */
export const disc = (side, extra = "") =>
  h(
    "span",
    { key: `${side}`, class: ["disc", side ?? "face-down", extra] },
    side ? neon(side) : "?",
  );
