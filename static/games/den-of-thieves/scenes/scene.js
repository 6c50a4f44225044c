/**
 * A scene in play.
 * @import { Prompt } from "../../../core/types.js"
 * @import { Scene, Staged, Step } from "../types.js"
 */

import { h } from "../../../core/dom.js";
import { t } from "../../../core/words.js";
import { artOf, findOf } from "../cards.js";
import { asked, asking, fields, tile, tiles } from "../choices.js";
import { LAMP } from "../symbols.js";
import { isOnTiles, leadsTiles, otherMove, ownTiles } from "./approaches.js";
import { draw, ON_THE_DRAW } from "./draw.js";
import { moreTile } from "./more.js";
import { aftermath, heistProgress, setting, trouble } from "./setting.js";

/** The prompts with fields that are answered with the cards in sight. */
const ABOUT_A_DRAW = [
  "prepare",
  "claim",
  "boost",
  "allot",
  "object",
  "settle",
  "turn",
  "add_question",
];

/** @param {Scene} scene @param {Staged} staged @returns {Step} */
export function playing(scene, staged) {
  const head = setting(scene, staged);
  const active = scene.chooser?.active;
  const hand = handInPlay(scene, staged);
  if (staged.find) {
    const foot = [findOf(scene, staged.find.card), h("div", { class: "replies" }, asking(scene))];
    return { head, foot, room: "list" };
  }
  if (staged.wish && scene.prompts("grant").length)
    return { head, foot: [wish(scene, staged.wish), asking(scene)] };
  if (scene.prompts("let_stand").length) {
    const replies = scene.prompts("let_stand", "undo_slip").map((prompt) => tile(scene, prompt));
    const wound = staged.draws.slice(-1).map((one) => draw(scene, one));
    return { head, foot: [wound, h("div", { class: "replies" }, tiles(replies))], room: "list" };
  }
  if (hand && (!active?.fields.length || ABOUT_A_DRAW.includes(active.kind))) {
    const progress = scene.prompts("stand_by").length > 0 && heistProgress(scene, staged);
    const shown = draw(scene, hand, active, [sides(scene, staged), progress]);
    const replies = asking(scene, ON_THE_DRAW);
    const foot = [shown, replies && h("div", { class: "replies" }, replies)];
    return { head, foot, room: replies ? "list" : active && "most" };
  }
  if (active?.fields.length && !isOnTiles(active)) return { head, ...question(scene, active) };
  const own = active?.kind === "move" ? [otherMove(scene, active)] : ownTiles(scene);
  const choices = own.length ? tiles(own, moreTile(scene)) : asking(scene);
  const foot = [
    duty(scene),
    trouble(scene, staged) ?? aftermath(staged),
    choices || leadsTiles(scene, staged),
  ];
  return { head, foot };
}

/** A question that is answered from a list. The box stays if it may be answered in one's own words.
 * @param {Scene} scene @param {Prompt} prompt @returns {Step} */
export const question = (scene, prompt) => ({
  foot: [asked(scene, prompt.label), fields(scene, prompt)],
  room: prompt.kind === "reply" ? undefined : "list",
});

/** The draw that is being settled: a helper's or a hinderer's, and otherwise the move's own.
 * @param {Scene} scene @param {Staged} staged */
function handInPlay(scene, { draws }) {
  const open = draws.filter(({ asks }) => asks.some(({ settled }) => settled === null));
  if (scene.view.prompts.some(({ kind }) => kind === "prepare"))
    return open.find(
      ({ thief, cards }) => !cards.length && scene.public.thieves[thief].seat === scene.seat,
    );
  return open.findLast(({ cards }) => cards.length) ?? open.at(0);
}

/** Who else has a hand in the move. @param {Scene} scene @param {Staged} staged */
function sides(scene, { draws }) {
  const side = (/** @type {string} */ move, /** @type {string} */ label) => {
    const thieves = draws
      .filter((one) => one.move === move)
      .map(({ thief }) => scene.public.thieves[thief]);
    const portraits = thieves.map(({ seat, name }) =>
      h("span", { role: "img", "aria-label": name }, scene.token(seat)),
    );
    return (
      thieves.length > 0 &&
      h("span", { class: move === "help" ? "gain" : "loss" }, label, portraits)
    );
  };
  const both = [
    // Translators: before the portraits of those who help.
    side("help", t("Helping")),
    // Translators: before the portraits of those who hinder.
    side("hinder", t("Hindering")),
  ];
  return both.some(Boolean) && h("p", { class: "sides" }, both);
}

/** What a person who deals is there to do, said as they are asked to begin. @param {Scene} scene */
function duty(scene) {
  const told = scene.prompts("frame").length > 0 && scene.private?.duty;
  return told && h("p", { class: "duty" }, LAMP, h("span", {}, scene.say(told)));
}

/** What the dealer is asked to allow, and what the house would say.
 * @param {Scene} scene @param {NonNullable<Staged["wish"]>} wish */
const wish = (scene, { thief, card, earned }) =>
  h(
    "p",
    { class: "wish" },
    scene.token(scene.public.thieves[thief].seat),
    card && artOf(scene, card),
    earned
      ? t("It is your call. The house would allow it.")
      : t("It is your call. The house would not allow it yet."),
  );
