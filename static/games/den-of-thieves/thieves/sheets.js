/** Character sheets. @import { Scene, Thief } from "../types.js" */

import { h } from "../../../core/dom.js";
import { icon } from "../../../core/icons.js";
import { t, tc } from "../../../core/words.js";
import { amount } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { correctButton } from "../../../story/index.js";
import { artOf, playingCard } from "../cards.js";
import { overlay } from "../choices.js";
import { PATHS, RATINGS, TOKEN } from "../symbols.js";
import { thiefOf } from "./plates.js";

/** @type {Record<string, string>} */
export const RATING_NAMES = {
  danger: t("Danger"),
  magic: t("Magic"),
  persuasion: t("Persuasion"),
  stealth: t("Stealth"),
  harm: t("Harm"),
  curse: t("Curse"),
};
/** The characteristics, and what each is good for. @type {Record<string, string>} */
export const USES = {
  // Translators: what Danger is good for, as two short verbs.
  danger: t("fight, flee"),
  // Translators: what Magic is good for, as two short verbs.
  magic: t("cast, resist"),
  // Translators: what Persuasion is good for, as two short verbs.
  persuasion: t("charm, lie"),
  // Translators: what Stealth is good for, as two short verbs.
  stealth: t("sneak, steal"),
};
/** @type {Record<string, string>} */
export const TOKENS = {
  item: t("Item token"),
  spell: t("Spell token"),
  companion: t("Companion token"),
  location: t("Location token"),
};
const MOST_ON_THE_CHIP = 4;

/** @param {string} stat @param {number} rating */
export const rated = (stat, rating) =>
  t("{stat:cap} {rating}", { stat: RATING_NAMES[stat], rating });

/** @param {[stat: string, rating: number][]} ratings */
export const ratingRow = (ratings) =>
  h(
    "span",
    { class: "ratings" },
    ratings.map(([stat, rating]) =>
      amount(RATINGS[stat], rating, { role: "img", "aria-label": rated(stat, rating) }),
    ),
  );

/** @param {[stat: string, rating: number][]} ratings */
export const ratingTable = (ratings) =>
  h(
    "ul",
    { class: "stats" },
    ratings.map(([stat, rating]) =>
      h("li", {}, amount(RATINGS[stat], rating), snug(RATING_NAMES[stat])),
    ),
  );

/** It opens the sheets. Where there is room, it shows the heart of this seat's own. @param {Scene} scene */
export function thiefChip(scene) {
  const thief = thiefOf(scene, scene.seat);
  if (!scene.public.thieves.length) return null;
  const onclick = () => overlay(scene, t("The thieves"), sheets);
  return h(
    "button",
    { type: "button", class: ["chip", thief && "strip"], "aria-haspopup": "dialog", onclick },
    // Translators: a small button, 8 letters.
    h("span", { class: "brief" }, icon(PATHS.mask), snug(t("Thieves"))),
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
    [t("+1 card"), thief.bonuses.map((key) => scene.cards[key].name)],
    [t("Tokens"), thief.tokens.map((token) => TOKENS[token])],
    [t("Spells"), thief.spells.map((spell) => spell.school)],
    // Translators: heads a list of how far this thief trusts each of the others.
    [t("Trusts"), trust.map(([id, rating]) => `${thieves[+id].name} ${rating}`)],
    [t("Bonds"), thief.bonds.map((bond) => `${bond.label || bond.name} ${bond.rating}`)],
    [t("Bond points"), thief.bond_points ? [`${thief.bond_points}`] : []],
  ];
  const held = (/** @type {Thief["held"][number]} */ { card, flipped }) =>
    // Translators: its power is spent. 8 letters.
    playingCard(
      scene,
      card,
      {},
      flipped && h("span", { class: "worth" }, tc("on a held card", "Used")),
    );
  const player = `{seat:${thief.seat}}`;
  const credit = thief.retired
    ? t("Retired. Was played by {player}.", { player })
    : t("Played by {player}.", { player });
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
        h("small", {}, scene.say(credit)),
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
