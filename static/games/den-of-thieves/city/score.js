/** The Big Score, and how the city stands towards it. @import { Scene } from "../types.js" */

import { h } from "../../../core/dom.js";
import { JOINS, t, tn } from "../../../core/words.js";
import { snug } from "../../../kit/snug.js";
import { artOf, wholeCard } from "../cards.js";
import { overlay } from "../choices.js";
import { BELL, KEY } from "../symbols.js";
import { map, miniature } from "./map.js";

/** The three parts of the heist, in the order of the view's `targets`. */
export const PARTS = [
  { kind: "location", title: t("The way in") },
  { kind: "person", title: t("The owner") },
  { kind: "item", title: t("The prize") },
];

export const PROSPECTS = t(
  "An edge is won in the streets, and is worth an answer at its part of the heist. Each failed move raises the alarm, and the higher it is, the more cards the house draws against the heist.",
);

/** @param {Scene} scene */
export const roundOf = ({ public: { round, last_round } }) =>
  last_round
    ? t("Round {round} of {rounds}", { round, rounds: last_round })
    : t("Round {round}", { round });

/** @param {Scene} scene */
export const whenItOpens = ({ public: { round, opens } }) =>
  round < opens
    ? t("The Big Score opens in round {round}", { round: opens })
    : t("The Big Score is open");

/** @param {Scene} scene */
export const alarmOf = (scene) => t("Alarm {level}", { level: scene.public.alarm });

/** What has been gathered for the heist and is not yet spent. @param {Scene} scene @param {string} [part] */
export const edgesFor = (scene, part) =>
  scene.public.edges.filter((edge) => !edge.spent && (!part || edge.part === part));

/** The two numbers that say how the heist is shaping. @param {Scene} scene */
export const prospects = (scene) =>
  h(
    "span",
    { class: "prospects", "data-explain": JOINS.lines([t("Edges and the alarm"), PROSPECTS]) },
    // Translators: advantages won for the heist. Room is tight.
    h("span", {}, KEY, " ", tn("{count} edge", "{count} edges", { count: edgesFor(scene).length })),
    h("span", {}, BELL, " ", alarmOf(scene)),
  );

/** @param {Scene} scene */
const showCity = (scene) => overlay(scene, t("The city and the Big Score"), city);

/** It opens the map. Where there is room, it shows the Big Score. @param {Scene} scene */
export function cityChip(scene) {
  const { targets } = scene.public;
  if (!targets.length) return null;
  return h(
    "button",
    {
      type: "button",
      class: "chip strip",
      "aria-haspopup": "dialog",
      onclick: () => showCity(scene),
    },
    // Translators: a small button, 8 letters.
    h("span", { class: "brief" }, miniature(scene), snug(t("City"))),
    h(
      "span",
      { class: "at-length" },
      targets.map((code) => artOf(scene, code)),
      h("span", { class: "titles" }, h("b", {}, t("The Big Score")), prospects(scene)),
    ),
  );
}

/** @param {Scene} scene */
function city(scene) {
  const { targets, aces, deck, discards, watch, tries_left } = scene.public;
  const ace = aces.at(-1);
  const part = (/** @type {typeof PARTS[number]} */ { kind, title }, /** @type {number} */ n) => [
    h("h3", { class: "caption" }, title),
    wholeCard(scene, targets[n]),
    edgesFor(scene, kind).map(({ name }) => h("p", { class: "edge" }, KEY, " ", name)),
  ];
  const figures = [
    [t("Cards that the house draws against each move of the heist"), watch],
    [t("Tries left at the heist"), tries_left],
    [t("Cards in the deck"), deck],
    // Translators: the number of discarded cards.
    [t("Discards"), discards],
  ];
  return [
    map(scene, { still: true }),
    h("p", {}, h("b", {}, roundOf(scene)), " · ", whenItOpens(scene)),
    prospects(scene),
    h("p", { class: "muted" }, PROSPECTS),
    PARTS.map(part),
    ace && [h("h3", { class: "caption" }, t("The ace in play")), wholeCard(scene, ace)],
    h(
      "dl",
      { class: "figures" },
      figures.map(([label, value]) => [h("dt", {}, label), h("dd", {}, value)]),
    ),
  ];
}
