/**
 * An event's `changes`, as things that go from one place to another.
 * @typedef {{ thing: string, amount: number, from?: string, to?: string }} Transfer
 */

/** A count that falls in one place and rises as much in the next is one transfer.
 * @param {import("../core/types.js").Change[]} changes */
export function transfersOf(changes) {
  /** @type {Transfer[]} */
  const transfers = [];
  for (const change of changes) {
    if (change.type === "money" || change.type === "cards") {
      const amount = change.type === "money" ? change.amount : change.count;
      transfers.push({ thing: change.type, amount, from: change.source, to: change.to });
    } else if (change.type === "count") {
      const { name: thing, at, by } = change;
      const last = transfers.at(-1);
      if (by < 0) transfers.push({ thing, amount: -by, from: at });
      else if (last?.thing === thing && last.amount === by && !last.to) last.to = at;
      else transfers.push({ thing, amount: by, to: at });
    }
  }
  return transfers.filter(({ amount }) => amount > 0);
}
