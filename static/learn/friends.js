/** A learner who came from a waiting room keeps their place in it, and is called back. */

import { dialog, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { TableSocket } from "../core/socket.js";
import { t } from "../core/words.js";
import { play } from "../kit/sound.js";

export const friendsTable = () =>
  new URLSearchParams(location.search).get("from")?.match(/^[0-9a-f]{32}$/)?.[0];

export function watchFriends() {
  const id = friendsTable();
  if (!id) return;
  let called = false;
  new TableSocket(id, false, ({ table }) => {
    if (called || table?.status !== "playing") return;
    called = true;
    play("turn");
    dialog(t("Your game has started"), () =>
      h(
        "div",
        { class: "stack own-sheet" },
        h("p", {}, t("Your friends are waiting. Tips at the table will explain the rest.")),
        link(t("Go to the game"), `/t/${id}`, { class: "primary", autofocus: true }),
      ),
    );
  });
}
