/**
 * Who gets what from a joint heist: the leader's terms, and the allies' answers.
 * @import { Answer, Prompt } from "../../../core/types.js"
 * @import { Scene } from "../types.js"
 * @import { AllyView } from "../wire.js"
 */

import { select } from "../../../core/controls.js";
import { h } from "../../../core/dom.js";
import { named } from "../../../core/text.js";
import { rich, t, tc, tn } from "../../../core/words.js";
import { answers } from "../../../kit/answers.js";
import { snug } from "../../../kit/snug.js";
import { stepper } from "../../../kit/stepper.js";
import { coins, unseen } from "../pieces/cards.js";
import { banner, cardAt, failureTable } from "../pieces/jobs.js";
import { heistOf, postStrip, posts } from "../pieces/posts.js";
import { isUpright, roomOf } from "../pieces/room.js";
import { GEM } from "../pieces/symbols.js";
import { claim, pickOf } from "../pieces/things.js";
import { reopening } from "./planning.js";

/** @type {Record<string, string>} */
const ANSWERS = {
  // Translators: under a player's token, as are all the “terms”: they have yet to answer. 10 letters.
  pending: tc("terms", "deciding"),
  // Translators: this player has joined the heist.
  join: tc("terms", "is in"),
  refuse: tc("terms", "refuses"),
};

/** A price is still worth knowing once the team has changed. @param {AllyView} ally */
function answerOf({ answer, price }) {
  if (ANSWERS[answer] || !price) return ANSWERS[answer];
  const amount = price.coins;
  // Translators: under a player's token, like “asked”: their price, a bare number of Coins.
  const words =
    answer === "demand" ? t("asks {amount}", { amount }) : t("asked {amount}", { amount });
  return [words, price.treasure && [" ", GEM, unseen(t("and the Treasure"))]];
}

/** Who has said no, for as long as the leader is making another plan. @param {Scene} scene */
export function refusals({ public: { heist }, seat }) {
  const refused = heist?.phase === "plan" && heist.leader === seat ? heist.refused : [];
  if (!refused.length) return "";
  return tn("{players} has refused.", "{players} have refused.", {
    players: named(refused),
    count: refused.length,
  });
}

/** What the leader would keep on the terms in a form. @param {Scene} scene @param {Answer} draft */
export const keeping = (scene, draft) =>
  Object.entries(draft)
    .filter(([name]) => name.startsWith("share"))
    .reduce((left, [, share]) => left - (share || 0), heistOf(scene).haul);

/** The job's Treasure, if it is promised to this seat. @param {Scene} scene @param {number} seat */
export function prize(scene, seat) {
  const { job, treasure_to } = heistOf(scene);
  const promised = treasure_to === seat && scene.cards[cardAt(scene, job)].facts.treasure;
  return promised && [GEM, unseen(t("and the Treasure"))];
}

/** The terms on the table. @param {Scene} scene */
export function terms(scene) {
  const { leader, allies, keeps, job } = heistOf(scene);
  /** @param {number} seat @param {number} share @param {import("../../../core/dom.js").Child} answer @param {string} look */
  const part = (seat, share, answer, look) =>
    h(
      "li",
      { key: seat, class: [look, seat === scene.seat && "own"] },
      h(
        "span",
        {},
        scene.token(seat),
        unseen(scene.seats[seat].name),
        job !== null && look !== "refuse" && coins(share),
        prize(scene, seat),
      ),
      snug(answer),
    );
  return h(
    "ul",
    { class: "terms", "aria-label": t("The shares") },
    // Translators: under the leader's token. With a haul, it is “keeps”, under their Coins.
    part(leader, keeps, job === null ? tc("terms", "leads") : tc("terms", "keeps"), "leader"),
    allies.map((ally) => part(ally.seat, ally.coins, answerOf(ally), ally.answer)),
  );
}

/** @param {Scene} scene */
export const hasRoomForTheDice = (scene) =>
  roomOf(scene) !== "small" || heistOf(scene).posts.length < 3;

/** @param {Scene} scene */
export function bargaining(scene) {
  const { job } = heistOf(scene);

  return [
    banner(scene, job),
    h(
      "div",
      { class: "split" },
      posts(scene, { propsOf: reopening(scene) }),
      h(
        "div",
        { class: "aside" },
        terms(scene),
        hasRoomForTheDice(scene) && failureTable(scene, cardAt(scene, job)),
      ),
    ),
  ];
}

/** The Defenses in full if a form of this many rows leaves room for them. @param {Scene} scene @param {number} rows */
function plan(scene, rows) {
  const most = { small: 4, side: 0, tall: 7, roomy: 7 }[roomOf(scene)];
  const propsOf = reopening(scene);
  return heistOf(scene).posts.length + rows <= most
    ? posts(scene, { propsOf })
    : postStrip(scene, propsOf);
}

/** The leader writes the terms. @param {Scene} scene @param {Prompt} prompt */
export function inviting(scene, prompt) {
  const { job, allies } = heistOf(scene);
  const draft = scene.chooser?.draft(prompt) ?? {};
  const shares = prompt.fields.flatMap((field) => (field.type === "number" ? field : []));
  const share = (/** @type {(typeof shares)[0]} */ { name, label, min, max }) => {
    const seat = Number(name.replace("share", ""));
    const ally = allies.find((one) => one.seat === seat);
    const set = (/** @type {number} */ value) => Object.assign(draft, { [name]: value });
    return h(
      "li",
      { key: name, "data-field": name },
      h(
        "p",
        {},
        scene.token(seat),
        snug(scene.say(`{seat:${seat}}`), "plate-name"),
        ally && h("small", {}, answerOf(ally)),
      ),
      stepper(scene.plainly(label), draft[name], min, max, set),
    );
  };

  const left = keeping(scene, draft);
  scene.drawn.add("answers");
  return [
    banner(scene, job),
    plan(scene, Math.ceil(shares.length / 2) + 1),
    h(
      "div",
      { class: "shares" },

      h("ul", {}, shares.map(share)),
      h(
        "div",
        {},
        h(
          "p",
          { class: ["keeps", left < 0 && "loss"], role: "status" },
          job === null
            ? t("A jailbreak has no haul to share.")
            : left < 0
              ? t("That is {amount} more than the haul", { amount: -left })
              : rich("You keep {coins}", { coins: coins(left) }),
        ),
        treasureFor(scene, prompt, draft),
      ),
    ),
  ];
}

/** @param {Scene} scene @param {Prompt} prompt @param {Answer} draft */
function treasureFor(scene, prompt, draft) {
  const field = pickOf(prompt, "treasure");
  if (!field) return null;
  /** @type {[string, string][]} */
  const choices = field.options.map(({ value, label }) => [
    value,
    // Translators: in a menu of who gets the Treasure.
    value === `${scene.seat}` ? t("You") : scene.plainly(label),
  ]);
  const set = (/** @type {string} */ seat) => Object.assign(draft, { treasure: [seat] });
  return h("label", {}, GEM, snug(field.label), select(choices, draft.treasure[0], set));
}

/** An ally names a price. @param {Scene} scene */
export function demanding(scene) {
  // A phone's action bar has no room for the other answers, which Back leads to.
  if (isUpright(scene)) claim(scene, "join", "refuse");
  return [
    banner(scene, heistOf(scene).job),
    plan(scene, 3),
    h(
      "div",
      { class: "shares" },
      terms(scene),
      answers(scene, () => GEM),
    ),
  ];
}
