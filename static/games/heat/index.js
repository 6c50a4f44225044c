import { run } from "../../kit/sound.js";
import { FLAME, PATHS } from "./symbols.js";

export { board } from "./board.js";
export { pictureOf } from "./cards.js";
export { script } from "./script.js";

export const faces = { heat: FLAME };

/** A vibraphone, and a police car. @type {import("../../kit/sound.js").Voice} */
export const voice = {
  wave: "triangle",
  root: 392,
  tunes: {
    breath: run(0.22, 0.25, [-19, -16, -14, -13]),
    siren: run(0.28, 0.4, [9, 3, 9, 3, 9, 3]),
    win: run(0.14, 0.7, [0, 3, 5, 6, 7, 10, 12]),
  },
};

/** @type {import("../../core/game.js").GameModule["deeds"]} */
export const deeds = {
  pass_card: ({ card }, scene) => `Pass ${scene.cards[scene.private.hand[card[0]]].name}`,
  play_card: (_, scene) => scene.chooser?.active?.label ?? "Play it",
};

export const phrases = [
  "The bank is mine",
  "I'm lying low",
  "Too much Heat!",
  "You're bluffing",
  "Rob the leader",
  "Nicely played",
];

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [PATHS.money, "End with the most money,", "after three Heists and after paying for your Heat."],
  [
    PATHS.pass,
    "Draft a plan.",
    "Start with two cards. Three times, pass one on and draw one. Remember what you gave away.",
  ],
  [
    PATHS.record,
    "Play four Stages.",
    "Everybody picks a card in secret, and all turn over together. Your cards form your Record, which many cards read.",
  ],
  [
    PATHS.phases,
    "A, then B, then C.",
    "Each effect has a phase. Everybody's A happens at once, then B, then C.",
  ],
  [
    PATHS.flame,
    "Mind the Heat.",
    "The more that everybody takes, the more each token costs at the end. If the board runs short, all who hold Heat return one and pay $3. If a Stage needs more than exists, everybody loses.",
  ],
  [
    PATHS.guess,
    "Talk, and lie.",
    "Two Bank Jobs spoil each other, and a rival who knows your next card can rob you. Tap or hold any card to read it.",
  ],
];
