import { HEAT, KINDS, MONEY, PASS, PHASES, RECORD } from "./icons.js";

export { board } from "./board.js";

/** @type {import("../../core/game.js").GameModule["howToPlay"]} */
export const howToPlay = [
  [MONEY, "End with the most money,", "after three Heists and after paying for your Heat."],
  [
    PASS,
    "Draft a plan.",
    "Start with two cards. Three times, pass one on and draw one. Remember what you gave away.",
  ],
  [
    RECORD,
    "Play four Stages.",
    "Everybody picks a card in secret, and all turn over together. Your cards form your Record, which many cards read.",
  ],
  [
    PHASES,
    "A, then B, then C.",
    "Each effect has a phase. Everybody's A happens at once, then B, then C.",
  ],
  [
    HEAT,
    "Mind the Heat.",
    "The more that everybody takes, the more each token costs at the end. If the board runs short, all who hold Heat return one and pay $3. If a Stage needs more than exists, everybody loses.",
  ],
  [
    KINDS.job,
    "Talk, and lie.",
    "Two Bank Jobs spoil each other, and a rival who knows your next card can rob you. Tap any card to read it.",
  ],
];
