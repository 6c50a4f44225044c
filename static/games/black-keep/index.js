import { loadStyles } from "../../core/dom.js";
import { run } from "../../kit/sound.js";
import { aimingOf, isOutside } from "./map/targets.js";
import { glanceAt, hexOf } from "./show/glance.js";
import { review } from "./show/review.js";
import { outlookOf } from "./warnings.js";

export { board } from "./board.js";
export { pictureOf } from "./cards.js";

export { script } from "./show/script.js";

await loadStyles("games/black-keep/map/map.css");

/** @type {NonNullable<import("../../core/game.js").GameModule["locate"]>} */
export const locate = (event) => {
  const hex = hexOf(event);
  if (event.chain) return (scene) => review(scene, event);
  return hex === undefined ? undefined : (scene) => glanceAt(scene, event, hex);
};

/** A horn, low in the stone. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "triangle",
  root: 220,
  tunes: {
    steps: [0, 0.3, 0.6, 0.9].map((start, n) => [start, 0.09, n % 2 ? -14 : -12, -22]),
    clatter: [0, 0.09, 0.22].map((start) => [start, 0.07, "noise"]),
    twang: [[0, 0.3, 19, 5]],
    alarm: [...run(0.16, 0.2, [7, 7]), [0.32, 0.7, 12]],
    chains: [
      [0, 0.1, "noise"],
      [0.12, 0.16, "noise"],
      [0.1, 1.1, -5, -17],
    ],
    treasure: run(0.07, 0.6, [12, 16, 19, 24, 28]),
    escape: run(0.1, 0.5, [0, 5, 7, 12, 17, 19]),
    win: run(0.18, 0.8, [0, 7, 12, 10, 12, 19]),
  },
};

/** When it is certain, and when a die has a say. @type {Record<string, [string, string]>} */
const RISKING = {
  heard: ["Be heard", "Risk being heard"],
  seen: ["Be seen", "Risk being seen"],
  caught: ["Get caught", "Risk capture"],
};
const DIE = 6;

/** @param {unknown} _ @param {import("./types.js").Scene} scene */
function playing(_, scene) {
  const { card = "", aim = null, warning, futile } = outlookOf(scene) ?? {};
  if (warning) return RISKING[warning.risk][warning.odds < DIE ? 1 : 0];
  if (futile) return "Waste the card";
  if (!card) return "Slip in here";
  if (aim === null || aimingOf(scene) !== "move") return `Play ${scene.cards[card].name}`;
  return isOutside(scene, aim) ? "Escape!" : "Move here";
}

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  play_card: playing,
  slip_in: playing,
  buy: (_, { cards, chooser }) => `Buy ${cards[chooser?.active?.subject ?? ""].name}`,
  buy_blind: () => "Buy the top card",
  choose_ways: ({ exit }, scene) =>
    `Leave by the ${scene.cards[scene.public.layout[exit[0]].side].name}`,
  lay_vault: ({ side }, { cards }) => `Lay the ${cards[side[0]].name}`,
  lay_tile: ({ side }, { cards }) => `Lay the ${cards[side[0]].name}`,
};

/** @type {Record<string, string>} */
const TO_TAP = {
  move: "Tap a hex",
  anywhere: "Tap a place",
  guard: "Tap a guard",
  door: "Tap a way in",
  choose_ways: "Tap a room",
  lay_tile: "Tap a place",
};

/** What is still to be tapped. @param {import("./types.js").Scene} scene */
export function step(scene) {
  const prompt = scene.chooser?.active;
  const deed = prompt && scene.chooser?.lacking(prompt) && TO_TAP[aimingOf(scene) ?? prompt.kind];
  return deed ? { status: prompt.label, deed } : undefined;
}

export const phrases = [
  "I'm nowhere near",
  "I heard that",
  "Guards! Over there!",
  "Leave me be",
  "That was close",
  "Race you out",
];
