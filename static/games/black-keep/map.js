/** The keep, in its window. @import { Point, Scene } from "./types.js" */

import { iconButton } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { ICONS } from "../../core/icons.js";
import { camera } from "./camera.js";
import { counters, guards, sights, thieves } from "./figures.js";
import { boxAround, centre, outlines, SIDES, tileCentre, tileOutline } from "./geometry.js";
import { ground } from "./ground.js";
import { FIND, WHOLE } from "./icons.js";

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

/** The hexes, tiles and places for tiles that the prompts offer now. @param {Scene} scene */
function targets(scene) {
  const { chooser, public: table } = scene;
  if (!chooser) return null;
  const options = (chooser.active?.fields ?? []).flatMap((field) =>
    field.type === "pick" ? field.options : [],
  );
  const labels = new Map([...options, ...chooser.awaited].map(({ ref, label }) => [ref, label]));
  return [...labels].map(([ref, label]) => {
    const [what, number] = ref?.split(":") ?? [];
    const place = Number(number);
    /** @type {(d: string, explain: string, look: string | boolean) => import("../../core/dom.js").Child} */
    const target = (d, explain, look) =>
      scene.piece(
        ref ?? null,
        { tag: "g", key: ref, class: ["target", look], explain },
        h("path", { d }),
      );
    if (what === "slot") return target(tileOutline(place), label, "wide");
    if (what === "tile") return target(tileOutline(table.layout[place].slot), label, "wide");
    if (what !== "hex") return null;
    return target(
      outlines([place], 9.6),
      [label, ...warnings(scene, place)].join("\n"),
      options.length > 24 && "faint",
    );
  });
}

/** What the guards' public rounds hold for a hex. @param {Scene} scene @param {number} hex */
export function warnings({ public: { gazes, watch, phase } }, hex) {
  const lit = !watch.dark.includes(hex);
  /** @type {[boolean, string][]} */
  const dangers = [
    [watch.guards.some((guard) => guard.hex === hex), "A guard is standing there."],
    [gazes.some((gaze) => gaze.next_hex === hex), "A guard will be there next."],
    [lit && phase > 0 && gazes.some((gaze) => gaze.sees.includes(hex)), "A guard can see it now."],
    [lit && gazes.some((gaze) => gaze.next_sees.includes(hex)), "A guard may look there next."],
  ];
  return dangers.filter(([holds]) => holds).map(([, text]) => text);
}
