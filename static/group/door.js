/** What a group's link shows to somebody who is not in it. @import { Guest } from "../core/types.js" */

import { api } from "../core/api.js";
import { form, link, submitButton } from "../core/controls.js";
import { h, mount } from "../core/dom.js";
import { languagePicker } from "../core/language.js";
import { introduce, nameField, notice, topBar } from "../core/site.js";
import { known, t, tn } from "../core/words.js";
import { groupList, myGroups } from "../lobby/groups.js";
import { gathering } from "./art.js";

/** @param {string} id @param {{ name: string, portraits: string[], barred: string | null }} door
 * @param {Guest | null} guest @param {() => unknown} enter */
export function showDoor(id, { name, portraits, barred }, guest, enter) {
  const join = async (/** @type {{ name?: string }} */ values) => {
    await introduce(values);
    await api("POST", `/groups/${id}/members`);
    await enter();
  };
  const seated = portraits.map((portrait, place) => ({
    person: { name: "", portrait, bot: false, place },
    leads: false,
  }));
  mount(() => [
    topBar("Thieves' Table"),
    h(
      "main",
      { class: "narrow stack group-door" },
      gathering(seated),
      h("h2", {}, h("bdi", { translate: "no" }, name)),
      h(
        "p",
        { class: "muted" },
        tn(
          "This group has {count} member. Join it to share its tables, standings and replays.",
          "This group has {count} members. Join it to share its tables, standings and replays.",
          { count: portraits.length },
        ),
      ),
      barred
        ? [h("p", { class: "panel" }, known(barred)), link(t("Go to the lobby"), "/")]
        : form(join, { class: "stack" }, !guest && nameField(), submitButton(t("Join the group"))),
      !guest &&
        link(t("I have played here on another device"), `/me?group=${id}`, { class: "quiet" }),
      languagePicker(),
    ),
  ]);
}

/** @param {Guest | null} guest */
export async function showLostLink(guest) {
  const groups = guest ? await myGroups() : [];
  mount(() =>
    notice(
      t("This link leads to no group"),
      h("p", {}, t("Its owner may have replaced it. Ask a member for the new one.")),
      groups.length > 0 && [h("h3", {}, t("Your groups")), groupList(groups)],
      link(t("Go to the lobby"), "/"),
    ),
  );
}
