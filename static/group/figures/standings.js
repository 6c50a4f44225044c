/**
 * Who wins most: a podium, and a bar for everybody.
 * @import { Home } from "../home.js"
 * @import { Contender } from "../types.js"
 */

import { locale } from "../../core/catalog.js";
import { button } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { emblem } from "../../core/site.js";
import { rich, t, tc, tn } from "../../core/words.js";
import { crowned, nothingYet } from "../art.js";
import { likeness } from "../people.js";
import { measure } from "./measure.js";

const STEPS = 3;
const UNRANKED = Number.MAX_SAFE_INTEGER;

/** @param {Contender[]} players */
export const byRank = (players) =>
  players.toSorted((a, b) => (a.rank ?? UNRANKED) - (b.rank ?? UNRANKED) || b.wins - a.wins);

/** @param {Home} home */
export function standings(home) {
  const { games, members, bots } = home.standings;
  const ranked = byRank(members.filter((member) => member.games));
  const most = Math.max(...[...members, ...bots].map((player) => player.games));
  const rows = (/** @type {Contender[]} */ players) =>
    h(
      "ol",
      { class: "ranking" },
      players.map((player) => row(home, player, most)),
    );
  if (!games)
    return [
      h("h2", {}, t("Standings")),
      nothingYet("chest", t("Nobody has won yet. Finish a game at one of the group's tables.")),
    ];
  return [
    heading(home, t("Standings")),
    h(
      "div",
      { class: "league" },
      podium(home, ranked.filter((member) => member.wins).slice(0, STEPS)),
      h(
        "div",
        { class: "stack" },
        ranked.length > 0 && rows(ranked),
        bots.length > 0 && [h("h3", {}, t("Bots, who take no rank")), rows(byRank(bots))],
        h(
          "small",
          {},
          t("Games that were abandoned, or dealt from a chosen seed, count for nothing."),
        ),
      ),
    ),
  ];
}

/** A title, and the choice of whose figures stand under it. @param {Home} home @param {string} title */
export function heading(home, title) {
  const played = Object.keys(home.group.by_game);
  const choice = (/** @type {string} */ game) => {
    const name = game ? home.title(game) : t("All games");
    const choose = () => {
      home.game = game;
    };
    // Translators: short for “All games”, 6 letters.
    return button(game ? emblem(game) : tc("games", "All"), choose, {
      key: game,
      "aria-pressed": home.game === game,
      "aria-label": name,
      title: name,
    });
  };
  const only = home.game || (played.length === 1 && played[0]);
  const count = home.standings.games;
  return [
    h(
      "header",
      {},
      h("h2", {}, title),
      h(
        "small",
        {},
        only
          ? tn("{count} game of {game}", "{count} games of {game}", {
              count,
              game: home.title(only),
            })
          : tn("{count} game", "{count} games", { count }),
      ),
    ),
    played.length > 1 &&
      h(
        "div",
        { class: "game-choice", role: "group", "aria-label": t("Which game") },
        ["", ...played].map(choice),
      ),
  ];
}

/** The list under it says the same in words. @param {Home} home @param {Contender[]} best */
const podium = (home, best) =>
  best.length > 0 &&
  h(
    "div",
    { class: "podium", "aria-hidden": true },
    best.map(({ id, rank }) =>
      h(
        "div",
        { key: id, class: `rank-${rank}` },
        (rank === 1 ? crowned : likeness)(home.person(id)),
        h("b", {}, rank),
      ),
    ),
  );

/** @param {Home} home @param {Contender} player @param {number} longest */
function row(home, { id, rank, wins, games }, longest) {
  const [won, played] = [wins, games].map((count) => count.toLocaleString(locale));
  const numbers = rich("Won {won} of {played}", { won: h("b", {}, won), played });
  const bar = { part: wins, whole: games, longest };
  return measure(home, id, numbers, bar, h("b", { class: "rank" }, rank));
}
