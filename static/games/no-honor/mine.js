/**
 * This seat's crew, hand and Agendas, as far as the step leaves room for them.
 * @import { Scene } from "./types.js"
 * @import { Private } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { t, tc } from "../../core/words.js";
import { distinct } from "../../kit/card.js";
import { amount, chip } from "../../kit/pieces.js";
import { snug } from "../../kit/snug.js";
import { CARD, COIN } from "../../kit/symbols.js";
import { agendasSheet, handsChip, schemesSheet, tableChip } from "./lookups.js";
import { character, design, pin, thumb } from "./pieces/cards.js";
import { gallery, SHAPES } from "./pieces/gallery.js";
import { isUpright, roomOf } from "./pieces/room.js";
import { SCROLL } from "./pieces/symbols.js";
import { claim } from "./pieces/things.js";
import { PLAYS } from "./stages/choosing.js";
import { reactions } from "./stages/reactions.js";

const PLACES_IN_A_CREW = 4;
/** Answers that would crowd a phone's action bar, and what their buttons say. @type {Record<string, string>} */
const SECOND_THOUGHTS = {
  demand: t("Name your price"),
  counter_offer: t("Counter-offer"),
  invite: t("Change the terms"),
};

/** @param {Scene} scene @param {boolean} inTheCity Whether the stage can spare room for the crew. */
export function myThings(scene, inTheCity) {
  const room = roomOf(scene);
  claim(scene, "give", ...PLAYS);
  if (scene.beat && room !== "roomy") return null;
  if (scene.seat === null || !scene.private) return onlooker(scene, inTheCity);
  if (!scene.public.turn.round && !scene.public.jobs.length) return null;
  if (room === "roomy")
    return [
      crew(scene),
      scene.secret(hand(scene), goals(scene)),
      h(
        "div",
        { class: "chips" },
        schemesChip(scene),
        tableChip(scene),
        !inTheCity && giving(scene),
      ),
    ];
  if (isUpright(scene) && reactions(scene).length) return null;
  const secrets = scene.secret(
    schemesChip(scene),
    // Translators: a small button, short for Hidden Agendas. 8 letters.
    chip(scene, SCROLL, t("Agendas"), agendasSheet, { class: "agendas-chip" }),
  );
  if (!inTheCity)
    return h(
      "div",
      { class: "chips" },
      secrets,
      tableChip(scene),
      giving(scene),
      secondThoughts(scene),
    );
  return [
    h("div", { class: "own-row" }, crew(scene), secrets),
    room === "tall" && scene.secret(hand(scene)),
  ];
}

/** @param {Scene} scene @param {boolean} inTheCity */
function onlooker(scene, inTheCity) {
  const roomy = roomOf(scene) === "roomy";
  const open = (/** @type {unknown} */ _, /** @type {number} */ seat) => {
    const { hand: keys, agendas } = /** @type {Private} */ (scene.secretsOf(seat));
    return h(
      "li",
      { class: "goods" },
      scene.token(seat),
      [...keys, ...agendas].map((key) => thumb(scene, key)),
    );
  };
  return [
    scene.faceUp && roomy && h("ul", { class: "open-hands" }, scene.seats.map(open)),
    (roomy || !inTheCity) && h("div", { class: "chips" }, handsChip(scene), tableChip(scene)),
  ];
}

/** @param {Scene} scene */
function crew(scene) {
  const { crew: members } = scene.public.bosses[Number(scene.seat)];
  // While something else is being chosen, the stage has whatever can be tapped.
  const props = isFree(scene) ? {} : { ref: null };
  return h(
    "div",
    { class: "own-crew", "data-place": `crew:${scene.seat}` },
    members.map((member) => character(scene, member, props)),
    Array.from({ length: PLACES_IN_A_CREW - members.length }, () =>
      h("span", { class: "vacancy" }),
    ),
  );
}

/** @param {Scene} scene */
const isFree = ({ chooser }) => !chooser?.active?.fields.length;

/** Playable cards come first. @param {Scene} scene */
function hand(scene) {
  const { hand: keys, barred } = /** @type {Private} */ (scene.private);
  const lasting = distinct(keys);
  const playable = (/** @type {number} */ place) =>
    +scene.prompts(...PLAYS).some(({ ref }) => ref === `hand:${place}`);
  const held = (/** @type {number} */ place) => {
    const { play, truth } = scene.cards[keys[place]].facts.uses;
    const ref = `hand:${place}`;
    const why = playable(place) ? "" : (barred[ref] ?? (play ?? truth).when);
    return design(scene, keys[place], {
      key: lasting[place],
      ref: isFree(scene) ? ref : null,
      class: "arrives",
      why,
    });
  };
  const cards = [...keys.keys()].toSorted((a, b) => playable(b) - playable(a)).map(held);
  const shape = roomOf(scene) === "roomy" ? SHAPES.card : SHAPES.fan;
  return gallery(scene, "own hand", cards, shape, { "data-place": `seat:${scene.seat}/cards` });
}

/** @param {Scene} scene */
function goals(scene) {
  const { agendas, bonuses } = /** @type {Private} */ (scene.private);
  const goal = (/** @type {string} */ key, /** @type {number} */ place) =>
    design(scene, key, {}, bonuses[place] > 0 && pin("owner", `+${bonuses[place]}`, COIN));
  return h("div", { class: "goals" }, agendas.map(goal));
}

/** @param {Scene} scene */
function schemesChip(scene) {
  const playable = new Set(scene.prompts(...PLAYS).map(({ ref }) => ref)).size;
  // Translators: also on a small button. 8 letters.
  return chip(scene, amount(CARD, scene.private?.hand.length ?? 0), t("Schemes"), schemesSheet, {
    class: ["schemes-chip", playable > 0 && "calling"],
    title: t("Your Schemes, abilities and Treasures"),
    "aria-description": t("Playable now: {count}", { count: playable }),
  });
}

/** @param {Scene} scene */
const giving = (scene) =>
  scene.prompts("give").map((prompt) =>
    // Translators: a small button: give Coins to a rival. 7 letters.
    scene.offer(
      prompt,
      { class: "chip", "aria-label": prompt.label },
      COIN,
      snug(tc("chip", "Give")),
    ),
  );

/** @param {Scene} scene */
function secondThoughts(scene) {
  if (!isUpright(scene) || scene.chooser?.active) return null;
  return scene
    .prompts(...Object.keys(SECOND_THOUGHTS))
    .map((prompt) => scene.offer(prompt, {}, SECOND_THOUGHTS[prompt.kind]));
}
