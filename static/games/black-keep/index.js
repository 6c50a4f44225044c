import { t } from "../../core/words.js";
import { run } from "../../kit/sound.js";
import { aimingOf, isOutside } from "./map/targets.js";
import { glanceAt, hexOf } from "./show/glance.js";
import { review } from "./show/review.js";
import { outlookOf } from "./warnings.js";

export { board } from "./board.js";
export { pictureOf } from "./cards.js";

export { script } from "./show/script.js";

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
  // Translators: “Be heard”, “Be seen”, “Get caught” and their “Risk…” forms are buttons that confirm a dangerous move. About 20 letters.
  heard: [t("Be heard"), t("Risk being heard")],
  seen: [t("Be seen"), t("Risk being seen")],
  caught: [t("Get caught"), t("Risk capture")],
};
const DIE = 6;

/** @param {unknown} _ @param {import("./types.js").Scene} scene */
function playing(_, scene) {
  const { card = "", aim = null, warning, futile } = outlookOf(scene) ?? {};
  if (warning) return RISKING[warning.risk][warning.odds < DIE ? 1 : 0];
  if (futile) return t("Waste the card");
  // Translators: a button: enter the keep at this hex.
  if (!card) return t("Slip in here");
  if (aim === null || aimingOf(scene) !== "move")
    return t("Play {card}", { card: scene.cards[card].name });
  return isOutside(scene, aim) ? t("Escape!") : t("Move here");
}

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  play_card: playing,
  slip_in: playing,
  buy: (_, { cards, chooser }) =>
    t("Buy {card}", { card: cards[chooser?.active?.subject ?? ""].name }),
  buy_blind: () => t("Buy the top card"),
  choose_ways: ({ exit }, scene) =>
    t("Leave by the {tile}", { tile: scene.cards[scene.public.layout[exit[0]].side].name }),
  lay_vault: ({ side }, { cards }) => t("Lay the {tile}", { tile: cards[side[0]].name }),
  lay_tile: ({ side }, { cards }) => t("Lay the {tile}", { tile: cards[side[0]].name }),
};

/** @type {Record<string, string>} */
const TO_TAP = {
  move: t("Tap a hex"),
  anywhere: t("Tap a place"),
  guard: t("Tap a guard"),
  door: t("Tap a way in"),
  choose_ways: t("Tap a room"),
  lay_tile: t("Tap a place"),
};

/** What is still to be tapped. @param {import("./types.js").Scene} scene */
export function step(scene) {
  const prompt = scene.chooser?.active;
  const deed = prompt && scene.chooser?.lacking(prompt) && TO_TAP[aimingOf(scene) ?? prompt.kind];
  return deed ? { status: prompt.label, deed } : undefined;
}

export const phrases = [
  t("I'm nowhere near"),
  t("I heard that"),
  t("Guards! Over there!"),
  t("Leave me be"),
  t("That was close"),
  t("Race you out"),
];
