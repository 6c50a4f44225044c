/** Character sheets. @import { Scene, Thief } from "../types.js" */

import { h } from "../../../core/dom.js";
import { icon } from "../../../core/icons.js";
import { spoken } from "../../../core/text.js";
import { amount } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { correctButton } from "../../../story/index.js";
import { artOf, playingCard } from "../cards.js";
import { overlay } from "../choices.js";
import { PATHS, RATINGS, TOKEN } from "../symbols.js";
import { thiefOf } from "./plates.js";

/** The characteristics, and what each is good for. @type {Record<string, string>} */
export const USES = {
  danger: "fight, flee",
  magic: "cast, resist",
  persuasion: "charm, lie",
  stealth: "sneak, steal",
};
/** @type {Record<string, string>} */
export const TOKENS = {
  item: "Item token",
  spell: "Spell token",
  companion: "Companion token",
  location: "Location token",
};
const MOST_ON_THE_CHIP = 4;

/** @param {[stat: string, rating: number][]} ratings */
export const ratingRow = (ratings) =>
  h(
    "span",
    { class: "ratings" },
    ratings.map(([stat, rating]) =>
      amount(RATINGS[stat], rating, { role: "img", "aria-label": `${spoken(stat)} ${rating}` }),
    ),
  );

/** @param {[stat: string, rating: number][]} ratings */
export const ratingTable = (ratings) =>
  h(
    "ul",
    { class: "stats" },
    ratings.map(([stat, rating]) => h("li", {}, amount(RATINGS[stat], rating), snug(spoken(stat)))),
  );

/** It opens the sheets. Where there is room, it shows the heart of this seat's own. @param {Scene} scene */
export function thiefChip(scene) {
  const thief = thiefOf(scene, scene.seat);
  if (!scene.public.thieves.length) return null;
  const onclick = () => overlay(scene, "The thieves", sheets);
  return h(
    "button",
    { type: "button", class: ["chip", thief && "strip"], "aria-haspopup": "dialog", onclick },
    h("span", { class: "brief" }, icon(PATHS.mask), snug("Thieves")),
    thief &&
      h(
        "span",
        { class: "at-length" },
        h(
          "span",
          { class: "titles" },
          snug(h("b", {}, thief.name)),
          h(
            "span",
            {},
            ratingRow(Object.entries(thief.ratings)),
            thief.tokens.length > 0 && amount(TOKEN, thief.tokens.length),
          ),
        ),
        thief.held.slice(-MOST_ON_THE_CHIP).map(({ card }) => artOf(scene, card)),
      ),
  );
}

/** Every thief, the viewer's first. @param {Scene} scene */
const sheets = (scene) =>
  scene.public.thieves
    .toSorted(
      (a, b) => +a.retired - +b.retired || +(b.seat === scene.seat) - +(a.seat === scene.seat),
    )
    .map((thief) => sheet(scene, thief));

/** @param {Scene} scene @param {Thief} thief */
function sheet(scene, thief) {
  const { thieves } = scene.public;
  const trust = Object.entries(thief.trust).filter(([id]) => !thieves[+id].retired);
  /** @type {[string, string[]][]} */
  const rows = [
    ["+1 card", thief.bonuses.map((key) => scene.cards[key].name)],
    ["Tokens", thief.tokens.map((token) => TOKENS[token])],
    ["Spells", thief.spells.map((spell) => spell.school)],
    ["Trusts", trust.map(([id, rating]) => `${thieves[+id].name} ${rating}`)],
    ["Bonds", thief.bonds.map((bond) => `${bond.label || bond.name} ${bond.rating}`)],
    ["Bond points", thief.bond_points ? [`${thief.bond_points}`] : []],
  ];
  const held = (/** @type {Thief["held"][number]} */ { card, flipped }) =>
    playingCard(scene, card, {}, flipped && h("span", { class: "worth" }, "Used"));
  const player = thief.retired
    ? `Retired. Was played by {seat:${thief.seat}}.`
    : `Played by {seat:${thief.seat}}.`;
  return h(
    "section",
    { key: thief.id, class: ["character", thief.retired && "retired"] },
    h(
      "header",
      {},
      thief.card ? artOf(scene, thief.card) : scene.token(thief.seat),
      h(
        "div",
        {},
        h("h3", {}, h("bdi", {}, thief.name)),
        h("small", {}, scene.say(player)),
        thief.look && h("p", {}, h("i", {}, h("bdi", {}, thief.look))),
      ),
    ),
    correctButton(scene, `thieves/${thief.id}`),
    !thief.retired && [
      ratingTable(Object.entries({ ...thief.ratings, harm: thief.harm, curse: thief.curse })),
      h(
        "dl",
        {},
        rows
          .filter(([, values]) => values.length)
          .map(([label, values]) => [h("dt", {}, label), h("dd", {}, values.join(" · "))]),
      ),
      h("div", { class: "held" }, thief.held.map(held)),
    ],
  );
}
