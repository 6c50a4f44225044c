/** Holds a player's attention: a screen that stays on and, on their move, the tab's title, a chime and a notification. */

import { clearAlerts, notifyOfMove } from "../alerts/device.js";
import { titleOf } from "../core/game.js";
import { play } from "../kit/sound.js";
import { Awake } from "./awake.js";
import { secondsLeft } from "./clock.js";

export class Attention {
  #mine = false;
  #nudgedFor = "";
  #awake = new Awake();

  /** @param {string} tableId */
  constructor(tableId) {
    const seen = () => document.hidden || clearAlerts(tableId).catch(() => {});
    document.addEventListener("visibilitychange", seen);
    seen();
  }

  /** @param {import("./session.js").Session} session */
  review(session) {
    const { table, seat, chooser, game } = session;
    if (game === undefined) return;
    const title = titleOf(game?.info, table.game);
    const playing = table.status === "playing" && seat !== null && !table.seats[seat].stand_in;
    const mine = playing && chooser.awaited.length > 0 && !chooser.idle;
    const late = mine && table.clock?.kind === "nudge" && secondsLeft(session) === 0;
    const nudge = late && this.#nudgedFor !== table.clock?.ends_at;
    if (nudge) this.#nudgedFor = table.clock?.ends_at ?? "";
    document.title = `${late ? "They're waiting! · " : mine ? "Your move · " : ""}${title}`;
    if (nudge || (mine && !this.#mine)) {
      play("turn", game?.voice);
      if (!document.hasFocus()) notifyOfMove(table.id, title);
    }
    this.#awake.keep(["open", "playing"].includes(table.status));
    this.#mine = mine;
  }
}
