/** The Black Keep table. @import { Moment, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";

import { frame } from "../../kit/frame.js";
import { stamp } from "../../kit/pieces.js";
import { heldUp } from "./cards.js";
import { captures, fate } from "./fate.js";
import { myThings, openHands } from "./hand.js";
import { laying } from "./laying.js";
import { PAINTS } from "./map/ground.js";
import { map } from "./map/map.js";
import { market } from "./market.js";
import { note } from "./note.js";
import { plate } from "./plates.js";
import { momentOf } from "./show/moment.js";
import { outlookOf } from "./warnings.js";

/** @param {Scene} scene */
export function board(scene) {
  const [moment, outlook] = [momentOf(scene), outlookOf(scene)];
  const [tile] = scene.prompts("lay_vault", "lay_tile");
  // Every choice is tapped on the table, though not all are drawn at once.
  if (!tile) scene.drawn.add("answers");
  for (const { ref } of scene.chooser?.prompts ?? []) if (ref) scene.drawn.add(ref);
  const stage = tile
    ? laying(scene, tile)
    : [map(scene, moment, outlook, heldUp(scene, moment), verdict(moment)), market(scene)];
  const table = frame(scene, {
    name: "keep",
    players: scene.seats.map((_, seat) => plate(scene, moment, seat)),
    stage: [PAINTS, stage],
    note: note(scene, outlook),
    mine: !tile && mine(scene, moment),
  });
  return [table, captures(scene)];
}

/** @param {Scene} scene @param {Moment} moment */
function mine(scene, { stamp, past, retraced }) {
  const { seat, public: table } = scene;
  // A capture and the end take the whole of the table.
  if (scene.beat && (stamp || past || retraced !== undefined)) return null;
  const over = table.thieves[0].path.length > 0;
  if (scene.faceUp) return !over && openHands(scene);
  if (seat === null) return null;
  if (table.thieves[seat].caught) return fate(scene, seat);
  return !over && myThings(scene, seat);
}

/** @param {Moment} moment */
const verdict = ({ stamp: outcome }) =>
  outcome &&
  h(
    "div",
    { class: "verdict over-the-map" },
    outcome === "escaped" ? stamp(t("Escaped"), "good") : stamp(t("Caught"), "bad"),
  );
