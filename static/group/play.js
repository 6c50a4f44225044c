/**
 * The group round its table, the tables that are open now, and a way to open another.
 * @import { Home } from "./home.js"
 * @import { Past } from "./past.js"
 * @import { GroupTable } from "./types.js"
 */

import { address, go } from "../core/address.js";
import { api } from "../core/api.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { emblem } from "../core/site.js";
import { preferences } from "../core/storage.js";
import { gathering } from "./art.js";
import { byRank } from "./figures/standings.js";
import { pastGame } from "./past.js";
import { counted, likeness, namesOf, sentence } from "./people.js";
import { showInvitation } from "./settings.js";

/** @param {Home} home @param {Past} past */
export function play(home, past) {
  const tables = home.group.tables.toSorted((a, b) => urgency(b) - urgency(a));
  return [
    company(home),
    tables.length > 0 && [
      h("h2", {}, "Open now"),
      h(
        "ul",
        { class: "rows" },
        tables.map((table) => openTable(home, table)),
      ),
    ],
    newTable(home),
    past.latest &&
      h(
        "div",
        { class: "stack last-game" },
        h("h2", {}, "The last game"),
        h("ul", { class: "rows" }, pastGame(home, past.latest)),
      ),
  ];
}

/** @param {GroupTable} table */
const urgency = ({ my_move, status }) => 2 * +my_move + +(status === "open");

/** @param {Home} home */
function company(home) {
  const { members, games } = home.group;
  const seated = byRank(members).map(({ id, rank, wins }) => ({
    person: home.person(id),
    leads: rank === 1 && wins > 0,
  }));
  const alone = members.length === 1;
  return h(
    "div",
    { class: "company" },
    gathering(seated),
    h(
      "p",
      {},
      alone
        ? h("strong", {}, "Only you, so far")
        : h("strong", {}, counted("1 member", "{count} members", { count: members.length })),
      games > 0 &&
        h("small", {}, counted("1 game played", "{count} games played", { count: games })),
    ),
    button([icon(ICONS.plus), "Invite friends"], () => showInvitation(home), {
      class: alone ? "primary" : "quiet",
    }),
  );
}

/** @param {Home} home @param {GroupTable} table */
function openTable(home, table) {
  const { id, game, seats, seat, status, waiting } = table;
  const free = (home.info(game)?.max_players ?? 0) - seats.length;
  const joinable = status === "open" && seat === null && free > 0 && !table.locked;
  const join = async () => {
    await api("POST", `/tables/${id}/seats`);
    go(`/t/${id}`);
  };
  return h(
    "li",
    { key: id, class: ["entry", table.my_move && "calling"] },
    emblem(game),
    h(
      "a",
      { class: "grow", href: address(`/t/${id}`) },
      h("strong", {}, home.title(game)),
      h("small", {}, stateOf(home, table, free)),
      h(
        "span",
        { class: "faces" },
        seats.map((one, n) => likeness(home.sitter(one), waiting.includes(n) && "awaited")),
      ),
    ),
    table.my_move && h("span", { class: "badge" }, "Your move"),
    joinable &&
      button("Join", join, { class: "primary", "aria-label": `Join ${home.title(game)}` }),
    !table.admitted && h("small", { class: "aside" }, icon(ICONS.lock), "Players only"),
  );
}

/** @param {Home} home @param {GroupTable} table @param {number} free */
function stateOf(home, { game, status, seats, waiting, locked, paused }, free) {
  if (!home.info(game)) return "Game removed";
  if (status === "open" && (locked || free === 0)) return "About to start";
  if (status === "open") return counted("1 seat free", "{count} seats free", { count: free });
  if (paused) return "Paused";
  if (waiting.length === seats.length) return "Waiting for everybody";
  return sentence("Waiting for {names}", {
    names: namesOf(waiting.map((seat) => home.sitter(seats[seat]))),
  });
}

/** The rest of its rules are set in the waiting room. @param {Home} home */
function newTable(home) {
  const slow = preferences.get("slow tables", false);
  const offer = (/** @type {import("../core/types.js").GameInfo} */ { id, title }) => {
    const rules = { game: id, group: home.group.id, pace: slow ? "slow" : "live" };
    const open = async () => go(`/t/${(await api("POST", "/tables", rules)).id}`);
    return button([emblem(id), title], open, { "aria-label": `Play ${title}` });
  };
  const pace = (/** @type {string} */ label, /** @type {boolean} */ on) =>
    button(label, () => preferences.set("slow tables", on), {
      "aria-pressed": on === slow,
    });
  return [
    h(
      "header",
      {},
      h("h2", {}, "Open a table"),
      h(
        "div",
        { class: "paces", role: "group", "aria-label": "Pace" },
        pace("Live", false),
        pace("Slow", true),
      ),
    ),
    slow && h("small", {}, "A slow game takes days, and you need never be online together."),
    h("div", { class: "shelf" }, home.games.map(offer)),
  ];
}
