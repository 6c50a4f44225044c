/** Where a scene is, who is in it, and what stands in the way. @import { Scene, Staged } from "../types.js" */

import { h, labelled } from "../../../core/dom.js";
import { ICONS, icon } from "../../../core/icons.js";
import { withTerms } from "../../../core/terms.js";
import { JOINS, t, tn } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { faceDown, playingCard, wholeCard } from "../cards.js";
import { overlay } from "../choices.js";
import { map } from "../city/map.js";
import { alarmOf, edgesFor, PARTS, PROSPECTS, roundOf } from "../city/score.js";
import { KEY, LAMP, SUITS } from "../symbols.js";
import { THEMES } from "./draw.js";

const TERMS = t(
  "Each 7 to 10 that the house draws cancels one more answer. Only face cards of the suits shown can be claimed.",
);
const DUTIES = {
  // Translators: you are this scene's dealer.
  dealer: t("You deal"),
  // Translators: you are this scene's antagonist.
  antagonist: t("You oppose"),
};

/** @param {Scene} scene @param {Staged} staged */
export function setting(scene, staged) {
  const { thieves, cells } = scene.public;
  const top = cells[staged.at][0] ?? cardTaken(scene);
  const title = staged.heist ? t("The Big Score") : top ? scene.cards[top].name : t("Wasteland");
  const member = (/** @type {number} */ id) =>
    h(
      "span",
      {
        key: id,
        class: staged.out.includes(id) && "out",
        role: "img",
        "aria-label": thieves[id].name,
      },
      scene.token(thieves[id].seat),
    );
  return h(
    "div",
    { class: ["banner-row setting", staged.heist && "heist"] },
    staged.heist ? heistTrack(scene, staged) : place(scene, staged, top),
    h(
      "div",
      { class: "titles" },
      h("h2", {}, snug(title)),
      h("p", {}, dealtBy(scene, staged)),
      h("p", { class: "cast" }, staged.cast.map(member)),
    ),
    h("div", { class: "when-roomy corner-map" }, map(scene, { still: true })),
  );
}

/** A scene keeps its name and picture after a thief has walked off with its card. @param {Scene} scene */
function cardTaken({ log }) {
  const since = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ kind }) => kind === "round"),
    ),
  );
  return since.find(({ kind, space }) => kind === "gained" && space !== null)?.card;
}

/** @param {Scene} scene @param {Staged} staged */
function dealtBy(scene, { dealer, antagonist, heist }) {
  if (scene.seat !== null && scene.session && [dealer, antagonist].includes(scene.seat))
    return h(
      "b",
      { class: "duty" },
      LAMP,
      dealer === scene.seat ? DUTIES.dealer : DUTIES.antagonist,
    );
  if (heist && dealer === null) return alarmOf(scene);
  if (dealer === null) return roundOf(scene);
  // Translators: is this scene's dealer.
  return scene.say(t("{player} deals", { player: `{seat:${dealer}}` }));
}

/** @param {Scene} scene @param {Staged} staged @param {string | undefined} top */
function place(scene, { at }, top) {
  if (!top) return faceDown({ class: "emblem-card" });
  const others = scene.public.cells[at].length - 1;
  const whole = (/** @type {Scene} */ now) =>
    [...new Set([top, ...now.public.cells[at]])].map((code) => wholeCard(now, code));
  const props = {
    class: "emblem-card",
    "aria-haspopup": "dialog",
    "data-explain": null,
    "data-place": `space:${at}`,
    onclick: () => overlay(scene, t("The cards of this scene"), whole),
  };
  return playingCard(scene, top, props, others > 0 && h("b", { class: "beneath" }, `+${others}`));
}

/** @param {Scene} scene @param {Staged} staged */
function heistTrack(scene, { overcome, guided }) {
  const part = (/** @type {string} */ code, /** @type {number} */ n) => {
    const state = guided && (n < overcome ? "passed" : n === overcome ? "present" : "ahead");
    const mark = state === "passed" && h("b", { class: "beneath" }, icon(ICONS.check));
    const { name } = scene.cards[code];
    // Translators: a part of the heist, such as "The way in", and its card.
    const label = t("{part}: {card}", { part: PARTS[n].title, card: name });
    return playingCard(
      scene,
      code,
      { class: ["emblem-card", state], ...labelled(label, name) },
      mark,
    );
  };
  return h("div", { class: "track" }, scene.public.targets.map(part));
}

/** The line of the story that posed the present trouble. @param {Scene} scene */
export const troubleLine = (scene) => scene.log.findLast(({ kind }) => kind === "trouble");

/** Each card that the house draws may cancel one more. @param {NonNullable<Staged["obstacle"]>} obstacle */
function answersNeeded({ needs, hinders }) {
  if (!hinders) return tn("Needs {count} answer", "Needs {count} answers", { count: needs });
  // Translators: answers. Room is tight.
  return t("Needs {least} to {most}", { least: needs, most: needs + hinders });
}

/** @param {Scene} scene @param {number} setbacks */
function triesLeft(scene, setbacks) {
  const tries = scene.public.most_setbacks - setbacks;
  const left = tries === 1 ? t("Last try") : tn("{count} try", "{count} tries", { count: tries });
  return h("span", { class: tries === 1 && "loss" }, left);
}

/** How the heist stands, while a draw has the place of its trouble. @param {Scene} scene @param {Staged} staged */
export function heistProgress(scene, { obstacle, part, setbacks }) {
  if (!obstacle || part === null) return null;
  // Translators: room is tight.
  const reached = t("Heist: part {part} of {parts}", { part: part + 1, parts: PARTS.length });
  const terms = [reached, triesLeft(scene, setbacks)].map((term) => h("b", {}, term));
  return h("p", { class: "terms heist-progress" }, terms);
}

/** @param {Scene} scene @param {Staged} staged */
export function trouble(scene, { obstacle, heist, overcome, setbacks }) {
  if (!obstacle) return null;
  const edges = heist ? edgesFor(scene, PARTS[overcome]?.kind).length : 0;
  // Translators: the count is of cards. Room is tight.
  const hindrance = tn("The house draws {count}", "The house draws {count}", {
    count: obstacle.hinders,
  });
  const explained = heist ? [t("The heist"), TERMS, PROSPECTS] : [t("The trouble"), TERMS];
  const terms = [
    heist ? PARTS[overcome]?.title : t("Trouble"),
    answersNeeded(obstacle),
    obstacle.hinders > 0 && h("span", { class: "loss" }, hindrance),
    triesLeft(scene, setbacks),
    edges > 0 && h("span", {}, KEY, ` +${edges}`),
  ];
  const theme = (/** @type {string} */ suit) =>
    h("span", { class: "theme" }, SUITS[suit], THEMES[suit]);
  return h(
    "div",
    { key: obstacle.text, class: "trouble arrives" },
    h(
      "p",
      {
        class: "terms",
        "data-explain": JOINS.lines(explained),
      },
      terms.filter(Boolean).map((term) => h("b", {}, term)),
      obstacle.involves.map(theme),
    ),
    !troubleLine(scene)?.struck_out && h("p", { class: "prose" }, obstacle.text),
    stakes(obstacle),
  );
}

/** @param {NonNullable<Staged["obstacle"]>} obstacle */
export const stakes = ({ wins, costs }) =>
  wins &&
  h(
    "ul",
    { class: "stakes" },
    h("li", { class: "gain" }, withTerms(wins)),
    h("li", { class: "loss" }, withTerms(costs)),
  );

/** How the scene's trouble came out, once there is none in the way. @param {Staged} staged */
export function aftermath({ overcome, lost, heist }) {
  if (heist || !(lost || overcome)) return null;
  const words = lost ? t("The trouble has won.") : t("The trouble is overcome.");
  return h(
    "p",
    { class: ["aftermath", lost ? "loss" : "gain"] },
    icon(lost ? ICONS.close : ICONS.check),
    words,
  );
}
