/** What can be done with a replay besides watching it. */

import { fullAddress, go } from "../core/address.js";
import { api, whoami } from "../core/api.js";
import { button, copy, dialog, form, link, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { introduce, nameField } from "../core/site.js";
import { showNewGroup } from "../lobby/groups.js";
import { KEYS } from "./transport.js";

/** @param {import("./reel.js").Reel} reel @param {boolean} playable Whether the server still has the game. */
export async function showMenu(reel, playable) {
  const { id, players, preset_seed, seat } = reel.replay;
  const [guest, { group }] = await Promise.all([whoami(), api("GET", `/tables/${id}/group`)]);
  const dealAgain = async (/** @type {{ name?: string }} */ values) => {
    await introduce(values);
    go(`/t/${(await api("POST", `/replays/${id}/redeal`)).id}`);
  };
  dialog("Replay menu", () => [
    preset_seed &&
      h("p", { class: "preset-seed" }, "This game was dealt from a seed that its host chose."),
    button("Copy a link to this moment", () => copy(fullAddress(reel.path))),
    link("Read it as a book", `/story/${id}`),
    link("Download the story (Markdown)", `/api/v1/replays/${id}/markdown`),
    link("Download the export (JSON)", `/api/v1/replays/${id}/export`),
    link("Go to the table", `/t/${id}`),
    group
      ? link("Go to the group", `/g/${group.id}`)
      : seat !== null && button("Make this table a group", () => showNewGroup(true, id)),
    playable &&
      form(
        dealAgain,
        { class: "stack" },
        !guest && nameField(),
        submitButton("Deal it again"),
        h(
          "small",
          {},
          `A new table with this game's seed. With ${players.length} players, the deal is the same.`,
        ),
      ),
    h("small", {}, KEYS),
  ]);
}
