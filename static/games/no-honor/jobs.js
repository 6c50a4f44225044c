/**
 * The Objectives and their Defenses.
 * @import { Scene } from "./types.js"
 * @import { JobView } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { coins, defense } from "./cards.js";
import { TREASURE } from "./icons.js";

const STAGES = ["", "I", "II", "III"];

/** @param {Scene} scene */
export function jobs(scene) {
  const { jobs: all, heist } = scene.public;
  const job = (/** @type {JobView} */ one, /** @type {number} */ place) =>
    place !== heist?.job &&
    h(
      "div",
      { key: one.card, class: "job arrives" },
      mat(scene, one, place),
      one.defenses.map((key, slot) => defense(scene, key, `defense:${place}:${slot}`)),
      !one.defenses.length &&
        h(
          "p",
          { class: "veil small" },
          `${scene.cards[one.card].facts.slots} Defenses, unseen until somebody declares.`,
        ),
    );
  return h("section", { class: "jobs" }, all.map(job));
}

/** @param {Scene} scene @param {JobView} job @param {number} place */
export function mat(scene, job, place) {
  const { name, facts } = scene.cards[job.card];
  const { turn, heist } = scene.public;
  const mine = turn.seat === scene.seat && turn.round > 0 && !heist;
  const spent = turn.heisted
    ? "One heist a turn."
    : "It takes an action and enough ready Characters.";
  return scene.piece(
    `job:${place}`,
    {
      class: ["mat", `stage-${facts.stage}`],
      explain: scene.about(job.card),
      why: mine ? spent : "",
    },
    h("span", { class: "stage" }, h("span", { class: "unseen" }, "Stage "), STAGES[facts.stage]),
    h("b", {}, name),
    facts.treasure && icon(TREASURE),
    coins(scene.tally(`haul:${job.card}`, job.coins)),
    facts.rule && h("small", {}, facts.rule),
    facts.stage === 3 && h("small", {}, "Robbing it ends the game."),
  );
}
