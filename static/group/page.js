/**
 * `/g/{id}`: a group's home. A phone shows one of its parts at a time, and a laptop all of them.
 * @import { Child } from "../core/dom.js"
 */

import { here, showAddress } from "../core/address.js";
import { api, listGames, Refusal, whoami } from "../core/api.js";
import { iconButton } from "../core/controls.js";
import { h, loadStyles, mount, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { topBar } from "../core/site.js";
import { t } from "../core/words.js";
import { tabTitle } from "../lobby/tables.js";
import { showDoor, showLostLink } from "./door.js";
import { standings } from "./figures/standings.js";
import { trust } from "./figures/trust.js";
import { Home } from "./home.js";
import { Past } from "./past.js";
import { play } from "./play.js";
import { showSettings } from "./settings.js";

const REFRESH_MS = 5000;
const STYLES = [
  "kit/pieces.css",
  "lobby/lobby.css",
  "group/group.css",
  "group/figures/figures.css",
];
const DAGGER = "M20 4l-1 5-8 7-3-3 7-8zM6 11l7 7M9 15l-5 5";
const PARTS = {
  play: [t("Play"), ICONS.play],
  standings: [t("Standings"), ICONS.crown],
  // Translators: a noun: the tab about promises, bribes and betrayals. Each tab has room for 12 letters.
  trust: [t("Trust"), DAGGER],
  past: [t("Past games"), ICONS.log],
};

/** @param {string} id @returns {Promise<void>} */
export async function open(id) {
  const [guest, games, group] = await Promise.all([
    whoami(),
    listGames(),
    api("GET", `/groups/${id}`).catch(unlessShutOut),
    loadStyles(...STYLES),
  ]);
  if (!guest || !group) {
    const door = await api("GET", `/groups/${id}/door`).catch(unlessShutOut);
    return door ? showDoor(id, door, guest, () => open(id)) : showLostLink(guest);
  }
  const home = new Home(group, guest.id, games);
  const past = new Past(home);
  await past.keepUp();
  mount(() => page(home, past));

  const refresh = () =>
    document.hidden ||
    home
      .refresh()
      .then(() => past.keepUp())
      .catch((error) => isShutOut(error) && location.reload());
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("hashchange", redraw);
}

/** @param {unknown} error */
const isShutOut = (error) =>
  error instanceof Refusal && ["not_found", "not_member", "unauthorized"].includes(error.code);

/** @param {unknown} error */
function unlessShutOut(error) {
  if (!isShutOut(error)) throw error;
}

/** @param {Home} home @param {Past} past */
function page(home, past) {
  const { name, tables } = home.group;
  const moves = tables.filter((table) => table.my_move).length;
  document.title = tabTitle(name, moves);
  const shown = Object.keys(PARTS).find((part) => location.hash === `#${part}`) ?? "play";
  const part = (/** @type {keyof typeof PARTS} */ id, /** @type {Child} */ content) =>
    h(
      "section",
      { class: ["part stack", `part-${id}`, id === shown && "shown"], "aria-label": PARTS[id][0] },
      content,
    );
  return h(
    "div",
    { class: "group" },
    topBar(
      h("bdi", { translate: "no" }, name),
      iconButton(ICONS.people, t("Members and settings"), () => showSettings(home)),
    ),
    h(
      "main",
      {},
      part("play", play(home, past)),
      part("standings", standings(home)),
      part("trust", trust(home)),
      part("past", past.draw()),
    ),
    tabs(shown, moves),
  );
}

/** @param {string} shown @param {number} moves How many tables wait for the reader. */
const tabs = (shown, moves) =>
  h(
    "nav",
    { class: "group-tabs", "aria-label": t("Parts of this page") },
    Object.entries(PARTS).map(([id, [label, path]]) => {
      const onclick = () => {
        showAddress(`${here()}#${id}`);
        scrollTo(0, 0);
        redraw();
      };
      return h(
        "button",
        { type: "button", onclick, "aria-current": id === shown && "page" },
        icon(path),
        label,
        id === "play" && id !== shown && moves > 0 && h("b", { class: "badge" }, moves),
      );
    }),
  );
