/**
 * A capture again, as a strip of pictures that stays still while the game goes on.
 * @import { GameEvent } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { sheet } from "../../../kit/pieces.js";
import { heldUp } from "../cards.js";
import { guards, markers, thieves, trails } from "../map/figures.js";
import { boxOf, distance, tileCentre } from "../map/geometry.js";
import { ground } from "../map/ground.js";
import { cone, mark } from "../map/sights.js";
import { lookBack } from "./capture.js";

/** In the map's units, round the hexes that the chain is about. */
const MARGIN = 22;
/** In hexes from its centre: a room further than this from all of them is out of the picture. */
const IN_THE_PICTURE = 9;

/** @param {Scene} scene @param {GameEvent} capture */
export function review(scene, capture) {
  const panels = capture.chain.map((/** @type {unknown} */ _, /** @type {number} */ index) =>
    panel(scene, capture, index),
  );
  const title = t("How {player} was caught", { player: `{seat:${capture.seat}}` });
  sheet(scene, scene.plainly(title), () => [
    h("ol", { class: "keep review" }, panels),
    h("p", {}, scene.tell(capture), " ", t("A thief who shares a hex with a guard is out.")),
  ]);
}

/** @param {Scene} scene @param {GameEvent} capture @param {number} index */
function panel(scene, capture, index) {
  const moment = lookBack(capture, index);
  const { text, message, turn, phase } = capture.chain[index];
  const focus = moment.focus ?? [];
  const rooms = scene.public.layout.filter(({ slot }) =>
    focus.some((hex) => distance(hex, tileCentre(slot)) <= IN_THE_PICTURE),
  );
  return h(
    "li",
    {},
    h(
      "div",
      { "aria-hidden": true },
      h(
        "svg",
        { class: "drawing", viewBox: boxOf(focus, [MARGIN, MARGIN]).join(" ") },
        ground(scene, rooms, "review"),
        cone(moment.guards[0], [], `link-${index}`),
        trails(moment, false),
        moment.marks?.map(mark),
        markers(scene, moment),
        guards(scene, moment, []),
        thieves(scene, moment),
      ),
      heldUp(scene, moment),
    ),
    h(
      "small",
      {},
      phase ? t("Turn {turn}, phase {phase}", { turn, phase }) : t("Turn {turn}", { turn }),
    ),
    h("p", {}, scene.tell({ kind: "link", text, message, seq: capture.seq })),
  );
}
