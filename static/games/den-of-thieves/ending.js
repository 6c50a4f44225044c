/** How the story came out, while the players tell their epilogues. @import { Scene, Step } from "./types.js" */

import { h } from "../../core/dom.js";
import { t, tc } from "../../core/words.js";
import { stamp } from "../../kit/pieces.js";
import { playingCard } from "./cards.js";
import { asked, asking, fields } from "./choices.js";

/** @type {Record<string, string>} */
const HEADLINES = {
  big_score: t("The Big Score is pulled off"),
  foiled: t("The Big Score has slipped away"),
  all_retired: t("No thief is left standing"),
};

/** @param {Scene} scene @returns {Step} */
export function ending(scene) {
  const { ending: end, targets, thieves } = scene.public;
  const [epilogue] = scene.prompts("epilogue");
  const crew = (end?.crew ?? []).map((id) => scene.token(thieves[id].seat));
  const won = crew.length > 0;
  return {
    head: h(
      "div",
      { class: ["banner-row curtain", won && "won"] },
      // Translators: on the prize, once it is stolen.
      playingCard(
        scene,
        targets[2],
        { class: "emblem-card" },
        won && stamp(tc("stamp", "Ours"), "good"),
      ),
      h(
        "div",
        { class: "titles" },
        h("h2", {}, HEADLINES[end?.reason ?? ""] ?? t("The story is told")),
        // Translators: "it" is the prize.
        won && h("p", {}, t("Those who were there share it.")),
        h("p", { class: "cast" }, crew),
      ),
    ),
    foot: epilogue ? [asked(scene, epilogue.heading), fields(scene, epilogue)] : asking(scene),
  };
}
