/**
 * Once a slow table needs nothing more of a player, it points to another of theirs that does.
 * @import { Session } from "../table/session.js"
 */

import { listGames } from "../core/api.js";
import { link } from "../core/controls.js";
import { redraw } from "../core/dom.js";
import { titleOf } from "../core/game.js";
import { steady } from "../core/steady.js";
import { t } from "../core/words.js";
import { myTables } from "../lobby/tables.js";

const ASK_EVERY_MS = 60_000;

export class NextGame {
  /** @type {{ id: string, title: string } | null} */
  #found = null;
  #askedAt = 0;

  /** @param {Session} session */
  link(session) {
    const { table, seat, chooser, director } = session;
    const busy = director.holding || chooser.active || (chooser.awaited.length && !chooser.idle);
    if (table.pace !== "slow" || seat === null || table.status !== "playing" || busy) return null;
    if (!document.hidden && Date.now() - this.#askedAt > ASK_EVERY_MS) this.#ask(table.id);
    if (!this.#found) return null;
    return link(t("Next game"), `/t/${this.#found.id}`, {
      key: "next game",
      class: "primary",
      title: t("{game} is waiting for you.", { game: this.#found.title }),
      after: steady("next game"),
    });
  }

  /** @param {string} here */
  async #ask(here) {
    this.#askedAt = Date.now();
    const [tables, games] = await Promise.all([myTables(), listGames()]).catch(() => [[], []]);
    const next = tables.find(({ id, wants }) => wants && id !== here);
    const info = games.find(({ id }) => id === next?.game);
    this.#found = next ? { id: next.id, title: titleOf(info, next.game) } : null;
    redraw();
  }
}
