/**
 * A job: its haul, its Defenses, and what failing there costs.
 * @import { Child } from "../../../core/dom.js"
 * @import { DieFace, Scene } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t, tn } from "../../../core/words.js";
import { cardBack } from "../../../kit/card.js";
import { counter } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { COIN } from "../../../kit/symbols.js";
import { pictureOf } from "../pictures/index.js";
import { design, unseen } from "./cards.js";
import { DIE, GEM } from "./symbols.js";

const STAGES = [t("Stage I of III"), t("Stage II of III"), t("Stage III ends the game")];

/** The card that a heist is on: an Objective, or the Jailor. @param {Scene} scene @param {number | null} place */
export const cardAt = ({ public: { jobs, jailor } }, place) =>
  place === null ? jailor : jobs[place].card;

/** @param {Scene} scene @param {number} place */
function haul(scene, place) {
  const { card, coins } = scene.public.jobs[place];
  return h(
    "span",
    { class: "haul" },
    scene.cards[card].facts.treasure && [GEM, unseen(t("A Treasure"))],
    counter(scene, `job:${place}`, "money", coins, COIN),
    unseen(tn("Coin", "Coins", { count: coins })),
  );
}

/** @param {Scene} scene @param {number} place */
export function job(scene, place) {
  const { card: key } = scene.public.jobs[place];
  const { name, facts } = scene.cards[key];
  const { turn } = scene.public;
  const why = turn.heisted
    ? t("One heist a turn.")
    : t("It takes an action and enough ready Characters.");
  const stage = STAGES[facts.stage - 1];
  return h(
    "section",
    { key, class: "job arrives" },
    scene.piece(
      `job:${place}`,
      {
        class: "mat",
        explain: scene.about(key),
        why: turn.seat === scene.seat && turn.round ? why : "",
      },
      pictureOf(scene.cards[key]),
      h(
        "span",
        { class: "title" },
        snug(name),
        // Translators: marks a job that has a special rule.
        h("small", {}, stage, facts.rule && facts.stage < 3 && ` · ${t("Special")}`),
      ),
      haul(scene, place),
    ),
    defenses(scene, place),
  );
}

/** @param {Scene} scene @param {number} place */
export function defenses(scene, place) {
  const { card: key, defenses: keys } = scene.public.jobs[place];
  const veiled = () =>
    cardBack({ "data-explain": `${t("An unseen Defense")}\n${scene.cards[key].facts.rule}` }, "?");
  return h(
    "div",
    { class: "defenses" },
    keys.length
      ? keys.map((one, slot) =>
          design(scene, one, {
            key: `${slot}.${one}`,
            ref: `defense:${place}:${slot}`,
            class: "arrives",
          }),
        )
      : Array.from({ length: scene.cards[key].facts.slots }, veiled),
  );
}

/** @param {Scene} scene @param {number | null} place */
export const endsTheGame = (scene, place) => scene.cards[cardAt(scene, place)].facts.stage === 3;

/** One line over a heist. @param {Scene} scene @param {number | null} place @param {...Child} more */
export function banner(scene, place, ...more) {
  const key = cardAt(scene, place);
  return h(
    "header",
    { class: "marquee", "data-explain": scene.about(key) },
    pictureOf(scene.cards[key]),
    h(
      "h2",
      {},
      snug(place === null ? t("Jailbreak") : scene.cards[key].name),
      endsTheGame(scene, place) && snug(t("Robbing it ends the game."), "last-job"),
    ),
    more,
    place !== null && haul(scene, place),
  );
}

/** @param {DieFace} face @param {number} [order] */
export const die = (face, order = 0) =>
  h(
    "span",
    { key: `${order}.${face}`, class: "die turns-over", vars: { order } },
    DIE[face].symbol,
    unseen(DIE[face].name),
  );

/** @param {Scene} scene @param {string} key An Objective, or the Jailor. @param {DieFace} [rolled] */
export function failureTable(scene, key, rolled) {
  const { failure, rule } = scene.cards[key].facts;
  const entry = (
    /** @type {{ face: DieFace, sides: number, text: string }} */ { face, sides, text },
  ) =>
    h(
      "li",
      { class: rolled && (face === rolled ? "rolled" : "missed") },
      h(
        "span",
        {},
        Array.from({ length: sides }, () => DIE[face].symbol),
        unseen(DIE[face].name),
      ),
      snug(text),
    );
  return h(
    "section",
    { class: "failure-table" },
    h("h3", {}, t("At each failed Defense, a die is rolled")),
    h("ul", {}, failure.map(entry)),
    rule && h("p", {}, rule),
  );
}

/** The failure table in a line of text. @param {Scene} scene @param {string} key */
export function risks(scene, key) {
  const risk = (/** @type {{ face: DieFace, text: string }} */ { face, text }) =>
    h("span", { class: "risk" }, DIE[face].symbol, unseen(DIE[face].name), " ", text);
  return h(
    "p",
    { "data-explain": scene.about(key) },
    // Translators: the die's faces follow, each with its penalty.
    t("If a Defense is failed:"),
    scene.cards[key].facts.failure.map((/** @type {any} */ one) => [" ", risk(one)]),
  );
}
