/** Keeps the screen on, and calls a player to their move by title, chime and notification. */

import { clearAlerts, notifyOfMove } from "../alerts/device.js";
import { titleOf } from "../core/game.js";
import { t } from "../core/words.js";
import { play } from "../kit/sound.js";
import { Awake } from "./awake.js";
import { secondsLeft } from "./clock.js";

/** A slow table can stay on a screen all day, which must not silence its player's phone. */
const UNATTENDED_AFTER_MS = 5 * 60_000;

export class Attention {
  #mine = false;
  #nudgedFor = "";
  #awake = new Awake();
  #touchedAt = Date.now();
  /** @type {import("./session.js").Session | undefined} */
  #session;

  /** @param {string} tableId */
  constructor(tableId) {
    const seen = () => document.hidden || clearAlerts(tableId).catch(() => {});
    document.addEventListener("visibilitychange", seen);
    seen();
    const touched = () => {
      this.#touchedAt = Date.now();
      this.#keepWatch();
    };
    for (const event of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"])
      document.addEventListener(event, touched, { passive: true });
    setInterval(() => this.#keepWatch(), 10_000);
  }

  #keepWatch() {
    if (!this.#session) return;
    const { table, socket } = this.#session;
    const unattended = table.pace === "slow" && Date.now() - this.#touchedAt > UNATTENDED_AFTER_MS;
    socket.setUnattended(unattended);
    this.#awake.keep(!unattended && ["open", "playing"].includes(table.status));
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
    const call = late ? t("They're waiting!") : mine && t("Your move");
    document.title = call ? `${call} · ${title}` : title;
    if (nudge || (mine && !this.#mine)) {
      play("turn", game?.voice);
      if (!document.hasFocus()) notifyOfMove(table.id, title);
    }
    this.#mine = mine;
    this.#session = session;
    this.#keepWatch();
  }
}
