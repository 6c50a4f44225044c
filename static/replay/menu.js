/** What can be done with a replay besides watching it. */

import { fullAddress, go } from "../core/address.js";
import { api, whoami } from "../core/api.js";
import { button, copy, dialog, form, link, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { introduce, nameField } from "../core/site.js";
import { t, tn } from "../core/words.js";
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
  dialog(t("Replay menu"), () => [
    preset_seed &&
      h("p", { class: "preset-seed" }, t("This game was dealt from a seed that its host chose.")),
    button(t("Copy a link to this moment"), () => copy(fullAddress(reel.path))),
    link(t("Read it as a book"), `/story/${id}`),
    link(t("Download the story (Markdown)"), `/api/v1/replays/${id}/markdown`),
    link(t("Download the export (JSON)"), `/api/v1/replays/${id}/export`),
    link(t("Go to the table"), `/t/${id}`),
    group
      ? link(t("Go to the group"), `/g/${group.id}`)
      : seat !== null && button(t("Make this table a group"), () => showNewGroup(true, id)),
    playable &&
      form(
        dealAgain,
        { class: "stack" },
        !guest && nameField(),
        submitButton(t("Deal it again")),
        h(
          "small",
          {},
          tn(
            "A new table with this game's seed. With {count} player, the deal is the same.",
            "A new table with this game's seed. With {count} players, the deal is the same.",
            { count: players.length },
          ),
        ),
      ),
    h("small", {}, KEYS),
  ]);
}
