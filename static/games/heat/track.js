/** The Heat board: its tokens, and the price that they come to. @import { Reveal, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { t, tn } from "../../core/words.js";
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
  const stock = tn("{count} token left.", "{count} tokens left.", { count: slot - taken });
  const rule = t(
    "At the end, each token that you hold costs the price of the last group that is wholly empty: now {price}. If the board runs short, all who hold Heat return one and pay a fine.",
    { price: dollars(price) },
  );
  const explain = `${t("The Heat board")}\n${stock} ${rule}`;
  return scene.piece(
    null,
    { class: "heat-board", explain, "data-place": "board" },
    h(
      "span",
      { class: "when" },
      h("span", {}, t("Heist {number}/{total}", { number: heist, total: heists })),
      h("b", {}, FLAME, `= ${dollars(-price)}`),
      // Translators: follows what a Heat token costs. 12 letters.
      h("span", {}, t("at the end")),
    ),
    drawn,
  );
}
