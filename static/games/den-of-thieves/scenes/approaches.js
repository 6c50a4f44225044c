/**
 * The few things that a thief might do now, as tiles with their odds.
 * @import { Prompt } from "../../../core/types.js"
 * @import { Scene, Staged } from "../types.js"
 * @typedef {Staged["approaches"][number]} Approach
 */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { amount } from "../../../kit/pieces.js";
import { snug } from "../../../kit/snug.js";
import { CARD } from "../../../kit/symbols.js";
import { artOf, cardIn, shortName } from "../cards.js";
import { choice, pickOf, takeOver, tile } from "../choices.js";
import { RATINGS, TOKEN } from "../symbols.js";

const MOST_TILES = 3;
const MOST_PRIZES = 2;

/** @param {Scene} scene @param {number | null} seat */
export function approachesOf({ public: { thieves, scene: staged } }, seat) {
  return (staged?.approaches ?? []).filter(({ thief }) => thieves[thief].seat === seat);
}

/** Odds run from a thief's own to what all the help at hand could make them. @param {Approach} approach */
export function chances({ cards, odds, best }) {
  const helped = best !== null && best > odds;
  const label = helped
    ? t("Cards to draw: {cards}. Odds: {odds}% alone, and up to {best}% with help.", {
        cards,
        odds,
        best,
      })
    : t("Cards to draw: {cards}. Odds: {odds}%.", { cards, odds });
  return h(
    "span",
    { class: "chances", role: "img", "aria-label": label },
    amount(CARD, cards),
    h(
      "b",
      { class: "odds", vars: { odds, best: best ?? odds } },
      snug(helped ? `${odds}–\u2060${best}%` : `${odds}%`),
    ),
  );
}

/** @param {Scene} scene @param {Approach} approach */
const face = (scene, approach) => [
  h(
    "small",
    {},
    RATINGS[scene.cards[approach.move].facts.draws],
    snug(scene.cards[approach.move].name),
  ),
  snug(approach.deed, "tile-name"),
  chances(approach),
];

/** This seat's tiles: prizes that are won, moves that fit, and then whatever the scene offers.
 * @param {Scene} scene */
export function ownTiles(scene) {
  const deeds = scene.prompts("deed");
  const prizes = prizeTiles(scene);
  const { obstacle, overcome, lost } = /** @type {Staged} */ (scene.public.scene);
  const offers = scene.prompts("pulled_off", "pose", "inflict", "offer", "visit");
  const extras = obstacle ? offers : [...offers, ...scene.prompts("token")];
  // Once the trouble is settled, a move has nothing to be about unless a player thinks of it.
  const settled = !obstacle && (overcome > 0 || lost);
  const room = settled ? 0 : MOST_TILES - prizes.length - (!obstacle && extras.length ? 1 : 0);
  const tiles = [...prizes, ...deeds.slice(0, room).map((prompt) => deedTile(scene, prompt))];
  for (const prompt of deeds) takeOver(scene, prompt);
  const rest = extras.slice(0, MOST_TILES - tiles.length);
  return [...tiles, ...rest.map((prompt) => tile(scene, prompt, signOf(scene, prompt)))];
}

/** @param {Scene} scene @param {Prompt} prompt */
function signOf(scene, { kind, subject }) {
  const code = cardIn(scene, subject);
  return code ? artOf(scene, code) : { token: TOKEN, inflict: RATINGS.harm }[kind];
}

/** @param {Scene} scene @param {Prompt} prompt */
function deedTile(scene, prompt) {
  const approach = approachesOf(scene, scene.seat).find(({ move }) => move === prompt.subject);
  const props = { key: prompt.subject, class: "tile deed", explain: scene.about(prompt.subject) };
  return approach && scene.piece(prompt.ref, props, face(scene, approach));
}

/** Whether a prompt's options are chosen as tiles, and not from a list. @param {Prompt} prompt */
export const isOnTiles = (prompt) =>
  prompt.kind === "move" ||
  (prompt.kind === "take" && Number(pickOf(prompt)?.options.length) <= MOST_PRIZES);

/** A move from among the rest, once it is chosen. @param {Scene} scene @param {Prompt} prompt */
export function otherMove(scene, prompt) {
  const [move] = scene.chooser?.draft(prompt).move ?? [];
  const approach = approachesOf(scene, scene.seat).find((one) => one.move === move);
  scene.drawn.add("answers");
  if (!move) return null;
  const { name, facts } = scene.cards[move];
  const props = { class: "tile deed picked", explain: scene.about(move) };
  const idle = scene.public.scene?.obstacle && !approach?.fits;
  return scene.piece(
    null,
    props,
    h("b", {}, RATINGS[facts.draws], " ", name),
    // Translators: "It" is a move.
    idle && h("small", {}, t("It cannot overcome this trouble.")),
    approach && chances(approach),
  );
}

/** @param {Scene} scene */
function prizeTiles(scene) {
  const [prompt] = scene.prompts("take");
  const field = prompt && pickOf(prompt);
  if (!field) return [];
  if (!isOnTiles(prompt)) return [tile(scene, prompt)];
  takeOver(scene, prompt);
  if (scene.chooser?.active === prompt) scene.drawn.add("answers");
  return field.options.map((option) => {
    const [code, role] = option.value.split("/");
    const card = shortName(scene, code);
    const label = {
      // Translators: a small button. The card's name has no article.
      item: t("Take {card}", { card }),
      companion: t("Recruit {card}", { card }),
      gift: t("A gift for {card}", { card }),
    }[role];
    return choice(
      scene,
      prompt,
      field,
      option,
      { class: "tile prize" },
      artOf(scene, code),
      snug(label ?? option.label, "tile-name"),
    );
  });
}

/** What the scene's lead is weighing, for those who watch. @param {Scene} scene @param {Staged} staged */
export function leadsTiles(scene, { approaches, lead, obstacle }) {
  const offered = approaches.filter((one) => obstacle && one.offered && one.thief === lead);
  const shown = offered.map((one) => h("div", { class: "tile deed" }, face(scene, one)));
  return shown.length > 0 && h("div", { class: "tiles watched" }, shown);
}
