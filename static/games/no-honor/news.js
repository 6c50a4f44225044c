/**
 * What is happening now, or has just happened: plays, dice and the last heist.
 * @import { Scene } from "./types.js"
 * @import { PlayView, TakeView } from "./wire.js"
 */

import { iconButton } from "../../core/controls.js";
import { h, redraw } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { coins, scheme } from "./cards.js";
import { DAGGER } from "./icons.js";

/** It stays in view, because the table is asked about it wherever they have scrolled to.
 * @param {Scene} scene */
export function happening(scene) {
  const { chain, roll } = scene.public;
  const declared = scene.private?.declared;
  const lines = [
    ...chain.map((one, depth) => play(scene, one, depth)),
    roll &&
      h(
        "p",
        { class: "roll" },
        scene.say(`{seat:${roll.seat}} rolls for ${scene.cards[roll.card].name}`),
        roll.faces.map(die),
      ),
    declared &&
      h("p", {}, scene.say(`You have declared ${declared}. Nobody knows until all have answered.`)),
  ].filter(Boolean);
  return lines.length > 0 && h("section", { class: "happening" }, lines);
}

/** @param {Scene} scene @param {PlayView} play @param {number} depth */
function play(scene, { seat, use, card, aim }, depth) {
  const { name, facts } = scene.cards[card];
  const text = { play: facts.text, no_honor: facts.no_honor, ability: facts.powers?.[0] }[use];
  const verb = depth ? "counters with" : use === "ability" ? "uses the" : "plays";
  return h(
    "p",
    { key: `${depth}.${card}`, class: "arrives" },
    scene.say(`{seat:${seat}} ${verb} `),
    h("b", {}, name),
    scene.say(aim ? ` on ${aim}` : ""),
    h("small", {}, text),
  );
}

/** @param {string} face @param {number} order */
function die(face, order) {
  const daggers = { one: [icon(DAGGER)], two: [icon(DAGGER), icon(DAGGER)] }[face];
  const props = { class: "die turns-over", role: "img", "aria-label": face, vars: { order } };
  return h("span", props, face === "x" ? "X" : daggers);
}

const LOYAL = "Kept their word";
const FRESH_MS = 6000;

/** @param {Scene} scene */
const newsOf = (scene) =>
  scene.remember("news", () => ({
    latest: Number.POSITIVE_INFINITY,
    freshUntil: 0,
    dismissed: -1,
  }));

/** Whether an outcome has only just arrived at this page. @param {Scene} scene @param {number} number */
function isFresh(scene, number) {
  const news = newsOf(scene);
  if (number > news.latest) {
    news.freshUntil = Date.now() + FRESH_MS;
    setTimeout(redraw, FRESH_MS + 50);
  }
  news.latest = number;
  return Date.now() < news.freshUntil;
}

/** The last heist. While it is fresh it stays in view, wherever the page is scrolled to.
 * @param {Scene} scene */
export function account(scene) {
  const { outcome, heist, chain } = scene.public;
  const fresh = isFresh(scene, outcome?.number ?? 0) && !chain.length && !scene.view.result;
  if (!outcome || (heist && heist.phase !== "aftermath")) return null;
  const { number, title, verdict, takes, notes } = outcome;
  if (number === newsOf(scene).dismissed && scene.session) return null;
  const dismiss = () => {
    newsOf(scene).dismissed = number;
  };
  const take = (
    /** @type {TakeView} */ { seat, coins: money, card },
    /** @type {number} */ order,
  ) =>
    h(
      "li",
      {},
      h("span", { class: "row" }, scene.say(`{seat:${seat}}`), coins(`+${money}`)),
      card &&
        scheme(scene, card, null, { class: "turns-over brief", vars: { order }, band: LOYAL }),
    );
  return h(
    "section",
    { key: number, class: ["account arrives", verdict, fresh && "fresh"] },
    h("h2", {}, verdict === "betrayal" && icon(DAGGER), " ", scene.say(title)),
    h("ul", { class: "takes" }, takes.map(take)),
    h("p", { class: "small" }, scene.say(notes.join(" "))),
    scene.session && iconButton(ICONS.close, "Put this away", dismiss),
  );
}
