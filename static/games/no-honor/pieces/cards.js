/**
 * The six kinds of card.
 * @import { Child, Props } from "../../../core/dom.js"
 * @import { Face } from "../../../kit/card.js"
 * @import { Fate, Scene, Use } from "../types.js"
 * @import { MemberView } from "../wire.js"
 */

import { h } from "../../../core/dom.js";
import { t, tn } from "../../../core/words.js";
import { card, closeUp, shownCard } from "../../../kit/card.js";
import { amount, stamp } from "../../../kit/pieces.js";
import { COIN } from "../../../kit/symbols.js";
import { pictureOf } from "../pictures/index.js";
import { BROKEN_SEAL, CLIP, DAGGER, GEM, SHIELD, SKILLS, SLEEP, SPARK } from "./symbols.js";

/** @type {Record<Fate, string>} */
export const FATES = {
  // Translators: stamped on any Character, like “Arrested” and “Killed”. 10 letters.
  exhausted: t("Exhausted"),
  arrested: t("Arrested"),
  killed: t("Killed"),
};

/** Words for those who cannot see a symbol. @param {string} words */
export const unseen = (words) => h("span", { class: "unseen" }, ` ${words} `);

/** @param {number} index @param {Child} count @param {Props} [props] */
export const skill = (index, count, props = {}) =>
  h(
    "span",
    { ...props, class: ["amount", props.class] },
    count,
    SKILLS[index].symbol,
    unseen(SKILLS[index].name),
  );

/** @param {number[]} row @param {(count: number) => Child} [write] */
export const skills = (row, write = (count) => count) =>
  row.map((count, index) => count !== 0 && skill(index, write(count)));

/** @param {number[]} row */
const skillsInWords = (row) =>
  row
    .flatMap((level, n) => (level ? t("{level} {skill}", { level, skill: SKILLS[n].name }) : []))
    .join(", ");

/** @param {number} count */
// Translators: read aloud after a number.
export const coins = (count) => [amount(COIN, count), unseen(tn("Coin", "Coins", { count }))];

/** @param {string} corner @param {...Child} things */
export const pin = (corner, ...things) => h("span", { class: ["pin", corner] }, things);

/** A card's picture, the size of a word. @param {Scene} scene @param {string} key */
export const thumb = (scene, key) =>
  h(
    "span",
    { class: "thumb", "data-explain": scene.about(key) },
    pictureOf(scene.cards[key]),
    unseen(scene.cards[key].name),
  );

/** @param {number[]} a @param {number[]} b */
const simplestFirst = (a, b) => a.filter(Boolean).length - b.filter(Boolean).length;

/** A Defense's ways past. @param {Scene} scene @param {string} key */
export const ways = (scene, key) =>
  h(
    "span",
    { class: "ways" },
    scene.cards[key].facts.lines
      .toSorted(simplestFirst)
      .map((/** @type {number[]} */ line, /** @type {number} */ n) => [
        // Translators: between two ways past a Defense, drawn as icons.
        n > 0 && h("i", { class: "or" }, t("or")),
        h("span", { class: "way" }, skills(line)),
      ]),
  );

/** What one use of a card does, in a few words and marks.
 * @param {any} facts @param {Use} use @param {boolean} [withSkills] Those that it may name. */
function gist({ uses, modifier, betrayal }, use, withSkills = false) {
  const { gist: words, cost = 0, skills: named = [] } = uses?.[use] ?? {};
  const signed = (/** @type {number} */ count) => (count < 0 ? `−${-count}` : `+${count}`);
  return [
    use === "no_honor" && BROKEN_SEAL,
    use === "truth" && betrayal > 0 && DAGGER,
    use === "play" && modifier?.some(Boolean) ? skills(modifier, signed) : h("i", {}, words),
    withSkills &&
      named.length > 0 &&
      named.length < SKILLS.length &&
      h(
        "span",
        { class: "amount" },
        named.map((/** @type {number} */ n) => SKILLS[n].symbol),
      ),
    cost > 0 && amount(COIN, -cost),
  ];
}

/** @type {Record<string, (scene: Scene, key: string, facts: any) => Child>} */
const ICONS = {
  character: (_scene, _key, facts) => skills(facts.skills),
  scheme: (_scene, _key, facts) => gist(facts, facts.type === "truth" ? "truth" : "play"),
  defense: (scene, key) => ways(scene, key),
  objective: (_scene, _key, facts) => facts.treasure && GEM,
  agenda: (_scene, _key, facts) => facts.gist && h("i", {}, facts.gist),
};

/** @param {Scene} scene @param {string} key @param {Use} [use] To show that use of it alone.
 * @returns {Face} */
export function faceOf(scene, key, use) {
  const design = scene.cards[key];
  const { name, text, facts } = design;
  return {
    name,
    picture: pictureOf(design),
    icons: use ? gist(facts, use, true) : ICONS[facts.kind]?.(scene, key, facts),
    text: (use && facts.uses?.[use]?.text) || text,
    explain: scene.about(key),
    look: [use && facts.kind === "character" ? "ability" : facts.kind, facts.type]
      .concat(facts.betrayal > 0 && use !== "no_honor" ? "betrayal" : [])
      .filter(Boolean)
      .map((word) => `is-${word}`)
      .join(" "),
  };
}

/** @param {Scene} scene @param {MemberView} member @returns {Face} */
export function memberFace(scene, member) {
  const face = faceOf(scene, member.card);
  const notes = [
    ...member.modifiers.map((key) => `${scene.cards[key].name}: ${scene.cards[key].facts.text}`),
    member.modifiers.length > 0 && t("The skills on the card include its Modifiers."),
    member.exhausted && t("Exhausted until a Rest. A second exhaustion kills."),
    member.spent && t("It has used its ability, so nothing but a Rest readies it."),
  ].filter(Boolean);
  return {
    ...face,
    icons: skills(member.skills),
    text: [face.text, ...notes].join("\n"),
    explain: [face.explain, ...notes].join("\n"),
  };
}

/**
 * @param {Scene} scene @param {MemberView} member
 * @param {Props & { owner?: number, price?: number, fate?: Fate, shown?: boolean }} [how] One that
 *   is only `shown` is no button.
 * @param {...Child} marks
 */
export function character(scene, member, { owner, price, fate, shown, ...props } = {}, ...marks) {
  const { powers, no_honor } = scene.cards[member.card].facts;
  const face = memberFace(scene, member);
  const pins = [
    owner !== undefined && pin("owner", scene.token(owner), unseen(scene.seats[owner].name)),
    price !== undefined && pin("price", coins(price)),
    pin(
      "traits",
      // Translators: read aloud after a Character's name.
      member.exhausted && [SLEEP, unseen(t("exhausted"))],
      member.modifiers.length > 0 && CLIP,
      powers.length > 0 && (no_honor ? BROKEN_SEAL : SPARK),
    ),
    unseen(skillsInWords(member.skills)),
    fate && stamp(FATES[fate]),
    marks,
  ];
  const common = {
    key: member.id,
    ...props,
    class: [member.exhausted && "exhausted", props.class],
  };
  return shown
    ? shownCard(face, { ...common, "data-explain": face.explain }, pins)
    : card(scene, face, { ref: `member:${member.id}`, ...common }, pins);
}

/** @param {Scene} scene @param {string} key */
export function defenseMarks(scene, key) {
  const { watch, reward } = scene.cards[key].facts;
  return [watch && SHIELD, reward > 0 && h("span", { class: "amount" }, `+${reward}`, COIN)];
}

/** Any card that is not a Character in play. @param {Scene} scene @param {string} key
 * @param {Props & { use?: Use, ref?: string | null }} [props] @param {...Child} marks */
export function design(scene, key, { use, ...props } = {}, ...marks) {
  const { kind, no_honor } = scene.cards[key].facts;
  const traits = [
    kind === "defense" && defenseMarks(scene, key),
    kind === "scheme" && !use && no_honor && BROKEN_SEAL,
  ];
  return card(scene, faceOf(scene, key, use), { key, ...props }, pin("traits", traits), marks);
}

/** A card with its whole text. @param {Scene} scene @param {string} key @param {Use} [use]
 * @param {Child} [text] In place of what is printed. */
export function largeCard(scene, key, use, text) {
  const face = faceOf(scene, key, use);
  return closeUp({
    ...face,
    icons: !use && face.look?.startsWith("is-character") && face.icons,
    text: text || face.text,
  });
}

/** A Character wherever it lies, and whose it is. @param {Scene} scene @param {string} id
 * @returns {{ member: MemberView, owner?: number } | undefined} */
export function locate({ public: { bosses, pool, novices, jail, graveyard } }, id) {
  const all = [
    ...bosses.flatMap(({ crew }, owner) => crew.map((member) => ({ member, owner }))),
    ...[...pool, ...novices, ...jail, ...graveyard].map((member) => ({ member })),
  ];
  return all.find(({ member }) => member.id === id);
}
