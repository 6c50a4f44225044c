/** Calls a player back when it is their move: the tab's title, a chime and a notification. */

import { here } from "../core/address.js";
import { Refusal } from "../core/api.js";
import { asset } from "../core/dom.js";
import { titleOf } from "../core/game.js";
import { preferences } from "../core/storage.js";
import { play } from "../kit/sound.js";
import { secondsLeft } from "./clock.js";

export class Attention {
  #mine = false;
  #nudgedFor = "";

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
    if (nudge || (mine && !this.#mine)) call(title, game?.voice);
    this.#mine = mine;
  }
}

/** @param {string} title @param {import("../kit/sound.js").Voice} [voice] */
function call(title, voice) {
  play("turn", voice);
  if (!document.hasFocus() && preferences.get("notify", false)) notify(title);
}

/** @param {string} title */
async function notify(title) {
  if (window.Notification?.permission !== "granted") return;
  const options = { body: title, tag: here(), data: location.href };
  try {
    new Notification("Your move", options).onclick = () => window.focus();
  } catch {
    // Phones show notifications only through a service worker.
    const worker = await navigator.serviceWorker.getRegistration(asset("table/"));
    await worker?.showNotification("Your move", options);
  }
}

/** @param {boolean} on */
export async function setNotifications(on) {
  if (on && !(window.isSecureContext && window.Notification)) {
    throw new Refusal(
      "insecure",
      "This browser offers no notifications here. The chime still works.",
    );
  }
  if (on && (await Notification.requestPermission()) !== "granted") {
    throw new Refusal("denied", "Notifications are blocked. Allow them in the browser's settings.");
  }
  preferences.set("notify", on);
  if (on) await navigator.serviceWorker?.register(asset("table/notifier.js"));
}
