/** A bot's level and temper, in words. @import { Level, Seat, Temper } from "./types.js" */

import { t, tc } from "./words.js";

/** @type {[Level, string][]} */
export const LEVELS = [
  ["easy", tc("bot's level", "Easy")],
  ["normal", tc("bot's level", "Normal")],
  ["hard", tc("bot's level", "Hard")],
];

/** @type {Record<Level, string>} */
const LEVEL_HELP = {
  easy: t("An easy bot: it makes a beginner's mistakes."),
  normal: t("A normal bot: it plays soundly."),
  hard: t("A hard bot: it looks ahead."),
};

/** @type {Record<Temper, { label: string, help: string }>} */
const TEMPERS = {
  loyal: { label: tc("a bot", "loyal"), help: t("It is loyal, and mostly keeps its word.") },
  greedy: { label: tc("a bot", "greedy"), help: t("It is greedy, and easily tempted.") },
  vengeful: {
    label: tc("a bot", "vengeful"),
    help: t("It is vengeful, and remembers who crossed it."),
  },
};

/** @type {Record<Level, string>} */
const LEVEL_LABELS = { easy: t("easy bot"), normal: t("bot"), hard: t("hard bot") };

/** Two short facts for a list. A replay's seats have neither a level nor a temper.
 * @param {Seat} seat */
export const botFacts = ({ level, temper }) => [
  LEVEL_LABELS[level ?? "normal"],
  ...(temper ? [TEMPERS[temper].label] : []),
];

/** @param {Seat} seat */
export const describeBot = ({ level, temper }) =>
  level && temper ? `${LEVEL_HELP[level]}\n${TEMPERS[temper].help}` : t("A bot.");
