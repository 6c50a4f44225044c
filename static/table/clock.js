/** The time left, counted by the server's clock. @import { Session } from "./session.js" */

import { calendar } from "../core/catalog.js";
import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { duration } from "../core/text.js";
import { t } from "../core/words.js";

/** @param {Session} session */
export function secondsLeft({ table, skew }) {
  if (!table.clock) return table.paused_clock?.seconds_left ?? null;
  return Math.max(0, Math.ceil((Date.parse(table.clock.ends_at) - Date.now() - skew) / 1000));
}

/** A moment of the server's, as this device's clock will show it.
 * @param {Session} session @param {string} moment */
export function timeOfDay({ skew }, moment) {
  const time = new Date(Date.parse(moment) - skew);
  const days = Math.abs(time.getTime() - Date.now()) / 86_400_000;
  if (days > 6) return time.toLocaleString(calendar, { dateStyle: "medium", timeStyle: "short" });
  if (time.toDateString() === new Date().toDateString())
    return time.toLocaleTimeString(calendar, { timeStyle: "short" });
  return time.toLocaleString(calendar, { weekday: "long", hour: "numeric", minute: "2-digit" });
}

/** @param {Session} session */
export function countdown(session) {
  const left = secondsLeft(session);
  if (left === null || session.table.pace === "slow") return null;
  const { clock, paused_clock } = session.table;
  const canExtend = (clock ?? paused_clock)?.kind !== "window" && session.seat !== null;
  const face = [icon(ICONS.hourglass), left ? duration(left) : t("Time's up")];
  return [
    h("span", { class: ["countdown", clock && left <= 10 && "urgent"], role: "timer" }, face),
    canExtend &&
      iconButton(ICONS.plus, t("More time"), () => session.request("POST", "/more-time")),
  ];
}
