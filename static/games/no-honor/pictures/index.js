/**
 * A picture in pen and wash for each design of the house pack, under the key of its name.
 * @import { Child } from "../../../core/dom.js"
 * @import { Card } from "../../../core/types.js"
 */

import { allInked, oval, star } from "../../../kit/art/shapes.js";
import { picture } from "../../../kit/card.js";

const PALETTE = { ink: "#211a1e", red: "#bd3329", ground: "#e9d9b0" };

export const PICTURES = allInked({
  seal: [
    ["red", star(24, 24, 12, 19, 17)],
    ["ink", oval(24, 24, 11), 1],
  ],
});

/** @param {Card} card @param {Child} [badge] */
export const pictureOf = (card, badge) =>
  picture(PICTURES[card.key] ?? PICTURES.seal, PALETTE, undefined, badge);
