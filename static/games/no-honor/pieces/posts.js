/**
 * The Defenses of the heist in hand, who faces each, and how they measure up. The sums are the server's.
 * @import { Child, Props } from "../../../core/dom.js"
 * @import { Fate, Scene } from "../types.js"
 * @import { HeistView } from "../wire.js"
 */

import { h } from "../../../core/dom.js";
import { signed } from "../../../core/text.js";
import { t, tc } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { pictureOf } from "../pictures/index.js";
import { character, defenseMarks, locate, pin, skill, skills, unseen, ways } from "./cards.js";
import { CROSS, TICK } from "./symbols.js";

/** @param {Scene} scene */
export const heistOf = (scene) => /** @type {HeistView} */ (scene.public.heist);

/** The Defense that a piece is, or is at. It is -1 for any other. @param {Scene} scene @param {string} ref */
export const slotOf = ({ public: { heist } }, ref) =>
  (heist?.posts ?? []).findIndex(
    ({ members }, slot) => ref === `post:${slot}` || members.some((id) => ref === `member:${id}`),
  );

/** @param {boolean} met */
// Translators: read aloud: the team has the skills that a Defense needs. If not, it is “short”.
export const mark = (met) => [
  met ? TICK : CROSS,
  unseen(met ? tc("defense", "met") : tc("defense", "short")),
];

/** What a team has, out of what a line needs. @param {number[]} have @param {number[]} need
 * @param {number[]} printed The line before any card changed it. */
export const measure = (have, need, printed = need) =>
  printed.map((count, n) => count > 0 && skill(n, `${have[n]}/${need[n]}`.replaceAll("-", "−")));

/** @param {Scene} scene @param {number} slot @returns {{ have: number[], need: number[], met: boolean } | undefined} */
function standingAt({ public: { standings, outcome } }, slot) {
  const past = outcome?.posts[slot];
  return standings[slot] ?? (past && { ...past, met: past.bypassed });
}

/** What has been added to a Character, or to the Defense itself. @param {...(number[] | undefined)} rows */
export function shift(...rows) {
  const some = rows.flatMap((row) => (row?.some(Boolean) ? [skills(row, signed)] : []));
  return some.length > 0 && pin("shift", some);
}

/** What a Character's knack, or a seat's Treasures, bring to a team of some size at a Defense.
 * @param {Scene} scene @param {number} slot @param {string | number | undefined} whose @param {number} size */
export const knack = (scene, slot, whose, size) =>
  scene.public.standings[slot]?.extras[`${whose}`]?.[size - 1];

/**
 * @param {Scene} scene
 * @param {object} [how]
 * @param {(ref: string) => Props} [how.propsOf] More props for the piece that has this ref.
 * @param {number} [how.judged] How many are marked as met or short, if not all.
 * @param {Record<string, Fate>} [how.fates]
 * @param {number} [how.only] The one Defense to show.
 */
export function posts(
  scene,
  { propsOf = () => ({}), judged = Number.POSITIVE_INFINITY, fates = {}, only } = {},
) {
  const row = (/** @type {HeistView["posts"][0]} */ post, /** @type {number} */ slot) => {
    const { defense, members, line, shifts } = post;
    const standing =
      members.length || heistOf(scene).phase !== "plan" ? standingAt(scene, slot) : undefined;
    const { ref = `post:${slot}`, ...props } = propsOf(`post:${slot}`);
    const team = members.flatMap((id) => locate(scene, id) ?? []);
    const sent = (/** @type {(typeof team)[0]} */ { member, owner }, /** @type {number} */ n) =>
      character(
        scene,
        member,
        { owner, fate: fates[member.id], ...propsOf(`member:${member.id}`) },
        shift(
          knack(scene, slot, member.id, team.length),
          owner === team[n - 1]?.owner ? undefined : knack(scene, slot, owner, team.length),
          shifts[member.id],
        ),
      );
    return h(
      "li",
      { key: slot, class: ["post", standing && slot < judged && (standing.met ? "met" : "short")] },
      scene.piece(
        ref,
        { explain: scene.about(defense), ...props, class: ["challenge", props.class] },
        pictureOf(scene.cards[defense]),
        snug(scene.cards[defense].name, "card-name"),
        h(
          "span",
          { class: "gauge" },
          standing
            ? [
                measure(standing.have, standing.need, scene.cards[defense].facts.lines[line]),
                slot < judged && mark(standing.met),
              ]
            : ways(scene, defense),
        ),
        pin("owner", defenseMarks(scene, defense)[0]),
        shift(shifts[""]),
      ),
      team.map(sent),
      // Translators: in the empty place of a Character at a Defense. 8 letters.
      team.length < 2 && h("span", { class: "vacancy" }, !team.length && t("Nobody")),
    );
  };
  const rows = heistOf(scene).posts.map(row);
  return h("ol", { class: "posts" }, only === undefined ? rows : rows[only]);
}

/** The same in one row, where the room is needed for something else.
 * @param {Scene} scene @param {(ref: string) => Props} [propsOf] */
export function postStrip(scene, propsOf = () => ({})) {
  const one = (
    /** @type {HeistView["posts"][0]} */ { defense, members },
    /** @type {number} */ slot,
  ) => {
    const { ref = `post:${slot}`, ...props } = propsOf(`post:${slot}`);
    const owners = members.flatMap((id) => locate(scene, id)?.owner ?? []);
    return scene.piece(
      ref,
      { key: slot, explain: scene.about(defense), ...props, class: ["stub", props.class] },
      pictureOf(scene.cards[defense]),
      unseen(scene.cards[defense].name),
      h(
        "span",
        {},
        owners.length ? owners.map((seat) => scene.token(seat)) : h("span", { class: "vacancy" }),
      ),
      owners.length > 0 && pin("traits", mark(Boolean(standingAt(scene, slot)?.met))),
    );
  };
  return h("div", { class: "post-strip" }, heistOf(scene).posts.map(one));
}
