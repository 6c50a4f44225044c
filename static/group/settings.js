/**
 * Inviting friends, the list of members, the owner's powers, and leaving.
 * @import { Child } from "../core/dom.js"
 * @import { Home } from "./home.js"
 * @import { Contender } from "./types.js"
 */

import { alertsSwitch } from "../alerts/settings.js";
import { showWebhook } from "../alerts/webhook.js";
import { address, go } from "../core/address.js";
import { api } from "../core/api.js";
import { button, confirmFirst, copy, dialog, form, submitButton, toast } from "../core/controls.js";
import { h } from "../core/dom.js";
import { rich, t } from "../core/words.js";
import { groupNameField } from "../lobby/groups.js";
import { likeness, nameOf } from "./people.js";

/** @param {Home} home */
export function showInvitation(home) {
  dialog(t("Invite friends"), () => {
    const { url } = home.group;
    const src = address(`/api/v1${home.path}/qr`);
    return [
      h("p", {}, t("Pin this link in your chat. It lasts, and anybody who has it can join.")),
      h(
        "div",
        { class: "group-invitation" },
        h("img", { class: "qr", src, alt: t("QR code of the group's link") }),
        h(
          "div",
          { class: "stack grow" },
          button(t("Copy the link"), () => copy(url), { class: "primary" }),
          "share" in navigator &&
            button(t("Share"), () => navigator.share({ url }).catch(() => {})),
        ),
      ),
    ];
  });
}

/** @param {Home} home */
export function showSettings(home) {
  dialog(t("Members and settings"), () => [
    h(
      "ul",
      { class: "members" },
      home.group.members.map((member) => memberRow(home, member)),
    ),
    button(t("Invite friends"), () => showInvitation(home)),
    alertsSwitch(t("Alert me to new tables and my moves")),
    home.isOwner && button(t("Post to Discord or Slack"), () => showWebhook(home.group.id)),
    home.isOwner && [renaming(home), replacing(home)],
    leaving(home),
  ]);
}

/** @param {Home} home @param {Contender} member */
function memberRow(home, { id, name }) {
  const person = home.person(id);
  return h(
    "li",
    { key: id },
    likeness(person),
    h("span", { class: "grow" }, nameOf(person)),
    id === home.me && h("small", {}, t("You")),
    id === home.group.owner && h("span", { class: "badge" }, t("Owner")),
    home.isOwner &&
      id !== home.me &&
      button(t("Manage"), () => showPowers(home, id), {
        class: "quiet",
        "aria-label": t("Manage {name}", { name }),
      }),
  );
}

/** @param {Home} home @param {string} id */
function showPowers(home, id) {
  const person = home.person(id);
  const name = nameOf(person);
  dialog(person.name, (close) => {
    /** @param {string} label @param {string} question @param {Child} warning @param {() => Promise<void>} use */
    const power = (label, question, warning, use) => {
      const ask = () => confirmFirst(label, warning, () => use().then(close), question);
      return button(label, ask);
    };
    return [
      power(
        t("Hand the group over"),
        t("Hand the group over?"),
        rich("{name} will own the group, and only they can hand it back. You stay a member.", {
          name,
        }),
        () => home.change("PUT", "/owner", { member: id }),
      ),
      power(
        t("Remove from the group"),
        t("Remove from the group?"),
        rich(
          "{name} leaves the standings, and can no longer open this page. To keep them from coming back under a new name, replace the link too.",
          { name },
        ),
        () => home.change("DELETE", `/members/${id}`),
      ),
    ];
  });
}

/** @param {Home} home */
function renaming(home) {
  const rename = async (/** @type {{ title: string }} */ { title }) => {
    await home.change("PATCH", "", { name: title });
    toast(t("The group is renamed."));
  };
  return form(
    rename,
    { class: "renaming" },
    groupNameField(home.group.name),
    submitButton(t("Rename"), ""),
  );
}

/** @param {Home} home */
function replacing(home) {
  const warning = t(
    "The old link stops working for everybody. Members stay, and find the group in their lobby.",
  );
  const replace = async () => {
    await home.change("POST", "/link");
    setTimeout(() => showInvitation(home)); // After the confirmation has closed.
  };
  return button(t("Replace the link"), () =>
    confirmFirst(t("Replace the link"), warning, replace, t("Replace the link?")),
  );
}

/** @param {Home} home */
function leaving(home) {
  const heir = home.group.members.find(({ id }) => id !== home.me);
  const warning = !heir
    ? t("You are its last member, so the group and its standings go for good.")
    : home.isOwner
      ? rich("You leave the standings and this page, and {heir} will own the group.", {
          heir: nameOf(home.person(heir.id)),
        })
      : t("You leave the standings and this page. If you join again, your figures come back.");
  const leave = async () => {
    await api("DELETE", `${home.path}/members/me`);
    go("/");
  };
  return button(
    t("Leave the group"),
    () => confirmFirst(t("Leave the group"), warning, leave, t("Leave the group?")),
    {
      class: "danger",
    },
  );
}
