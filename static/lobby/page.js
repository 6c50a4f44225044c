/** `/`: the games, my tables, and the public ones. @import { GameInfo } from "../core/types.js" */

import { go } from "../core/address.js";
import { anyGuest, api, dealAlone, listGames } from "../core/api.js";
import { button, dialog, field, form, link, submitButton } from "../core/controls.js";
import { asset, h, loadStyles, mount, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { cover, introduce, nameField, topBar } from "../core/site.js";
import { spoken } from "../core/text.js";
import { groupList, myGroups, showNewGroup } from "./groups.js";
import { showNewTable } from "./new-table.js";
import { myTables, nextUp, tableList } from "./tables.js";

/** @typedef {import("./tables.js").Listed} Listed */

const REFRESH_MS = 8000;
const WEIGHTS = ["light", "medium", "heavy"];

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
    document.title = `${moves ? `(${moves}) Your move · ` : ""}Thieves' Table`;
    redraw();
  }
  await refresh();
  setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);

  mount(() => [
    topBar(
      h("img", { class: "lettering", src: asset("title.svg"), alt: "Thieves' Table" }),
      link(h("bdi", {}, guest?.name || "Played before?"), "/me", { class: "quiet whoami" }),
    ),
    h(
      "main",
      { class: "lobby" },
      nextUp(mine, games),
      h(
        "section",
        { class: "hero" },
        h("h2", {}, "Trust nobody.", h("br"), h("em", {}, "Bring everybody.")),
        h(
          "p",
          { class: "muted" },
          "Tabletop games of bluff and betrayal. Open a table, send the link, and play. No sign-up.",
        ),
        h(
          "div",
          { class: "row" },
          button("Join with a code", () => showJoin(known)),
          button("Start a group", () => showNewGroup(known)),
        ),
      ),
      tableList("My tables", mine, games),
      groups.length > 0 &&
        h("section", { class: "stack" }, h("h2", {}, "My groups"), groupList(groups)),
      h(
        "section",
        { class: "stack" },
        h("h2", {}, "Open a table"),
        h(
          "ul",
          { class: "games" },
          games.map((info) => gameCard(info, known)),
        ),
      ),
      tableList(
        "Public tables",
        everybodys.filter((table) => table.seat === null),
        games,
      ),
      h(
        "p",
        { class: "small muted" },
        "These are unofficial implementations, with no tie to the games' designers or publishers. If you like one, seek out the original.",
      ),
    ),
  ]);
}

/** @param {GameInfo} info @param {boolean} known */
function gameCard(info, known) {
  const { id, weight, minutes, minutes_with_bots: withBots } = info;
  const about = (/** @type {string} */ deed) => ({ "aria-label": `${deed} ${info.title}` });
  const pips =
    weight && [0, 1, 2].map((n) => h("i", { class: n <= WEIGHTS.indexOf(weight) && "on" }));
  return h(
    "li",
    { class: "panel" },
    h("h3", {}, cover(info)),
    h(
      "ul",
      { class: "facts" },
      h("li", {}, icon(ICONS.people), `${info.min_players}–${info.max_players} players`),
      weight && h("li", {}, h("span", { class: "weight" }, pips), spoken(weight)),
      h("li", {}, icon(ICONS.hourglass), `${minutes} min with friends`),
      withBots && h("li", {}, icon(ICONS.bot), `${withBots} min with bots`),
    ),
    h("p", { class: "blurb" }, info.blurb),
    h(
      "div",
      { class: "ways-in" },
      Object.keys(info.lessons).length > 0 && link("Learn", `/learn/${id}`, about("Learn")),
      link("Rules", `/rules/${id}`, about("Rules of")),
      button("Practise with bots", () => practise(id), about("Practise with bots:")),
    ),
    h("small", { class: "credit" }, info.credit),
    button("Play", () => showNewTable(info, known), {
      class: "primary",
      "aria-label": `Play ${info.title}`,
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
  dialog("Join with a code", () =>
    form(
      join,
      { class: "stack" },
      field("The table's code or link", code),
      !known && nameField(),
      submitButton("Take a seat"),
    ),
  );
}
