/** The Heat board: its tokens, and the price that they come to. @import { Reveal, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { plural } from "../../core/text.js";
import { dollars } from "./cards.js";
import { FLAME } from "./symbols.js";

/** @param {Scene} scene */
export function heatBoard(scene) {
  const { board: rows, heist, heists = 3 } = scene.public;
  const price =
    /** @type {Reveal | undefined} */ (scene.beat?.picture)?.price ?? scene.public.price;
  const taken = scene.public.taken - scene.count("board", "heat", 0);
  let slot = 0;
  const row = (/** @type {number[]} */ [cost, slots]) =>
    h(
      "span",
      { class: ["heat-row", cost === price && "current"], vars: { slots } },
      h(
        "span",
        {},
        Array.from({ length: slots }, () => h("i", { class: slot++ < taken && "gone" }, FLAME)),
      ),
      h("b", {}, dollars(cost)),
    );
  const drawn = rows.map(row);
  const explain = `The Heat board\n${plural(slot - taken, "token")} left. At the end, each token that you hold costs the price of the last group that is wholly empty: now ${dollars(price)}. If the board runs short, all who hold Heat return one and pay a fine.`;
  return scene.piece(
    null,
    { class: "heat-board", explain, "data-place": "board" },
    h(
      "span",
      { class: "when" },
      h("span", {}, `Heist ${heist}/${heists}`),
      h("b", {}, FLAME, `= ${dollars(-price)}`),
      h("span", {}, "at the end"),
    ),
    drawn,
  );
}
