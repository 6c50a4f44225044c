/** The Black Keep table. @import { Rival, Scene } from "./types.js" */

import { h } from "../../core/dom.js";
import { ICONS, icon } from "../../core/icons.js";
import { listed, plural } from "../../core/text.js";
import { art, hand, market } from "./cards.js";
import { CARDS, CROWN, EYE } from "./icons.js";
import { lens, map } from "./map.js";
import { movesThief, warnings } from "./targets.js";

const PHASES = [1, 2, 3, 4, 5];
const HEADLINES = [
  "caught",
  "spotted",
  "treasure",
  "vault_guard",
  "sent",
  "baited",
  "alerted",
  "near_miss",
  "pickpocketed",
  "stayed",
];

/** @param {Scene} scene */
export function board(scene) {
  const { thieves, turn } = scene.public;
  const playing = (/** @type {number} */ seat) => !scene.view.result && !thieves[seat].caught;
  const openHand = (/** @type {Rival} */ _, /** @type {number} */ seat) =>
    playing(seat) &&
    h("section", {}, h("h2", { class: "caption" }, scene.say(`{seat:${seat}}`)), hand(scene, seat));
  const own =
    scene.seat !== null &&
    playing(scene.seat) &&
    scene.secret(turn ? hand(scene, scene.seat) : quest(scene));
  return h(
    "div",
    { class: ["keep", scene.view.result && "over", scene.faceUp && "face-up"] },
    h(
      "section",
      { class: "rivals" },
      thieves.map((one, seat) => rival(scene, one, seat)),
    ),
    h("section", { class: "grounds" }, clock(scene), map(scene), news(scene)),
    h(
      "div",
      { class: "holdings" },
      inPlay(scene),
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
  const keys = [
    h("span", { class: "key" }, "seen now"),
    h("span", { class: "key next" }, "seen next"),
  ];
  return h(
    "div",
    { class: "hour" },
    scene.view.result
      ? h("h2", { class: "caption" }, "Where everybody really went")
      : [h("div", {}, time), h("div", {}, keys)],
    lens(scene),
  );
}

/** A warning about the move in hand, or else the gist of the latest reveal. @param {Scene} scene */
function news(scene) {
  const { chooser, log, view } = scene;
  const active = chooser?.active;
  const aim = active && chooser.draft(active).aim?.[0];
  const moves = active && movesThief(scene, active);
  const ends = aim ?? (active?.fields.length ? undefined : scene.private?.trail.at(-1));
  const [warning] = moves && ends !== undefined ? warnings(scene, Number(ends)) : [];
  if (warning) {
    const where = aim ? "Mind that hex." : "You would stay where you are.";
    return h("p", { key: "warning", class: "news warning" }, icon(EYE), ` ${where} ${warning}`);
  }
  const reveal = log.findLastIndex(({ kind }) => kind === "reveal");
  const since = reveal < 0 || view.result || active ? [] : log.slice(reveal);
  const top = HEADLINES.flatMap((kind) => since.filter((event) => event.kind === kind))[0];
  return top && h("p", { key: reveal, class: ["news arrives", top.kind] }, scene.say(top.text));
}

/** @param {Scene} scene @param {Rival} thief @param {number} seat */
function rival(scene, thief, seat) {
  const { spent, guard_cards, treasure, entry, exit } = thief;
  const { layout, first } = scene.public;
  const nameOf = (/** @type {string} */ key) => scene.cards[key].name;
  const explain = [
    seat === first && "First Player this turn.",
    entry !== null &&
      exit !== null &&
      `In by the ${nameOf(layout[entry].side)}, out by the ${nameOf(layout[exit].side)}.`,
    `Spent, in order: ${listed(spent.map(nameOf)) || "nothing"}.`,
    `Holds ${plural(guard_cards, "Guard card")}.`,
    treasure && `${nameOf(treasure)}: ${scene.cards[treasure].text}`,
  ];
  return scene.plate(
    seat,
    { explain: explain.filter(Boolean).join("\n"), class: thief.caught && "out" },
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
      spent.map((key) => art(scene, key)),
    ),
  );
}

/** @param {Scene} scene @param {Rival} thief @param {number} seat */
function doing(scene, { caught, played }, seat) {
  const { phase, turn } = scene.public;
  if (caught) return h("b", { class: "loss" }, "Caught");
  const sealed = phase > 0 && !scene.view.result && !scene.view.waiting.includes(seat);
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

/** The Guard cards whose effects are still running. @param {Scene} scene */
function inPlay(scene) {
  const { lasting } = scene.public;
  const chip = (/** @type {typeof lasting[0]} */ { card, seat }) =>
    scene.piece(
      null,
      { class: "chip", explain: scene.about(card) },
      scene.token(seat),
      scene.cards[card].name,
    );
  return (
    lasting.length > 0 &&
    !scene.view.result &&
    h("div", { class: "in-play" }, h("small", {}, "In play"), lasting.map(chip))
  );
}
