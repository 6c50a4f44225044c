/** The time left, counted by the server's clock. @import { Session } from "./session.js" */

import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { duration } from "../core/text.js";

/** @param {Session} session */
export function secondsLeft({ table, skew }) {
  if (!table.clock) return null;
  return Math.max(0, Math.ceil((Date.parse(table.clock.ends_at) - Date.now() - skew) / 1000));
}

/** @param {Session} session */
export function countdown(session) {
  const left = secondsLeft(session);
  if (left === null) return null;
  const canExtend = session.table.clock?.kind !== "window" && session.seat !== null;
  const face = [icon(ICONS.hourglass), left ? duration(left) : "Time's up"];
  return [
    h("span", { class: ["countdown", left <= 10 && "urgent"], role: "timer" }, face),
    canExtend && iconButton(ICONS.plus, "More time", () => session.request("POST", "/more-time")),
  ];
}
