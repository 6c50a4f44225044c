/**
 * Hands and the market.
 * @import { Props } from "../../core/dom.js"
 * @import { Scene } from "./types.js"
 * @import { Private } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { plural } from "../../core/text.js";
import { CARDS, CROWN, DEEDS, EYE, FORK } from "./icons.js";
import { endsInSight } from "./targets.js";

/** A direction card points between its two hex sides, and where there is room shows both.
 * @param {Scene} scene @param {string} key */
export function art(scene, key, roomy = false) {
  const { icon: deed, sides } = scene.cards[key].facts;
  const turn = sides?.length ? `${60 * sides[0] + 30}deg` : "0deg";
  return h(
    "span",
    { class: "art", vars: { turn } },
    icon(roomy && sides?.length ? FORK : DEEDS[deed]),
  );
}

/** @param {number} count */
const coins = (count) => count > 0 && h("span", { class: "price", "aria-hidden": true }, count);

/** @param {string[]} keys @returns {[string, number][]} */
const counted = (keys) =>
  [...new Set(keys)].map((key) => [key, keys.filter((one) => one === key).length]);

/** @param {Scene} scene @param {string} key @param {string | null} ref
 * @param {Props & { copies?: number, price?: number }} props */
function card(scene, key, ref, { copies = 1, price = 0, ...props }) {
  const { name, facts } = scene.cards[key];
  return scene.piece(
    ref,
    {
      key,
      explain: scene.about(key),
      ...props,
      class: ["card", facts.cost && "guard-card", props.class],
    },
    art(scene, key, true),
    h("b", {}, name, copies > 1 && ` ×${copies}`),
    coins(price),
    endsInSight(scene, key) && ref && icon(EYE, "watched"),
  );
}

/** A movement card that is on offer with no hex to choose. @param {Scene} scene @param {string} key */
const leadsNowhere = ({ cards, chooser }, key) =>
  cards[key].facts.moves &&
  chooser?.awaited.some(({ subject, fields }) => subject === key && !fields.length);

/** @param {Scene} scene @param {number} seat */
export function hand(scene, seat) {
  const {
    hand: held,
    guard_cards,
    treasure,
    sealed,
    unlocked,
  } = /** @type {Private} */ (scene.secretsOf(seat));
  const rival = scene.public.thieves[seat];
  const ref = (/** @type {string} */ key) => (seat === scene.seat ? `card:${key}` : null);
  const thiefCard = (/** @type {import("../../core/types.js").Card} */ { key, facts }) =>
    card(scene, key, ref(key), {
      class: [
        !held.includes(key) && "spent",
        leadsNowhere(scene, key) && "idle",
        endsInSight(scene, key) && "risky",
        sealed?.card === key && "sealed",
      ],
      why: held.includes(key) ? "" : "Spent: Rest to get it back.",
      price: facts.sides.length && !scene.public.phase ? 1 : 0,
    });
  const state = rival.treasure
    ? "You carry it."
    : "It waits in the vault, and slows you once you have it.";
  const all = Object.values(scene.cards).filter(({ facts }) => facts.sides);
  const isStep = (/** @type {typeof all[0]} */ { facts }) =>
    facts.sides.length || facts.icon === "run";
  return [
    scene.piece(
      null,
      {
        class: ["prize", rival.treasure && "carried"],
        explain: `${scene.about(treasure)}\n${state}`,
      },
      icon(CROWN),
      scene.cards[treasure].name,
    ),
    h(
      "div",
      { class: "rows" },
      h("div", { class: "cards" }, all.filter(isStep).map(thiefCard)),
      h(
        "div",
        { class: "cards" },
        all.filter((one) => !isStep(one)).map(thiefCard),
        counted(guard_cards).map(([key, copies]) =>
          card(scene, key, ref(key), {
            copies,
            class: ["arrives", sealed?.card === key && "sealed"],
          }),
        ),
      ),
    ),
    rival.treasure &&
      !rival.unburdened &&
      h("p", { class: "burden" }, `${scene.cards[treasure].name}: ${scene.cards[treasure].text}`),
    unlocked !== null && h("p", { class: "burden" }, "This tile's Special Hexes are open to you."),
  ];
}

/** @param {Scene} scene */
export function market(scene) {
  const { market: keys, deck, discards, blind_cost, turn, phase } = scene.public;
  if (!turn || phase) return null;
  const why = scene.chooser?.awaited.length ? "You have too few coins for it." : "";
  const ware = (/** @type {[string, number]} */ [key, copies], /** @type {number} */ order) => {
    const price = scene.cards[key].facts.cost;
    const explain = `${scene.about(key)}\nCosts ${plural(price, "coin")}.`;
    return card(scene, key, `market:${key}`, {
      copies,
      price,
      why,
      explain,
      class: "turns-over",
      vars: { order: order / 3 },
    });
  };
  const explain = `The Guard deck\nIts top card, unseen, costs ${plural(blind_cost, "coin")}. ${deck} left, and ${discards} discarded.`;
  return h(
    "section",
    { class: "market" },
    h("h2", { class: "caption" }, "Guard cards for sale"),
    h(
      "div",
      { class: "cards" },
      counted(keys).map(ware),
      scene.piece(
        "deck",
        { class: "card face-down", explain, why },
        h("span", { class: "art" }, icon(CARDS)),
        h("b", {}, "Top card"),
        coins(blind_cost),
      ),
    ),
  );
}
