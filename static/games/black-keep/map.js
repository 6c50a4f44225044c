/** The keep, in its window. @import { Scene } from "./types.js" */

import { iconButton } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { ICONS } from "../../core/icons.js";
import { bearings, subject } from "./bearings.js";
import { cameraOf } from "./camera.js";
import { arrests, counters, guards, sights, thieves } from "./figures.js";
import { boxAround, outlines, SIDES } from "./geometry.js";
import { exitSigns, ground, on } from "./ground.js";
import { FIND, WHOLE } from "./icons.js";
import { headline, news } from "./news.js";
import { targets } from "./targets.js";

/** @param {Scene} scene */
export function map(scene) {
  const { layout, thieves: seated } = scene.public;
  const laying = layout.length > 0 && layout.length <= seated.length;
  const box = boxAround(laying ? SIDES : layout.map(({ slot }) => slot));
  const own = subject(scene);
  return h(
    "div",
    { class: "window" },
    // Before the port, so that both exist by the time that the camera places them.
    h("div", { class: "bearings", "aria-hidden": true }, bearings(scene)),
    news(scene),
    h(
      "div",
      {
        class: "port",
        tabindex: 0,
        role: "group",
        "aria-label": "The keep",
        ...cameraOf(scene).frame(box, own),
      },
      h(
        "svg",
        { class: "drawing", viewBox: box.join(" "), role: "group" },
        h(
          "pattern",
          { id: "bricks", width: 8, height: 6, patternUnits: "userSpaceOnUse" },
          h("rect", { width: 8, height: 6 }),
          h("path", { d: "M0 .3h8M0 3.3h8M2 .3v3M6 3.3v3" }),
        ),
        h(
          "radialGradient",
          { id: "lantern" },
          h("stop", { offset: 0.2 }),
          h("stop", { offset: 1 }),
        ),
        ground(scene),
        sights(scene),
        exitSigns(scene),
        counters(scene),
        arrests(scene),
        guards(scene),
        thieves(scene),
        ping(scene),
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
    iconButton(ICONS.minus, "Zoom out", () => cameraOf(scene).zoom(1 / 1.35)),
    iconButton(ICONS.plus, "Zoom in", () => cameraOf(scene).zoom(1.35)),
    iconButton(WHOLE, "Show the whole keep", () => cameraOf(scene).showWhole()),
    subject(scene) && iconButton(FIND, "Find my thief", () => cameraOf(scene).showSubject()),
  );

/** Rings the hex where the headline shows a thief to all. @param {Scene} scene */
function ping(scene) {
  const top = headline(scene);
  if (top?.hex === undefined || top.private) return null;
  return h("g", { key: top.text, ...on(top.hex) }, h("circle", { class: "ping", r: 12 }));
}

/** Where the face-down card will take effect. @param {Scene} scene */
function sealedAim({ private: own, cards, public: { watch } }) {
  const { card, aim = null } = own?.sealed ?? {};
  if (aim === null) return null;
  const atGuard = card && cards[card].facts.icon === "set_status";
  return h("path", { class: "aimed", d: outlines([atGuard ? watch.guards[aim].hex : aim], 9) });
}
