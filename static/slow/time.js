/** Times as a slow table tells them: to the hour or the day, and in the reader's own time zone. */

/** @type {[unit: "day" | "hour" | "minute", seconds: number, usedFrom: number][]} */
const UNITS = [
  ["day", 86_400, 47.5 * 3600],
  ["hour", 3600, 59.5 * 60],
  ["minute", 60, 0],
];

/** "11 hours". @param {number} seconds */
export function span(seconds) {
  const [unit, size] = UNITS.find(([, , from]) => seconds >= from) ?? UNITS[2];
  const style = new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" });
  return style.format(Math.max(1, Math.round(seconds / size)));
}

/** Negative for the past. @param {string} moment @param {number} [skew] The server's clock less ours. */
export const secondsUntil = (moment, skew = 0) => (Date.parse(moment) - Date.now() - skew) / 1000;

/** @param {string} moment @param {number} [skew] */
export function timeLeft(moment, skew = 0) {
  const left = secondsUntil(moment, skew);
  return left > 0 ? `${span(left)} left` : "Time is up";
}
