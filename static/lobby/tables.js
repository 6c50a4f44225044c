/**
 * Lists of tables, and the one of mine that has the best claim on me.
 * @import { GameInfo, Table } from "../core/types.js"
 *
 * @typedef {Table & {
 *   seat: number | null, my_move: boolean, waiting: number[], unread: number,
 *   wants: "move" | "vote" | "start" | "result" | null,
 * }} Listed
 */

import { address } from "../core/address.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { titleOf } from "../core/game.js";
import { ICONS, icon } from "../core/icons.js";
import { emblem } from "../core/site.js";
import { listed } from "../core/text.js";
import { t, tn } from "../core/words.js";
import { timeLeft } from "../slow/time.js";

const WANTS = {
  move: t("Your move"),
  vote: t("Your vote"),
  start: t("Ready to start"),
  result: t("Game over"),
};

/** Every table of mine that can still be played, or has ended unseen, by its claim on me.
 * @returns {Promise<Listed[]>} */
export async function myTables() {
  /** @type {Listed[]} */
  const tables = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await api("GET", `/tables?mine=true&ongoing=true&unseen=true&cursor=${cursor}`);
    tables.push(...page.tables);
    cursor = page.next;
  }
  return tables.sort((a, b) => +!a.wants - +!b.wants || dueAt(a) - dueAt(b));
}

/** @param {string} name @param {number} moves How many tables wait for the reader. */
export const tabTitle = (name, moves) => (moves ? `(${moves}) ${WANTS.move} · ${name}` : name);

/** Deadlines come first, and then the slow game that has waited longest. @param {Listed} table */
function dueAt({ wants, clock, waiting_since: since }) {
  const never = Number.MAX_SAFE_INTEGER;
  if (wants && clock) return Date.parse(clock.ends_at);
  return wants && since ? never / 2 + Date.parse(since) : never;
}

/** A slow game is what somebody opens the lobby for, so it stands above all else.
 * @param {Listed[]} mine @param {GameInfo[]} games */
export function nextUp(mine, games) {
  const waiting = mine.filter(({ wants, pace }) => wants && pace === "slow");
  if (!waiting.length) return null;
  const count = waiting.length;
  const title =
    count > 1
      ? tn("{count} game waits for you", "{count} games wait for you", { count })
      : t("A game waits for you");
  return h(
    "section",
    { class: "stack next-up" },
    h("h2", {}, title),
    tableLink(waiting[0], games, icon(ICONS.next)),
  );
}

/** @param {string} title @param {Listed[]} tables @param {GameInfo[]} games */
export const tableList = (title, tables, games) =>
  tables.length > 0 &&
  h(
    "section",
    { class: "stack" },
    h("h2", {}, title),
    h(
      "ul",
      { class: "tables" },
      tables.map((table) => h("li", { key: table.id }, tableLink(table, games))),
    ),
  );

/** @param {Listed} table @param {GameInfo[]} games @param {import("../core/dom.js").Child} [arrow] */
function tableLink(table, games, arrow) {
  const { id, game, seats, wants, unread, clock, pace } = table;
  const info = games.find((one) => one.id === game);
  const slow =
    pace === "slow" && (wants === "move" && clock ? timeLeft(clock.ends_at) : t("Slow play"));
  return h(
    "a",
    { class: "table-link", href: address(`/t/${id}`) },
    emblem(game),
    h(
      "span",
      { class: "grow" },
      h("strong", {}, titleOf(info, game)),
      h("small", {}, listed(seats.map(({ name }) => isolated(name)))),
      unread > 0 &&
        h(
          "small",
          { class: "unread" },
          icon(ICONS.chat),
          " ",
          tn("{count} new message", "{count} new messages", { count: unread }),
        ),
    ),
    h(
      "span",
      { class: "state" },
      wants ? h("span", { class: "badge" }, WANTS[wants]) : h("small", {}, stateOf(table, info)),
      slow && h("small", {}, slow),
    ),
    arrow,
  );
}

/** So that a name's script cannot turn the sentence round. @param {string} name */
const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Listed} table @param {GameInfo | undefined} info */
function stateOf({ status, seats, seat, trouble, pace, paused, waiting, clock }, info) {
  if (!info) return t("Game removed");
  // Translators: a game that cannot go on, because of a fault in the server.
  if (trouble === "stuck") return t("Stuck");
  if (status === "open")
    return tn("{count} seat free", "{count} seats free", {
      count: info.max_players - seats.length,
    });
  if (pace !== "slow" || seat === null) return t("In play");
  if (seats[seat].stand_in) return t("Stand-in playing");
  if (paused) return t("Paused");
  const known = waiting.length === 1 && clock?.kind !== "window";
  return known
    ? t("Waiting for {players}", { players: isolated(seats[waiting[0]].name) })
    : t("Waiting for others");
}
