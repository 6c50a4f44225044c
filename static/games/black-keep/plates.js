/**
 * What the table knows of each thief.
 * @import { Scene } from "./types.js"
 * @import { Rival } from "./wire.js"
 */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { listed, plural } from "../../core/text.js";
import { art } from "./cards.js";
import { CARDS, CROWN } from "./icons.js";

/** @param {Scene} scene @param {Rival} thief @param {number} seat */
export function plate(scene, thief, seat) {
  const { spent, guard_cards, treasure, entry, exit } = thief;
  const { layout, first, lasting, turn } = scene.public;
  const nameOf = (/** @type {string} */ key) => scene.cards[key].name;
  const ways = entry !== null && exit !== null && [entry, exit].map((n) => nameOf(layout[n].side));
  const running = scene.view.result ? [] : lasting.filter((one) => one.seat === seat);
  const explain = [
    seat === first && "First Player this turn.",
    ways && `In by the ${ways[0]}, out by the ${ways[1]}.`,
    `Spent, in order: ${listed(spent.map(nameOf)) || "nothing"}.`,
    `Holds ${plural(guard_cards, "Guard card")}.`,
    ...running.map(({ card }) => `${nameOf(card)} is in play: ${scene.cards[card].text}`),
    treasure && `${nameOf(treasure)}: ${scene.cards[treasure].text}`,
  ];
  const way = (/** @type {string} */ word, /** @type {number} */ n) =>
    h(
      "span",
      { class: "doing" },
      h("span", { class: "muted" }, word),
      h("span", { class: "latest" }, ways ? ways[n] : "…"),
    );
  const play = [
    h(
      "span",
      { class: "doing" },
      doing(scene, thief, seat),
      guard_cards > 0 && h("span", { class: "held" }, icon(CARDS), guard_cards),
    ),
    h(
      "span",
      { class: "line" },
      thief.carrying && treasure && h("span", { class: "loot" }, icon(CROWN), nameOf(treasure)),
      running.map(({ card }) =>
        h("span", { class: "running" }, art(scene, card), h("span", {}, nameOf(card))),
      ),
      !thief.caught && spent.map((key) => art(scene, key)),
    ),
  ];
  const begun = turn > 1 || thief.played || guard_cards > 0;
  return scene.plate(
    seat,
    { explain: explain.filter(Boolean).join("\n"), class: thief.caught && "out" },
    begun || thief.caught ? play : ["In", "Out"].map(way),
  );
}

/** @param {Scene} scene @param {Rival} thief @param {number} seat */
function doing(scene, { caught, played }, seat) {
  const { phase, turn } = scene.public;
  if (caught) return h("b", { class: "loss" }, "Caught");
  if (scene.view.result?.winners.includes(seat)) return h("b", { class: "gain" }, "Escaped");
  if (scene.view.result) return "Still inside";
  const sealed = phase > 0 && !scene.view.waiting.includes(seat);
  const reveals = phase ? 5 * turn + phase : 5 * turn + 1;
  return [
    h(
      "span",
      { key: reveals, class: ["latest", played && "turns-over"] },
      played && scene.cards[played].name,
    ),
    sealed &&
      h(
        "span",
        { class: "ready arrives", role: "img", "aria-label": "Card chosen" },
        icon(ICONS.lock),
      ),
  ];
}
