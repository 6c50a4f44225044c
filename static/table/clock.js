/** The time left, counted by the server's clock. @import { Session } from "./session.js" */

import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { duration } from "../core/text.js";

/** @param {Session} session */
export function secondsLeft({ table, skew }) {
  if (!table.clock) return table.paused_clock?.seconds_left ?? null;
  return Math.max(0, Math.ceil((Date.parse(table.clock.ends_at) - Date.now() - skew) / 1000));
}

/** A moment of the server's, as this device's clock will show it.
 * @param {Session} session @param {string} moment */
export const timeOfDay = ({ skew }, moment) =>
  new Date(Date.parse(moment) - skew).toLocaleTimeString([], { timeStyle: "short" });

/** @param {Session} session */
export function countdown(session) {
  const left = secondsLeft(session);
  if (left === null) return null;
  const { clock, paused_clock } = session.table;
  const canExtend = (clock ?? paused_clock)?.kind !== "window" && session.seat !== null;
  const face = [icon(ICONS.hourglass), left ? duration(left) : "Time's up"];
  return [
    h("span", { class: ["countdown", clock && left <= 10 && "urgent"], role: "timer" }, face),
    canExtend && iconButton(ICONS.plus, "More time", () => session.request("POST", "/more-time")),
  ];
}
