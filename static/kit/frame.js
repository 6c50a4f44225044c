/**
 * The regions that a table is made of. Upright they stack, and on a wide screen they are columns.
 * The page adds the fourth, the action bar.
 * @import { Child } from "../core/dom.js"
 * @import { Scene } from "../core/scene.js"
 */

import { h, redraw } from "../core/dom.js";
import { withTerms } from "../core/terms.js";
import { t } from "../core/words.js";

const MOST_IN_A_ROW = 5;

/**
 * @param {Scene} scene
 * @param {object} regions
 * @param {string} regions.name A class for the game's own styles.
 * @param {Child} regions.players Every seat's plate.
 * @param {Child} regions.mine This seat's things, and chips for whatever else there is to look at.
 * @param {Child} regions.stage What the present step is about.
 * @param {Child} [regions.note] For the line under the stage, in place of a hint or the news.
 */
export function frame(scene, { name, players, mine, stage, note }) {
  const seats = scene.seats.length;
  const crowded = seats > MOST_IN_A_ROW;
  const skip = () => {
    scene.skip();
    redraw();
  };
  scene.drawn.add("frame");
  return h(
    "div",
    {
      class: ["frame kit", name, crowded && "crowded", scene.beat && "showing"],
      vars: { seats, "in-a-row": crowded ? Math.ceil(seats / 2) : seats },
    },
    h(
      "div",
      { class: "regions" },
      h("section", { class: "players", "aria-label": t("The players") }, players),
      h(
        "section",
        { class: "stage", "aria-label": t("The table"), tabindex: -1, onclick: scene.beat && skip },
        stage,
      ),
      h("div", { class: "ticker", "aria-live": "polite" }, (!scene.beat && note) || caption(scene)),
      h("section", { class: "mine", "aria-label": t("My things") }, mine),
    ),
  );
}

/** @param {Scene} scene */
function caption(scene) {
  const { beat, hint, latest } = scene;
  const line = beat?.caption ?? hint ?? latest;
  if (!line) return null;
  const text = typeof line === "string" ? line : line.text;
  const words = typeof line === "string" ? scene.say(line) : scene.tell(line);
  if (line !== hint) return h("p", { key: text }, words);
  scene.drawn.add("hint");
  return h("p", { key: text, class: "hint" }, withTerms(words));
}
