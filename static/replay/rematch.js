/** Tells whoever is watching a replay that its players are playing on. */

import { api } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { rematchBanner } from "../table/banners.js";

const ASK_EVERY_MS = 5000;

/** The rematch, while there is still something to join or watch. @type {string | null} */
let ongoing = null;

export const rematchNews = () => ongoing && rematchBanner(ongoing);

/** @param {string} id */
export function watchForRematch(id) {
  async function ask() {
    const { rematch } = await api("GET", `/tables/${id}`);
    const { status } = rematch ? await api("GET", `/tables/${rematch}`) : { status: null };
    const found = ["open", "playing"].includes(status) ? rematch : null;
    if (found === ongoing) return;
    ongoing = found;
    redraw();
  }
  const askQuietly = () => document.hidden || ask().catch(() => {});
  askQuietly();
  setInterval(askQuietly, ASK_EVERY_MS);
}
