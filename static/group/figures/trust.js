/**
 * Whose word is good: titles, promises, bribes and betrayals.
 * @import { Child } from "../../core/dom.js"
 * @import { Home } from "../home.js"
 * @import { Contender } from "../types.js"
 */

import { h } from "../../core/dom.js";
import { nothingYet, prop } from "../art.js";
import { counted, likeness, nameOf, namesOf, sentence } from "../people.js";
import { grudges } from "./grudges.js";
import { measure } from "./measure.js";
import { heading } from "./standings.js";

const MOST_HOLDERS = 2;
const TITLES = /** @type {const} */ ([
  ["betrayals", "dagger", "Backstabber", "1 betrayal", "{count} betrayals"],
  ["promises_kept", "seal", "Honest thief", "1 promise kept", "{count} promises kept"],
  ["bribes_paid", "coins", "Big spender", "1 bribe paid", "{count} bribes paid"],
  ["betrayed", "heart", "Easy mark", "Betrayed once", "Betrayed {count} times"],
]);

/** @param {Home} home */
export function trust(home) {
  const { games, members, bots } = home.standings;
  const players = [...members, ...bots];
  const figures = [grudges(home), promises(home, players), bribes(home, players)];
  const none = games
    ? "These games have had no promise, bribe or betrayal."
    : "Every promise, bribe and betrayal will be remembered here.";
  return [
    games ? heading(home, "Trust") : h("h2", {}, "Trust"),
    figures.some(Boolean)
      ? [
          titles(home, members),
          h("div", { class: "figures" }, figures),
          h("small", {}, "What a stand-in does is held against nobody."),
        ]
      : nothingYet("dagger", none),
  ];
}

/** A title that many would share is given to none. @param {Home} home @param {Contender[]} members */
function titles(home, members) {
  const given = TITLES.map(([figure, picture, title, one, many]) => {
    // Many promises kept are no proof of honesty, if as many were broken.
    const merit = (/** @type {Contender} */ member) =>
      member[figure] - (figure === "promises_kept" ? member.promises_broken : 0);
    const best = Math.max(...members.map(merit));
    const level = members.filter((member) => merit(member) === best);
    const count = Math.max(...level.map((member) => member[figure]));
    const holders = level.filter((member) => member[figure] === count);
    if (best <= 0 || holders.length > MOST_HOLDERS) return null;
    const people = holders.map(({ id }) => home.person(id));
    return h(
      "li",
      { key: figure },
      h("span", { class: "holder" }, likeness(people[0]), prop(picture)),
      h("b", {}, title),
      h("span", {}, namesOf(people)),
      h("small", {}, counted(one, many, { count })),
    );
  });
  return given.some(Boolean) && h("ul", { class: "titles", "aria-label": "Titles" }, given);
}

/** @param {Home} home @param {Contender[]} players */
const promises = (home, players) =>
  balance(home, players, {
    title: [prop("seal"), "Promises"],
    kind: "promises",
    sides: ["Kept", "Broken"],
    counts: (player) => [player.promises_kept, player.promises_broken],
    says: "{first} kept, {second} broken",
  });

/** @param {Home} home @param {Contender[]} players */
const bribes = (home, players) =>
  balance(home, players, {
    title: [prop("coins"), "Bribes"],
    kind: "bribes",
    sides: ["Paid", "Taken"],
    counts: (player) => [player.bribes_paid, player.bribes_taken],
    says: "{first} paid, {second} taken",
    remark: bestCustomer(home),
  });

/** @param {Home} home */
function bestCustomer(home) {
  const [most] = home.standings.dealings.toSorted((a, b) => b.bribes_paid - a.bribes_paid);
  if (!most || most.bribes_paid < 2) return null;
  const [payer, payee] = [most.by, most.to].map((id) => nameOf(home.person(id)));
  const count = most.bribes_paid.toLocaleString();
  return h("p", {}, sentence("{payer} has bribed {payee} {count} times.", { payer, payee, count }));
}

/** For each player, one bar made of two counts.
 * @param {Home} home @param {Contender[]} players
 * @param {{ title: Child, kind: string, sides: string[], counts: (player: Contender) => number[], says: string,
 *   remark?: Child }} chart */
function balance(home, players, { title, kind, sides, counts, says, remark }) {
  const sum = (/** @type {Contender} */ player) => counts(player)[0] + counts(player)[1];
  const shown = players
    .filter(sum)
    .toSorted((a, b) => +a.bot - +b.bot || counts(b)[0] - counts(a)[0]);
  const longest = Math.max(...shown.map(sum));
  const row = (/** @type {Contender} */ player) => {
    const [first, second] = counts(player).map((count) => h("b", {}, count.toLocaleString()));
    const bar = { part: counts(player)[0], whole: sum(player), longest };
    return measure(home, player.id, sentence(says, { first, second }), bar);
  };
  const key = sides.map((side) => h("span", {}, h("i"), side));
  return (
    shown.length > 0 &&
    h(
      "section",
      { class: ["panel stack balance", kind] },
      h("header", {}, h("h3", {}, title), h("small", { "aria-hidden": true }, key)),
      h("ul", {}, shown.map(row)),
      remark,
    )
  );
}
