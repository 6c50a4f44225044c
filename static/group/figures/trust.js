/**
 * Whose word is good: titles, promises, bribes and betrayals.
 * @import { Child } from "../../core/dom.js"
 * @import { Home } from "../home.js"
 * @import { Contender } from "../types.js"
 */

import { locale } from "../../core/catalog.js";
import { h } from "../../core/dom.js";
import { rich, richN, t, tc, tn } from "../../core/words.js";
import { nothingYet, prop } from "../art.js";
import { likeness, nameOf, namesOf } from "../people.js";
import { grudges } from "./grudges.js";
import { measure } from "./measure.js";
import { heading } from "./standings.js";

const MOST_HOLDERS = 2;
/** @type {["betrayals" | "promises_kept" | "bribes_paid" | "betrayed", Parameters<typeof prop>[0], string, (count: number) => string][]} */
const TITLES = [
  // Translators: this and “Honest thief”, “Big spender” and “Easy mark” are titles given to any player.
  [
    "betrayals",
    "dagger",
    t("Backstabber"),
    (count) => tn("{count} betrayal", "{count} betrayals", { count }),
  ],
  [
    "promises_kept",
    "seal",
    t("Honest thief"),
    (count) => tn("{count} promise kept", "{count} promises kept", { count }),
  ],
  [
    "bribes_paid",
    "coins",
    t("Big spender"),
    (count) => tn("{count} bribe paid", "{count} bribes paid", { count }),
  ],
  [
    "betrayed",
    "heart",
    t("Easy mark"),
    (count) => tn("Betrayed once", "Betrayed {count} times", { count }),
  ],
];

/** @param {Home} home */
export function trust(home) {
  const { games, members, bots } = home.standings;
  const players = [...members, ...bots];
  const figures = [grudges(home), promises(home, players), bribes(home, players)];
  const none = games
    ? t("These games have had no promise, bribe or betrayal.")
    : t("Every promise, bribe and betrayal will be remembered here.");
  return [
    games ? heading(home, t("Trust")) : h("h2", {}, t("Trust")),
    figures.some(Boolean)
      ? [
          titles(home, members),
          h("div", { class: "figures" }, figures),
          h("small", {}, t("What a stand-in does is held against nobody.")),
        ]
      : nothingYet("dagger", none),
  ];
}

/** A title that many would share is given to none. @param {Home} home @param {Contender[]} members */
function titles(home, members) {
  const given = TITLES.map(([figure, picture, title, says]) => {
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
      h("small", {}, says(count)),
    );
  });
  return given.some(Boolean) && h("ul", { class: "titles", "aria-label": t("Titles") }, given);
}

/** @param {Home} home @param {Contender[]} players */
const promises = (home, players) =>
  balance(home, players, {
    title: [prop("seal"), t("Promises")],
    kind: "promises",
    sides: [tc("promises", "Kept"), tc("promises", "Broken")],
    counts: (player) => [player.promises_kept, player.promises_broken],
    // Translators: counts of promises.
    says: (kept, broken) => rich("{kept} kept, {broken} broken", { kept, broken }),
  });

/** @param {Home} home @param {Contender[]} players */
const bribes = (home, players) =>
  balance(home, players, {
    title: [prop("coins"), t("Bribes")],
    kind: "bribes",
    sides: [tc("bribes", "Paid"), tc("bribes", "Taken")],
    counts: (player) => [player.bribes_paid, player.bribes_taken],
    // Translators: counts of bribes.
    says: (paid, taken) => rich("{paid} paid, {taken} taken", { paid, taken }),
    remark: bestCustomer(home),
  });

/** @param {Home} home */
function bestCustomer(home) {
  const [most] = home.standings.dealings.toSorted((a, b) => b.bribes_paid - a.bribes_paid);
  if (!most || most.bribes_paid < 2) return null;
  const [payer, payee] = [most.by, most.to].map((id) => nameOf(home.person(id)));
  const count = most.bribes_paid;
  return h(
    "p",
    {},
    richN("{payer} has bribed {payee} once.", "{payer} has bribed {payee} {count} times.", {
      payer,
      payee,
      count,
    }),
  );
}

/** For each player, one bar made of two counts.
 * @param {Home} home @param {Contender[]} players
 * @param {{ title: Child, kind: string, sides: string[], counts: (player: Contender) => number[],
 *   says: (first: Child, second: Child) => Child, remark?: Child }} chart */
function balance(home, players, { title, kind, sides, counts, says, remark }) {
  const sum = (/** @type {Contender} */ player) => counts(player)[0] + counts(player)[1];
  const shown = players
    .filter(sum)
    .toSorted((a, b) => +a.bot - +b.bot || counts(b)[0] - counts(a)[0]);
  const longest = Math.max(...shown.map(sum));
  const row = (/** @type {Contender} */ player) => {
    const [first, second] = counts(player).map((count) => h("b", {}, count.toLocaleString(locale)));
    const bar = { part: counts(player)[0], whole: sum(player), longest };
    return measure(home, player.id, says(first, second), bar);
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
