/** Playing cards, large and small. @import { Scene, Thief } from "./types.js" */

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { STATS, SUITS } from "./icons.js";

/** What each suit stands for. @type {Record<string, string>} */
export const THEMES = {
  gold: "money",
  hearts: "love or friendship",
  leaves: "violence",
  tongues: "secrets",
};

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** A card's corner: its rank and suit. @param {Scene} scene @param {string} code */
export function pip(scene, code) {
  const { suit } = scene.cards[code].facts;
  const rank = code.slice(0, -1);
  return h(
    "span",
    { class: ["pip", suit], role: "img", "aria-label": `${rank} of ${suit}` },
    rank,
    icon(SUITS[suit]),
  );
}

/** What a card is, and what this story has settled about it. @param {Scene} scene @param {string} code */
export const explain = (scene, code) =>
  [scene.about(code), ...(scene.public.lore[code] ?? [])].join("\n");

/** A card's name, short enough for a space on the map. @param {Scene} scene @param {string} code */
export const shortName = (scene, code) => scene.cards[code].name.replace(/^(A|An|The) /, "");

/** A card on one line. @param {Scene} scene @param {string} code @param {string} [note] */
export const slip = (scene, code, note) =>
  scene.piece(
    null,
    { key: code, class: "slip", explain: explain(scene, code) },
    pip(scene, code),
    h("span", {}, note && h("i", {}, note), shortName(scene, code)),
  );

/** @param {[stat: string, rating: number][]} ratings */
export const ratingRow = (ratings) =>
  h(
    "span",
    { class: "ratings" },
    ratings.map(([stat, rating]) =>
      h(
        "span",
        { role: "img", "aria-label": `${capital(stat)} ${rating}` },
        icon(STATS[stat]),
        rating,
      ),
    ),
  );

/** A thief's marker: the start of their name, in their player's colour. @param {Thief} thief */
export const marker = (thief) =>
  h("span", {
    key: thief.id,
    class: ["token marker", `seat-${thief.seat}`],
    "data-initials": [...thief.name.replace(/^(A|An|The) /, "")].slice(0, 2).join(""),
    "aria-hidden": true,
  });

/** @param {Thief} thief */
export const thiefName = (thief) => h("bdi", { class: ["name", `seat-${thief.seat}`] }, thief.name);
