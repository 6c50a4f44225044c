/**
 * A slow table's clock. It is no emergency, so it stands in the header and the menu.
 * @import { Session } from "../table/session.js"
 */

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { timeOfDay } from "../table/clock.js";
import { secondsUntil, span, timeLeft } from "./time.js";

const URGENT_SECONDS = 3600;

/** The line under the game's title. @param {Session} session */
export function paceLine({ table, skew }) {
  if (table.pace !== "slow" || (table.status !== "open" && table.status !== "playing")) return null;
  if (table.paused) return h("small", { class: "pace" }, t("Paused"));
  if (!table.clock) return h("small", { class: "pace" }, t("Slow play"));
  const urgent = secondsUntil(table.clock.ends_at, skew) < URGENT_SECONDS;
  const props = { class: ["pace", urgent && "urgent"], role: "timer" };
  return h("small", props, timeLeft(table.clock.ends_at, skew));
}

/** For the menu. @param {Session} session */
export function deadline(session) {
  const { table, seat } = session;
  if (table.pace !== "slow" || !table.clock) return null;
  const time = timeOfDay(session, table.clock.ends_at);
  const says = {
    window: t("The chance to react ends by {time}, your time.", { time }),
    nudge: t("This move is due by {time}, your time.", { time }),
    enforced: t("Unless this move is made by {time}, your time, a stand-in makes it.", { time }),
  };
  const more = () => session.request("POST", "/more-time");
  const canExtend = table.clock.kind !== "window" && seat !== null;
  return h(
    "div",
    { class: "row" },
    h("p", { class: "grow" }, says[table.clock.kind]),
    canExtend && button(t("Add {duration}", { duration: span(table.clock_seconds) }), more),
  );
}

/** Whether play has waited so long that the others may vote a stand-in in. @param {Session} session */
export const isOverdue = ({ table, skew }) =>
  table.overdue_at !== null &&
  table.clock_mode !== "enforced" &&
  secondsUntil(table.overdue_at, skew) <= 0;
