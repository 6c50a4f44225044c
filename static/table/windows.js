/**
 * The page's part in timed windows: it has the server pass for a player who cannot react, and holds
 * the window for one who has started to.
 * @import { Session } from "./session.js"
 */

import { toggle } from "../core/controls.js";
import { preferences } from "../core/storage.js";
import { t } from "../core/words.js";

const HOLD = "hold.";

/** Nobody waits for the answer to a hold, and its refusal is no news. @param {string} actionId */
export const isHold = (actionId) => actionId.startsWith(HOLD);

export class Windows {
  #session;
  #asking = false;
  #held = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** As soon as play begins: to ask only with an empty hand would be a tell. */
  askForAutoPass() {
    const { game, table, seat, chooser, socket } = this.#session;
    const playing =
      game?.info.windows &&
      table.pace === "live" &&
      table.status === "playing" &&
      seat !== null &&
      !table.coached;
    const on = preferences.get("auto-pass", true);
    if (!playing || !socket.online || this.#asking || on === chooser.autoPass) return;
    this.#asking = true;
    const again = () => {
      this.#asking = false;
    };
    this.#set(on).then(again, () => setTimeout(again, 5000));
  }

  /** A slow table's window lasts for hours, and to ask for more would only be a tell.
   * @param {import("../core/types.js").Prompt[]} prompts */
  worthOffering(prompts) {
    const slow = this.#session.table?.pace === "slow";
    return slow ? prompts.filter(({ kind }) => kind !== "wait") : prompts;
  }

  autoPassSwitch() {
    if (this.#session.table.pace === "slow") return null;
    const choose = (/** @type {boolean} */ on) => {
      preferences.set("auto-pass", on);
      this.askForAutoPass();
    };
    return toggle(
      t("Pass for me when I cannot react"),
      preferences.get("auto-pass", true),
      choose,
      t("Even while this phone sleeps, and after a pause like a person's."),
    );
  }

  /** @param {boolean} on */
  async #set(on) {
    await this.#session.request("PUT", "/auto-pass", { on });
    this.#session.chooser.autoPass = on;
  }

  holdWhileChoosing() {
    const { chooser, socket, table } = this.#session;
    const wait = chooser.prompts.find((prompt) => prompt.kind === "wait");
    if (table.clock?.kind !== "window" || !wait || !chooser.active?.awaited) return;
    if (this.#held === wait.id) return;
    this.#held = wait.id;
    socket.send({ type: "act", id: HOLD + wait.id, prompt: wait.id, answer: {} });
  }
}
