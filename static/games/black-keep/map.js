/** The keep, in its window. @import { Point, Scene } from "./types.js" */

import { iconButton } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { ICONS } from "../../core/icons.js";
import { camera } from "./camera.js";
import { counters, guards, sights, thieves } from "./figures.js";
import { boxAround, centre, outlines, SIDES, tileCentre } from "./geometry.js";
import { ground } from "./ground.js";
import { FIND, WHOLE } from "./icons.js";
import { targets } from "./targets.js";

/** @param {Scene} scene */
export function map(scene) {
  const { layout, thieves: seated } = scene.public;
  const box = boxAround(layout.length > seated.length ? layout.map(({ slot }) => slot) : SIDES);
  const own = subject(scene);
  return h(
    "div",
    { class: "window" },
    h(
      "div",
      {
        class: "port",
        tabindex: 0,
        role: "group",
        "aria-label": "The keep",
        ...camera.frame(box, own),
      },
      h(
        "svg",
        { viewBox: box.join(" "), role: "group" },
        h(
          "pattern",
          { id: "bricks", width: 8, height: 6, patternUnits: "userSpaceOnUse" },
          h("rect", { width: 8, height: 6 }),
          h("path", { d: "M0 .3h8M0 3.3h8M2 .3v3M6 3.3v3" }),
        ),
        ground(scene),
        sights(scene),
        counters(scene),
        thieves(scene),
        guards(scene),
        sealedAim(scene),
        targets(scene),
      ),
    ),
  );
}

/** Beside the window rather than on it, where the buttons would cover hexes. @param {Scene} scene */
export const lens = (scene) =>
  h(
    "div",
    { class: "lens" },
    iconButton(ICONS.minus, "Zoom out", () => camera.zoom(1 / 1.35)),
    iconButton(ICONS.plus, "Zoom in", () => camera.zoom(1.35)),
    iconButton(WHOLE, "Show the whole keep", () => camera.showWhole()),
    subject(scene) && iconButton(FIND, "Find my thief", () => camera.showSubject()),
  );

/** What the window keeps in view: one's own thief, or the tile that it is about to enter by.
 * @param {Scene} scene @returns {Point | null} */
function subject({ seat, private: own, public: { thieves: seated, layout }, view }) {
  if (seat === null || !own || view.result) return null;
  const { entry, caught } = seated[seat];
  if (entry === null || caught) return null;
  return centre(own.trail.at(-1) ?? tileCentre(layout[entry].slot));
}

/** Where the face-down card will take effect. @param {Scene} scene */
function sealedAim({ private: own, cards, public: { watch } }) {
  const { card, aim = null } = own?.sealed ?? {};
  if (aim === null) return null;
  const atGuard = card && cards[card].facts.icon === "set_status";
  return h("path", { class: "aimed", d: outlines([atGuard ? watch.guards[aim].hex : aim], 9) });
}
