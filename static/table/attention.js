/** Calls a player back when it is their move: the tab's title, a chime and a notification. */

import { Refusal } from "../core/api.js";
import { asset, redraw } from "../core/dom.js";
import { preferences } from "../core/storage.js";
import { secondsLeft } from "./clock.js";

export class Attention {
  /** @type {import("./session.js").Session | undefined} */
  #session;
  #title = "";
  #mine = false;
  #nudgedFor = "";
  #passing = "";

  /** @param {import("./session.js").Session} session @param {string} title */
  follow(session, title) {
    this.#session = session;
    this.#title = title;
    setInterval(() => {
      if (!session.table.clock) return;
      this.review();
      redraw();
    }, 1000);
    this.review();
  }

  review() {
    const session = this.#session;
    if (!session) return;
    const { table, seat, chooser } = session;
    const playing = table.status === "playing" && seat !== null && !table.seats[seat].stand_in;
    const mine = playing && chooser.awaited.length > 0;
    const late = mine && table.clock?.kind === "nudge" && secondsLeft(session) === 0;
    const nudge = late && this.#nudgedFor !== table.clock?.ends_at;
    if (nudge) this.#nudgedFor = table.clock?.ends_at ?? "";
    document.title = `${late ? "They're waiting! · " : mine ? "Your move · " : ""}${this.#title}`;
    const passing = mine && this.#passIfIdle(session);
    if (nudge || (mine && !this.#mine && !passing)) call(this.#title);
    this.#mine = mine;
  }

  /** With nothing to play, pass after a pause like a person's, so that the speed tells nothing.
   * @param {import("./session.js").Session} session */
  #passIfIdle(session) {
    const [prompt, ...others] = session.chooser.awaited;
    const idle = prompt.kind === "pass" && !others.length && session.table.clock?.kind === "window";
    if (!idle || !preferences.get("auto-pass", false)) return false;
    if (prompt.id !== this.#passing) {
      this.#passing = prompt.id;
      const pass = () => {
        if (session.canChoose && session.chooser.awaited[0]?.id === prompt.id)
          session.answer(prompt);
      };
      setTimeout(pass, 1000 + Math.random() * 2500);
    }
    return true;
  }
}

/** @type {AudioContext | undefined} */
let speakers;
// Browsers allow sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    speakers ??= new AudioContext();
    speakers.resume();
  });
}

/** @param {string} title */
function call(title) {
  if (speakers && preferences.get("sound", true)) chime(speakers);
  if (!document.hasFocus() && preferences.get("notify", false)) notify(title);
}

/** @param {AudioContext} audio */
function chime(audio) {
  [659, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

/** @param {string} title */
async function notify(title) {
  if (window.Notification?.permission !== "granted") return;
  const options = { body: title, tag: location.pathname, data: location.href };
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
