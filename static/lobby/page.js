/** `/`: the games, my tables, and the public ones. @import { GameInfo } from "../core/types.js" */

import { go } from "../core/address.js";
import { anyGuest, api, dealAlone, listGames } from "../core/api.js";
import { button, dialog, field, form, link, submitButton } from "../core/controls.js";
import { asset, h, loadStyles, mount, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { languagePicker } from "../core/language.js";
import { cover, introduce, nameField, topBar } from "../core/site.js";
import { t, tc } from "../core/words.js";
import { groupList, myGroups, showNewGroup } from "./groups.js";
import { showNewTable } from "./new-table.js";
import { myTables, nextUp, tableList, tabTitle } from "./tables.js";

/** @typedef {import("./tables.js").Listed} Listed */

const REFRESH_MS = 8000;
const WEIGHTS = {
  // Translators: how much there is to learn in a game.
  light: tc("weight", "Light"),
  medium: tc("weight", "Medium"),
  heavy: tc("weight", "Heavy"),
};

export async function open() {
  const [guest, games] = await Promise.all([
    anyGuest(),
    listGames(),
    loadStyles("lobby/lobby.css"),
  ]);
  const known = Boolean(guest?.name);
  /** @type {Listed[][]} */
  let [mine, everybodys] = [[], []];
  /** @type {import("./groups.js").ListedGroup[]} */
  let groups = [];
  async function refresh() {
    [mine, everybodys, groups] = await Promise.all([
      guest ? myTables() : [],
      api("GET", "/tables").then((page) => page.tables),
      guest ? myGroups() : [],
    ]);
    const moves = mine.filter((table) => table.my_move).length;
    document.title = tabTitle("Thieves' Table", moves);
    redraw();
  }
  await refresh();
  setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);

  mount(() => [
    topBar(
      h("img", { class: "lettering", src: asset("title.svg"), alt: "Thieves' Table" }),
      link(h("bdi", {}, guest?.name || t("Played before?")), "/me", { class: "quiet whoami" }),
    ),
    h(
      "main",
      { class: "lobby" },
      nextUp(mine, games),
      h(
        "section",
        { class: "hero" },
        h("h2", {}, t("Trust nobody."), h("br"), h("em", {}, t("Bring everybody."))),
        h(
          "p",
          { class: "muted" },
          t(
            "Tabletop games of bluff and betrayal. Open a table, send the link, and play. No sign-up.",
          ),
        ),
        h(
          "div",
          { class: "row" },
          button(t("Join with a code"), () => showJoin(known)),
          button(t("Start a group"), () => showNewGroup(known)),
        ),
        languagePicker(),
      ),
      tableList(t("My tables"), mine, games),
      groups.length > 0 &&
        h("section", { class: "stack" }, h("h2", {}, t("My groups")), groupList(groups)),
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("Open a table")),
        h(
          "ul",
          { class: "games" },
          games.map((info) => gameCard(info, known)),
        ),
      ),
      tableList(
        t("Public tables"),
        everybodys.filter((table) => table.seat === null),
        games,
      ),
      h(
        "p",
        { class: "small muted" },
        t(
          "These are unofficial implementations, with no tie to the games' designers or publishers. If you like one, seek out the original.",
        ),
      ),
    ),
  ]);
}

/** @param {GameInfo} info @param {boolean} known */
function gameCard(info, known) {
  const { id, weight, minutes, minutes_with_bots: withBots } = info;
  const game = info.title;
  const pips =
    weight &&
    [0, 1, 2].map((n) => h("i", { class: n <= Object.keys(WEIGHTS).indexOf(weight) && "on" }));
  return h(
    "li",
    { class: "panel" },
    h("h3", {}, cover(info)),
    h(
      "ul",
      { class: "facts" },
      h(
        "li",
        {},
        icon(ICONS.people),
        t("{fewest}–{most} players", { fewest: info.min_players, most: info.max_players }),
      ),
      weight && h("li", {}, h("span", { class: "weight" }, pips), WEIGHTS[weight]),
      h("li", {}, icon(ICONS.hourglass), t("{minutes} min with friends", { minutes })),
      withBots && h("li", {}, icon(ICONS.bot), t("{minutes} min with bots", { minutes: withBots })),
    ),
    h("p", { class: "blurb" }, info.blurb),
    h(
      "div",
      { class: "ways-in" },
      Object.keys(info.lessons).length > 0 &&
        link(t("Learn"), `/learn/${id}`, { "aria-label": t("Learn {game}", { game }) }),
      link(t("Rules"), `/rules/${id}`, { "aria-label": t("Rules of {game}", { game }) }),
      button(t("Practise with bots"), () => practise(id), {
        "aria-label": t("Practise with bots: {game}", { game }),
      }),
    ),
    h("small", { class: "credit" }, info.credit),
    // Translators: a button that opens a table, and the tab of a group's page where tables are opened.
    button(t("Play"), () => showNewTable(info, known), {
      class: "primary",
      "aria-label": t("Play {game}", { game }),
    }),
  );
}

/** @param {string} game */
const practise = async (game) => go(`/t/${(await dealAlone(`/games/${game}/practice`)).id}`);

/** @param {boolean} known */
function showJoin(known) {
  const join = async (/** @type {{ name?: string, code: string }} */ values) => {
    await introduce(values);
    const [group] = values.code.match(/\/g\/[0-9a-f]{32}/i) ?? [];
    if (group) return go(group);
    const { table } = await api("POST", "/join", { code: values.code }).catch((refusal) => {
      if (refusal.details?.table) return refusal.details; // Full or started, but there to be seen.
      throw refusal;
    });
    go(`/t/${table}`);
  };
  const code = h("input", {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    placeholder: "BK7-Q2X",
  });
  dialog(t("Join with a code"), () =>
    form(
      join,
      { class: "stack" },
      field(t("The table's code or link"), code),
      !known && nameField(),
      submitButton(t("Take a seat")),
    ),
  );
}
