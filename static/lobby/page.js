/** `/`: the games, my tables, and the public ones. @import { GameInfo, Table } from "../core/types.js" */

import { address, go } from "../core/address.js";
import { api, listGames, whoami } from "../core/api.js";
import { button, dialog, field, form, link, submitButton } from "../core/controls.js";
import { asset, h, loadStyles, mount, redraw } from "../core/dom.js";
import { titleOf } from "../core/game.js";
import { ICONS, icon } from "../core/icons.js";
import { cover, emblem, introduce, nameField, topBar } from "../core/site.js";
import { listed, plural, spoken } from "../core/text.js";
import { groupList, myGroups, showNewGroup } from "./groups.js";
import { showNewTable } from "./new-table.js";

/** @typedef {Table & { seat: number | null, my_move: boolean }} Listed */

const REFRESH_MS = 8000;
const WEIGHTS = ["light", "medium", "heavy"];

export async function open() {
  const [guest, games] = await Promise.all([whoami(), listGames(), loadStyles("lobby/lobby.css")]);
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
      link(h("bdi", {}, guest?.name ?? "Played before?"), "/me", { class: "quiet whoami" }),
    ),
    h(
      "main",
      { class: "lobby" },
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
          button("Join with a code", () => showJoin(Boolean(guest))),
          button("Start a group", () => showNewGroup(Boolean(guest))),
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
          games.map((info) => gameCard(info, Boolean(guest))),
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

/** Every table of mine that can still be played, however long it has rested. @returns {Promise<Listed[]>} */
async function myTables() {
  /** @type {Listed[]} */
  const tables = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await api("GET", `/tables?mine=true&ongoing=true&cursor=${cursor}`);
    tables.push(...page.tables);
    cursor = page.next;
  }
  return tables.sort((a, b) => +b.my_move - +a.my_move);
}

/** @param {GameInfo} info @param {boolean} known */
function gameCard(info, known) {
  const { weight, minutes, minutes_with_bots: withBots } = info;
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
    h("small", { class: "credit" }, info.credit),
    button("Play", () => showNewTable(info, known), {
      class: "primary",
      "aria-label": `Play ${info.title}`,
    }),
  );
}

/** @param {string} title @param {Listed[]} tables @param {GameInfo[]} games */
function tableList(title, tables, games) {
  const row = (/** @type {Listed} */ table) => {
    const info = games.find(({ id }) => id === table.game);
    return h(
      "li",
      { key: table.id },
      h(
        "a",
        { class: "table-link", href: address(`/t/${table.id}`) },
        emblem(table.game),
        h(
          "span",
          { class: "grow" },
          h("strong", {}, titleOf(info, table.game)),
          h("small", {}, listed(table.seats.map(({ name }) => `\u2068${name}\u2069`))),
        ),
        table.my_move && info
          ? h("span", { class: "badge" }, "Your move")
          : h("small", {}, stateOf(table, info)),
      ),
    );
  };
  return (
    tables.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, title),
      h("ul", { class: "tables" }, tables.map(row)),
    )
  );
}

/** @param {Listed} table @param {GameInfo | undefined} info */
function stateOf({ status, seats, trouble }, info) {
  if (!info) return "Game removed";
  if (trouble === "stuck") return "Stuck";
  return status === "open" ? `${plural(info.max_players - seats.length, "seat")} free` : "In play";
}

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
