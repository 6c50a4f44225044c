/** Times as a slow table tells them: to the hour or the day, and in the reader's own time zone. */

import { locale } from "../core/catalog.js";
import { t } from "../core/words.js";

/** @type {[unit: "day" | "hour" | "minute", seconds: number, usedFrom: number][]} */
const UNITS = [
  ["day", 86_400, 47.5 * 3600],
  ["hour", 3600, 59.5 * 60],
  ["minute", 60, 0],
];

/** @param {number} seconds */
function rounded(seconds) {
  const [unit, size] = UNITS.find(([, , from]) => seconds >= from) ?? UNITS[2];
  return { unit, count: Math.max(1, Math.round(seconds / size)) };
}

/** "11 hours". @param {number} seconds */
export function span(seconds) {
  const { unit, count } = rounded(seconds);
  return new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(count);
}

/** "11 hours ago". @param {string} moment @param {number} skew */
export function ago(moment, skew) {
  const { unit, count } = rounded(-secondsUntil(moment, skew));
  return new Intl.RelativeTimeFormat(locale).format(-count, unit);
}

/** Negative for the past. @param {string} moment @param {number} [skew] The server's clock less ours. */
export const secondsUntil = (moment, skew = 0) => (Date.parse(moment) - Date.now() - skew) / 1000;

/** @param {string} moment @param {number} [skew] */
export function timeLeft(moment, skew = 0) {
  const left = secondsUntil(moment, skew);
  // Translators: time that remains, such as “11 hours” or “1 day”. Keep it short.
  return left > 0 ? t("{duration} left", { duration: span(left) }) : t("Time is up");
}
