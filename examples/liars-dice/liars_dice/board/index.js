/** The Liar's Dice table. @import { Scene } from "../../core/scene.js" */

import { h } from "../../core/dom.js";

const FACES = [1, 2, 3, 4, 5, 6];
const DIE = "M5 5h14v14H5zM9 9v.01M12 12v.01M15 15v.01";

export const howToPlay = [
  [DIE, "Raise the bid,", "on how many dice under all the cups show one face."],
  [DIE, "Or call it a lie.", "The cups come up, and whoever was wrong loses a die."],
  [DIE, "Keep your dice.", "The last player with any wins."],
];

/** @param {number[]} faces */
const dice = (faces) =>
  h(
    "span",
    { class: "dice" },
    faces.map((face) => h("b", { class: "die" }, face)),
  );

/** @param {Scene} scene */
export function board(scene) {
  const { bid } = scene.public;
  const lifted = scene.log.findLast((event) => event.kind === "lifted");
  const player = (/** @type {number} */ count, /** @type {number} */ seat) =>
    scene.plate(
      seat,
      { explain: `Dice left: ${count}` },
      h("span", {}, "Dice: ", scene.tally(`dice:${seat}`, count)),
      scene.faceUp && dice(scene.secretsOf(seat).cup),
      !bid && lifted && h("span", {}, "Had ", dice(lifted.cups[seat])),
    );
  const face = (/** @type {number} */ number) =>
    scene.piece(`face:${number}`, { class: "die", explain: `Bid on ${number}s` }, number);
  return h(
    "div",
    { class: "liars-dice" },
    h("div", { class: "cups" }, scene.public.dice.map(player)),
    h("h2", {}, bid ? scene.say(`{seat:${bid.seat}} bids ${bid.count} × ${bid.face}`) : "No bid"),
    h("div", { class: "dice" }, FACES.map(face)),
    scene.private && scene.secret(dice(scene.private.cup)),
  );
}
