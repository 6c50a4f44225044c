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
import { rich, t, tc, tn } from "../core/words.js";
import { gathering } from "./art.js";
import { byRank } from "./figures/standings.js";
import { pastGame } from "./past.js";
import { likeness, namesOf } from "./people.js";
import { showInvitation } from "./settings.js";

/** @param {Home} home @param {Past} past */
export function play(home, past) {
  const tables = home.group.tables.toSorted((a, b) => urgency(b) - urgency(a));
  return [
    company(home),
    tables.length > 0 && [
      // Translators: a heading over the tables that are open at present.
      h("h2", {}, t("Open now")),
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
        h("h2", {}, t("The last game")),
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
        ? h("strong", {}, t("Only you, so far"))
        : h("strong", {}, tn("{count} member", "{count} members", { count: members.length })),
      games > 0 &&
        h("small", {}, tn("{count} game played", "{count} games played", { count: games })),
    ),
    button([icon(ICONS.plus), t("Invite friends")], () => showInvitation(home), {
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
    table.my_move && h("span", { class: "badge" }, t("Your move")),
    joinable &&
      button(t("Join"), join, {
        class: "primary",
        "aria-label": t("Join {game}", { game: home.title(game) }),
      }),
    !table.admitted && h("small", { class: "aside" }, icon(ICONS.lock), t("Players only")),
  );
}

/** @param {Home} home @param {GroupTable} table @param {number} free */
function stateOf(home, { game, status, seats, waiting, locked, paused }, free) {
  if (!home.info(game)) return t("Game removed");
  if (status === "open" && (locked || free === 0)) return t("About to start");
  if (status === "open") return tn("{count} seat free", "{count} seats free", { count: free });
  if (paused) return t("Paused");
  if (waiting.length === seats.length) return t("Waiting for everybody");
  return rich("Waiting for {players}", {
    players: namesOf(waiting.map((seat) => home.sitter(seats[seat]))),
  });
}

/** The rest of its rules are set in the waiting room. @param {Home} home */
function newTable(home) {
  const slow = preferences.get("slow tables", false);
  const offer = (/** @type {import("../core/types.js").GameInfo} */ { id, title }) => {
    const rules = { game: id, group: home.group.id, pace: slow ? "slow" : "live" };
    const open = async () => go(`/t/${(await api("POST", "/tables", rules)).id}`);
    return button([emblem(id), title], open, { "aria-label": t("Play {game}", { game: title }) });
  };
  const pace = (/** @type {string} */ label, /** @type {boolean} */ on) =>
    button(label, () => preferences.set("slow tables", on), {
      "aria-pressed": on === slow,
    });
  return [
    h(
      "header",
      {},
      h("h2", {}, t("Open a table")),
      h(
        "div",
        { class: "paces", role: "group", "aria-label": t("Pace") },
        // Translators: a pace of play: everybody at the same time. 8 letters.
        pace(tc("pace", "Live"), false),
        pace(tc("pace", "Slow"), true),
      ),
    ),
    slow && h("small", {}, t("A slow game takes days, and you need never be online together.")),
    h("div", { class: "shelf" }, home.games.map(offer)),
  ];
}
