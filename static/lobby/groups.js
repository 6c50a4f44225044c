/**
 * A guest's groups, and starting one.
 * @typedef {{ id: string, name: string, tables: number, members: { portrait: string }[] }} ListedGroup
 */

import { address, go } from "../core/address.js";
import { api } from "../core/api.js";
import { dialog, field, form, submitButton } from "../core/controls.js";
import { h, loadStyles } from "../core/dom.js";
import { introduce, nameField } from "../core/site.js";
import { t, tn } from "../core/words.js";
import { face } from "../kit/portrait.js";

const FACES = 3;

/** @returns {Promise<ListedGroup[]>} */
export async function myGroups() {
  const { groups } = await api("GET", "/groups");
  if (groups.length) await loadStyles("kit/pieces.css");
  return groups;
}

/** @param {ListedGroup[]} groups */
export const groupList = (groups) => h("ul", { class: "tables" }, groups.map(row));

/** @param {ListedGroup} group */
const row = ({ id, name, members, tables }) =>
  h(
    "li",
    { key: id },
    h(
      "a",
      { class: "table-link", href: address(`/g/${id}`) },
      h(
        "span",
        { class: "huddle" },
        members.slice(0, FACES).map(({ portrait }, place) => face(portrait, place)),
      ),
      h(
        "span",
        { class: "grow" },
        h("strong", {}, h("bdi", { translate: "no" }, name)),
        h("small", {}, tn("{count} member", "{count} members", { count: members.length })),
        tables > 0 &&
          h("small", {}, tn("{count} table open", "{count} tables open", { count: tables })),
      ),
    ),
  );

/** @param {string} [name] What it holds until somebody types in it. */
export const groupNameField = (name = "") =>
  field(
    t("The group's name"),
    h("input", {
      name: "title",
      required: true,
      maxlength: 48,
      autocomplete: "off",
      dir: "auto",
      // Translators: an example of a name for a group of friends.
      placeholder: t("Thursday Thieves"),
      after: (/** @type {HTMLInputElement} */ input) => {
        input.defaultValue = name;
      },
    }),
  );

/** @param {boolean} known @param {string} [table] The id of a finished table to make it from. */
export function showNewGroup(known, table) {
  const create = async (/** @type {{ name?: string, title: string }} */ values) => {
    await introduce(values);
    const { id } = await api("POST", "/groups", { name: values.title, table }).catch(
      async (refusal) => {
        if (refusal.code !== "already_grouped") throw refusal;
        // A friend was quicker.
        return (await api("GET", `/tables/${table}/group`)).group ?? Promise.reject(refusal);
      },
    );
    go(`/g/${id}`);
  };
  dialog(table ? t("Make this table a group") : t("Start a group"), () =>
    form(
      create,
      { class: "stack" },
      h(
        "p",
        {},
        t(
          "A group is one lasting link for your tables, replays and standings. It remembers who betrayed whom.",
        ),
      ),
      table &&
        h("p", {}, t("This game and its rematches are its first, and your friends are in it.")),
      groupNameField(),
      !known && nameField(),
      submitButton(t("Start the group")),
    ),
  );
}
