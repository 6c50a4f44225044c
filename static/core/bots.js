/** A bot's level and temper, in words. @import { Level, Seat, Temper } from "./types.js" */

/** @type {[Level, string][]} */
export const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];

/** @type {Record<Level, string>} */
const LEVEL_HELP = {
  easy: "An easy bot: it makes a beginner's mistakes.",
  normal: "A normal bot: it plays soundly.",
  hard: "A hard bot: it looks ahead.",
};

/** @type {Record<Temper, { label: string, help: string }>} */
const TEMPERS = {
  loyal: { label: "loyal", help: "It is loyal, and mostly keeps its word." },
  greedy: { label: "greedy", help: "It is greedy, and easily tempted." },
  vengeful: { label: "vengeful", help: "It is vengeful, and remembers who crossed it." },
};

/** @type {Record<Level, string>} */
const LEVEL_LABELS = { easy: "easy bot", normal: "bot", hard: "hard bot" };

/** Two short facts for a list. A replay's seats have neither a level nor a temper.
 * @param {Seat} seat */
export const botFacts = ({ level, temper }) => [
  LEVEL_LABELS[level ?? "normal"],
  ...(temper ? [TEMPERS[temper].label] : []),
];

/** @param {Seat} seat */
export const describeBot = ({ level, temper }) =>
  level && temper ? `${LEVEL_HELP[level]}\n${TEMPERS[temper].help}` : "A bot.";
