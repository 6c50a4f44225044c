/** Cards, decks and discs. @import { Deck, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { plural } from "../../core/text.js";
import { DAGGER, ENDING, EVENT, HONOR, ISK, LOGOS } from "./icons.js";

/** @param {Scene} scene @param {string} key */
export function card(scene, key, order = 0) {
  const { name, facts } = scene.cards[key];
  return scene.piece(
    null,
    {
      key,
      class: ["card turns-over", `corporation-${facts.corporation}`],
      vars: { order },
      explain: scene.about(key),
    },
    h(
      "span",
      { class: "card-icons" },
      icon(LOGOS[facts.corporation]),
      facts.honor && icon(HONOR, "honor"),
      facts.event && icon(EVENT, "event"),
    ),
    h("b", {}, facts.ending ? icon(ENDING) : facts.isk),
    h("span", { class: "card-name" }, name),
  );
}

/** @param {Scene} scene @param {string} key */
export function event(scene, key, order = 0) {
  const { name, text } = scene.cards[key];
  const props = { class: "event-card arrives", vars: { order }, explain: scene.about(key) };
  return scene.piece(null, props, icon(EVENT), h("span", {}, h("b", {}, name), " ", text));
}

/** @param {Scene} scene @param {Deck} deck @param {number} index */
export function deck(scene, { key, name, size, tier, isk }, index) {
  const target = scene.public.heist.corporation === key;
  const ending = scene.cards[`${key}/end`];
  const explain = [
    name,
    size
      ? `${plural(size, "card")}, tier ${tier} on top. Higher tiers pay more.`
      : "No cards left.",
    `The Heistmaster who targets it pockets the ${isk} ISK on it.`,
    `In tier 3 lies ${ending.name}. ${ending.text}`,
  ];
  return scene.piece(
    `deck:${key}`,
    {
      key,
      class: ["deck", `corporation-${index}`, target && "target"],
      explain: explain.join("\n"),
    },
    icon(LOGOS[index], "logo"),
    h("span", { class: "deck-name" }, name),
    h("small", {}, size ? `Tier ${tier} · ${size} left` : "Empty"),
    h("span", { class: ["chip", !isk && "none"] }, icon(ISK), scene.tally(`deck:${key}`, isk)),
    target && h("span", { class: "badge" }, "Target"),
  );
}

/** @param {string | null | undefined} side Nothing for a disc that lies face down. */
export const disc = (side, extra = "") =>
  h(
    "span",
    { class: ["disc", side ?? "face-down", extra] },
    side ? icon(side === "honorable" ? HONOR : DAGGER) : "?",
  );
