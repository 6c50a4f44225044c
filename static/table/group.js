/**
 * A table's group, of which only its members are told.
 * @import { GroupLink } from "../group/types.js"
 * @import { Session } from "./session.js"
 *
 * @typedef {{ asOf: string, group?: GroupLink | null, mine: GroupLink[] }} Known
 */

import { api } from "../core/api.js";
import { button, field, link, select } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { t, tc } from "../core/words.js";
import { showNewGroup } from "../lobby/groups.js";

/** @type {WeakMap<Session, Known>} */
const known = new WeakMap();

/** Asks again whenever the table has changed, except in play, when its group cannot.
 * @param {Session} session */
function lookUp(session) {
  const { id, status, rev } = session.table;
  const asOf = status === "playing" ? status : `${rev}`;
  const held = known.get(session) ?? { asOf: "", mine: [] };
  known.set(session, held);
  if (held.asOf !== asOf && session.seat !== null) {
    held.asOf = asOf;
    const choosing = status === "open" && session.isHost;
    Promise.all([api("GET", `/tables/${id}/group`), choosing && api("GET", "/groups")]).then(
      ([{ group }, mine]) => {
        if (held.asOf === asOf) Object.assign(held, { group, mine: mine ? mine.groups : [] });
        redraw();
      },
      () => {}, // The table works without it.
    );
  }
  return held;
}

/** The way to the table's group or, once its game is over, to making one.
 * @param {Session} session */
export function groupButton(session) {
  const { group } = lookUp(session);
  const { id, status, commitment } = session.table;
  if (group) return link([icon(ICONS.people), t("Go to the group")], `/g/${group.id}`);
  const over = status !== "playing" && commitment !== null && session.seat !== null;
  return (
    over && button([icon(ICONS.people), t("Make this table a group")], () => showNewGroup(true, id))
  );
}

/** Before the start: whose table this is. Its host can choose. @param {Session} session */
export function groupRule(session) {
  const { group, mine } = lookUp(session);
  if (!session.isHost || !mine.length)
    return (
      // Translators: the table belongs to the group of this name.
      group && link(h("bdi", {}, t("A table of {group}", { group: group.name })), `/g/${group.id}`)
    );
  /** @type {[string | null, string][]} */
  const choices = mine.map(({ id, name }) => [id, name]);
  const choose = (/** @type {string | null} */ id) => session.request("PATCH", "", { group: id });
  return field(
    tc("setting", "Group"),
    select([[null, tc("no group", "None")], ...choices], group?.id ?? null, choose),
    t("Its members see this table, and the game counts in its standings."),
  );
}
