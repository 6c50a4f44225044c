/**
 * Standing orders, by which the server passes for a player who is not there.
 * @import { Orders } from "../core/types.js"
 * @import { Session } from "../table/session.js"
 */

import { button, dialog, field, select, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { steady } from "../core/steady.js";
import { t } from "../core/words.js";

/** @type {[Orders["ask"], string][]} */
const ASKING = [
  ["always", t("Ask me every time")],
  ["if_concerned", t("Ask me only if I have a stake in it")],
  ["never", t("Never ask me")],
];
const ASKING_HELP = {
  always: t("Play waits for you even if you hold nothing, so the wait gives nothing away."),
  if_concerned: t("Such as a play that is aimed at you. On the rest we pass, whatever you hold."),
  never: t("We pass for you, whatever you hold. The game goes several times as fast."),
};

/** @param {Session} session */
const takesOrders = ({ table, game, seat }) =>
  table.pace === "slow" &&
  table.status === "playing" &&
  game?.info.orders &&
  seat !== null &&
  !table.seats[seat].stand_in;

/** @param {Session} session @param {Partial<Orders>} changes */
const give = (session, changes) => session.request("PATCH", "/orders", changes);

/** For the menu. @param {Session} session */
export function ordersForm(session) {
  if (!takesOrders(session)) return null;
  const { ask, until_my_turn } = session.orders;
  const choices = ASKING.filter(([one]) => one !== "if_concerned" || session.game?.info.windows);
  return [
    field(
      t("When there is a chance to react"),
      select(choices, ask, (chosen) => give(session, { ask: chosen })),
      ASKING_HELP[ask],
    ),
    ask !== "never" &&
      toggle(
        // Translators: to pass is to let a chance to react go by.
        t("Pass until my turn"),
        until_my_turn,
        (on) => give(session, { until_my_turn: on }),
        t("It ends when play next needs a move of yours. Nobody is told your orders."),
      ),
  ];
}

/** For the action bar, unless play wants more of this seat than a pass. @param {Session} session */
export function ordersButton(session) {
  const { orders, chooser } = session;
  const asked = chooser.awaited.some(({ id }) => id === orders.prompt);
  if (!takesOrders(session) || chooser.active || (chooser.awaited.length && !asked)) return null;
  const never = orders.ask === "never";
  const on = never || orders.until_my_turn;
  const label = never
    ? t("Always passing")
    : on
      ? t("Passing until my turn")
      : t("Pass until my turn");
  const tap = never
    ? () => dialog(t("Standing orders"), () => ordersForm(session))
    : () => give(session, { until_my_turn: !on });
  return button(h("span", {}, label), tap, {
    key: "orders",
    class: ["orders", asked && !orders.passing ? "primary" : "quiet"],
    "aria-pressed": on,
    after: steady(`orders ${on}`),
  });
}
