/**
 * The keep in its window: the ground, the life on it, and what stands over both.
 * @import { Child } from "../../../core/dom.js"
 * @import { Mark, Moment, Scene } from "../types.js"
 * @import { Outlook } from "../warnings.js"
 */

import { button, iconButton } from "../../../core/controls.js";
import { h } from "../../../core/dom.js";
import { ICONS } from "../../../core/icons.js";
import { t, tc } from "../../../core/words.js";
import { PATHS } from "../art/symbols.js";
import { endGlance, glanceOf } from "../show/glance.js";
import { isLive } from "../show/moment.js";
import { cameraOf } from "./camera.js";
import { counters, guards, markers, thieves, trails } from "./figures.js";
import { boxOfTiles } from "./geometry.js";
import { ground } from "./ground.js";
import { showLegend } from "./legend.js";
import { shotOf } from "./shots.js";
import { cone, forecast, mark, whereabouts } from "./sights.js";
import { pointers, roomNames } from "./signposts.js";
import { aimingOf, farTargets, targets } from "./targets.js";

const PHASES = [1, 2, 3, 4, 5];
const ZOOM = 1.35;

/** @param {Scene} scene @param {Moment} moment @param {Outlook | undefined} outlook @param {...Child} over */
export function map(scene, moment, outlook, ...over) {
  const { layout, thieves: seated } = scene.public;
  const box = boxOfTiles([null, ...layout.map(({ slot }) => slot)]);
  const viewBox = box.join(" ");
  const live = isLive(scene, moment);
  const ended = !moment.past && (moment.retraced !== undefined || seated[0].path.length > 0);
  const choosing = live && !moment.focus;
  const culprits = [outlook?.warning?.guard ?? [], outlook?.stirred ?? []].flat();
  // Lines run under the figures, and rings go round them.
  const marks = [...(moment.marks ?? []), ...foreseen(scene, moment, outlook)];
  return h(
    "div",
    { class: ["window", moment.past && "past"] },
    h(
      "div",
      {
        class: "port",
        "data-kept-clear": JSON.stringify([0, ...moment.guards.map(({ hex }) => hex)]),
        tabindex: 0,
        role: "group",
        "aria-label": t("The keep. The arrow keys move it, and plus and minus zoom."),
        ...cameraOf(scene).frame(box, shotOf(scene, moment, outlook)),
      },
      h(
        "div",
        { class: "world" },
        h("svg", { class: "drawing ground", viewBox, "aria-hidden": true }, ground(scene, layout)),
        h(
          "svg",
          { class: "drawing life", viewBox, role: "group" },
          !ended && moment.guards.map((guard) => cone(guard, moment.dark)),
          live && [forecast(scene), whereabouts(scene)],
          counters(scene, moment),
          trails(moment, ended),
          !ended && markers(scene, moment),
          marks.filter(({ hexes }) => hexes.length > 1).map(mark),
          guards(scene, moment, culprits),
          thieves(scene, moment),
          marks.filter(({ hexes }) => hexes.length === 1).map(mark),
          choosing && targets(scene, outlook),
        ),
      ),
      h(
        "div",
        { class: "pins" },
        choosing && farTargets(scene),
        h("div", { "aria-hidden": true }, choosing && pointers(scene, moment, culprits)),
        h("div", { "aria-hidden": true }, roomNames(scene)),
      ),
    ),
    clock(scene, moment),
    !scene.beat && lens(scene, moment),
    glanceOf(scene) &&
      // Translators: a button that ends a look at an earlier event.
      button(t("Back to now"), () => endGlance(scene), { class: "end-glance over-the-map" }),
    over,
  );
}

/** What a warning says, drawn: who would come, by which way, and what they would notice.
 * @param {Scene} scene @param {Moment} moment @param {Outlook} [outlook] @returns {Mark[]} */
function foreseen(scene, { guards }, outlook) {
  if (!outlook) return [];
  const { aim, warning, stirred, card } = outlook;
  const moving = aimingOf(scene) === "move" || aimingOf(scene) === "door";
  const end = moving ? aim : scene.private?.trail.at(-1);
  /** @type {Mark[]} */
  const marks = [];
  if (warning && typeof end === "number") {
    const { risk, route } = warning;
    marks.push({ kind: "run", hexes: route });
    if (risk === "heard") marks.push({ kind: "noise", hexes: [end] });
    if (risk === "seen") marks.push({ kind: "look", hexes: [...route.slice(-1), end] });
  }
  if (aim === null || scene.cards[card]?.facts.icon === "douse") return marks;
  for (const number of stirred) marks.push({ kind: "look", hexes: [guards[number].hex, aim] });
  return marks;
}

/** @param {Scene} scene @param {Moment} moment */
function clock(scene, { past }) {
  const { turn, phase } = past ?? scene.public;
  const { dawn } = scene.public;
  if (!turn) return null;
  const label = phase
    ? t("Phase {phase} of {total}", { phase, total: PHASES.length })
    : t("Resource Phase");
  // Translators: follows “Turn 3” and a row of dots, and gives the number of the last turn.
  const limit = tc("turns", "of {total}", { total: dawn });
  const pip = (/** @type {number} */ n) => h("i", { class: n <= phase && "past" });
  return h(
    "div",
    { class: "clock over-the-map" },
    h("b", {}, t("Turn {turn}", { turn })),
    h("span", { class: "pips", role: "img", "aria-label": label }, PHASES.map(pip)),
    past
      ? h("span", {}, t("Earlier"))
      : dawn > 0 && h("span", { class: dawn - turn < 3 ? "loss" : "when-roomy" }, limit),
  );
}

/** @param {Scene} scene @param {Moment} moment */
function lens(scene, { trails }) {
  const camera = cameraOf(scene);
  const here = trails[scene.seat ?? -1]?.at(-1);
  const [near, roomy] = [{ class: "to-near" }, { class: "when-roomy" }];
  return h(
    "div",
    { class: "lens over-the-map" },
    iconButton(PATHS.whole, t("Show the whole keep"), () => camera.showWhole(), {
      class: "to-wide",
    }),
    iconButton(
      PATHS.find,
      here === undefined ? t("Look closer") : t("Find my thief"),
      () => camera.showClose(here ?? 0),
      near,
    ),
    iconButton(ICONS.plus, t("Zoom in"), () => camera.zoom(ZOOM), roomy),
    iconButton(ICONS.minus, t("Zoom out"), () => camera.zoom(1 / ZOOM), roomy),
    iconButton(PATHS.key, t("Key to the map"), () => showLegend(scene), { class: "map-key" }),
  );
}
