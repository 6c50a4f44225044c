/** The choice between playing together and playing over days. @import { Table } from "../core/types.js" */

import { field, select } from "../core/controls.js";
import { t } from "../core/words.js";

/** @type {[Table["pace"], string][]} */
const PACES = [
  ["live", t("Live: all together")],
  ["slow", t("Slow: over days")],
];
export const PACE_HELP = {
  live: t("Everybody is at the table at the same time."),
  slow: t("A slow game: each player looks in when it is their move, in any time zone."),
};

/** @param {Table["pace"]} pace @param {(pace: Table["pace"]) => unknown} set */
export const paceField = (pace, set, disabled = false) =>
  field(t("Pace"), select(PACES, pace, set, { disabled }), PACE_HELP[pace]);
