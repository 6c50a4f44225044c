/**
 * Playing cards, large and small.
 * @import { Child, Props } from "../../core/dom.js"
 * @import { Scene } from "./types.js"
 */

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { card, cardBack, closeUp } from "../../kit/card.js";
import { pictureOf } from "./pictures/index.js";
import { LAMP, SUITS } from "./symbols.js";

/** @type {Record<string, string>} */
const RANKS = { A: t("Ace"), J: t("Jack"), Q: t("Queen"), K: t("King") };
/** @type {Record<string, string>} */
const SUIT_NAMES = {
  gold: t("gold"),
  hearts: t("hearts"),
  leaves: t("leaves"),
  tongues: t("tongues"),
};

/** A card's corner: its rank and suit. @param {Scene} scene @param {string} code */
export function pip(scene, code) {
  const { suit } = scene.cards[code].facts;
  const rank = code.slice(0, -1);
  const label = t("{rank} of {suit}", { rank: RANKS[rank] ?? rank, suit: SUIT_NAMES[suit] });
  return h("span", { class: ["pip", suit], role: "img", "aria-label": label }, rank, SUITS[suit]);
}

/** The playing card that an option such as "7H/0" is about. @param {Scene} scene @param {string} value */
export function cardIn(scene, value) {
  const [code] = value.split("/");
  return scene.cards[code]?.facts.suit ? code : undefined;
}

/** @param {Scene} scene @param {string} code */
export const artOf = (scene, code) => pictureOf(scene.cards[code]);

/** @param {Scene} scene @param {string} code */
export const shortName = (scene, code) => scene.cards[code].facts.short;

/** What a card is, and what this story has settled about it. @param {Scene} scene @param {string} code */
export const explain = (scene, code) =>
  [scene.about(code), ...(scene.public.lore[code] ?? [])].join("\n");

/** @param {Scene} scene @param {string} code @returns {import("../../kit/card.js").Face} */
export function faceOf(scene, code) {
  const { text, flavour } = scene.cards[code];
  const lore = scene.public.lore[code] ?? [];
  // The first line of the text is the rank and suit, which the corner shows.
  const rules = text.split("\n").slice(1).join("\n");
  return {
    name: shortName(scene, code),
    picture: pictureOf(scene.cards[code], pip(scene, code)),
    icons: null,
    text: [h("i", {}, [flavour, ...lore].join(" ")), h("span", { class: "rules" }, rules)],
    explain: explain(scene, code),
  };
}

/** @param {Scene} scene @param {string} code @param {Props} [props] @param {...Child} marks */
export const playingCard = (scene, code, props = {}, ...marks) =>
  card(scene, faceOf(scene, code), { key: code, ...props }, marks);

/** A card with all that it says. @param {Scene} scene @param {string} code @param {Props} [props] */
export const wholeCard = (scene, code, props) =>
  closeUp({ ...faceOf(scene, code), name: scene.cards[code].name }, props);

/** A card that a thief may keep, with what it would do for them. @param {Scene} scene @param {string} code */
export function findOf(scene, code) {
  const { name, flavour, facts } = scene.cards[code];
  const text = [h("i", {}, flavour), h("span", { class: "rules" }, facts.powers?.join("\n"))];
  return closeUp({ ...faceOf(scene, code), name, text }, { class: "find" });
}

/** @param {Props} [props] */
export const faceDown = (props) => cardBack(props, LAMP);
