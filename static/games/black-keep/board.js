/**
 * The Black Keep table.
 * @import { Scene } from "./types.js"
 * @import { Rival } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { hand, market } from "./cards.js";
import { showLegend } from "./legend.js";
import { lens, map } from "./map.js";
import { fate } from "./news.js";
import { plate } from "./plates.js";

const PHASES = [1, 2, 3, 4, 5];

/** @param {Scene} scene */
export function board(scene) {
  const { thieves, turn } = scene.public;
  const playing = (/** @type {number} */ seat) => !scene.view.result && !thieves[seat].caught;
  const openHand = (/** @type {Rival} */ _, /** @type {number} */ seat) =>
    playing(seat) &&
    h(
      "section",
      { class: "open-hand" },
      h("h2", { class: "caption" }, scene.say(`{seat:${seat}}`)),
      hand(scene, seat),
    );
  const own =
    scene.seat !== null &&
    playing(scene.seat) &&
    scene.secret(turn ? hand(scene, scene.seat) : quest(scene));
  return h(
    "div",
    {
      class: [
        "keep",
        scene.view.result && "over",
        scene.faceUp && "face-up",
        own && turn > 0 && scene.session && "in-hand",
      ],
    },
    h(
      "section",
      { class: "rivals" },
      thieves.map((one, seat) => plate(scene, one, seat)),
    ),
    h("section", { class: "grounds" }, clock(scene), map(scene)),
    h(
      "div",
      { class: "holdings" },
      fate(scene),
      market(scene),
      scene.faceUp ? thieves.map(openHand) : own,
    ),
  );
}

/** @param {Scene} scene */
function quest({ private: own, cards }) {
  const { name, text } = cards[own?.treasure ?? ""];
  return h(
    "p",
    { class: "small" },
    "You have come for the ",
    h("b", {}, name),
    `. Once you carry it: ${text}`,
  );
}

/** @param {Scene} scene */
function clock(scene) {
  const { turn, phase, dawn } = scene.public;
  const pip = (/** @type {number} */ n) => h("i", { class: n <= phase && "past" });
  const now = phase ? `phase ${phase} of ${PHASES.length}` : "Resource Phase";
  const time = [
    h("b", {}, turn ? `Turn ${turn}${dawn ? ` of ${dawn}` : ""}` : "Set-up"),
    turn > 0 && h("span", { class: "pips", role: "img", "aria-label": now }, PHASES.map(pip)),
  ];
  const keys = [h("span", { class: "key" }, "seen"), h("span", { class: "key next" }, "next")];
  return h(
    "div",
    { class: "hour" },
    scene.view.result
      ? h("h2", { class: "caption" }, "Where everybody really went")
      : [
          h("div", {}, time),
          h(
            "button",
            { type: "button", class: "keys", onclick: showLegend },
            h("span", {}, keys),
            h("u", {}, "Key"),
          ),
        ],
    lens(scene),
  );
}
