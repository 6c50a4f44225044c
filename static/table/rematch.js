/** The same players again, at this game or another. @import { Session } from "./session.js" */

import { go } from "../core/address.js";
import { listGames } from "../core/api.js";
import { button, dialog } from "../core/controls.js";
import { h } from "../core/dom.js";
import { emblem } from "../core/site.js";
import { t } from "../core/words.js";

/** @param {Session} session */
const peopleAt = ({ table }) => table.seats.filter((seat) => !seat.bot && !seat.left).length;

/** For a player who is out of a game that goes on. @param {Session} session */
export function callRematch(session) {
  const alone = peopleAt(session) === 1;
  dialog(t("Call a rematch"), (close) => {
    const ask = () => {
      session.say({ text: t("Rematch after this one?") }, () => {});
      close();
    };
    const end = async () => {
      await session.request("POST", "/votes", { motion: "abandon" });
      close();
      if (alone) await showRematch(session);
    };
    if (alone)
      return [
        h("p", {}, t("This game will end with no winner. Its replay will show every secret.")),
        button(t("End it, and play again"), end, { class: "primary" }),
      ];
    return [
      h(
        "p",
        {},
        t("A rematch starts when this game is over, or when most players vote to end it."),
      ),
      button(t("Ask for one after this game"), ask, { class: "primary" }),
      button(t("Vote to end this game now"), end),
    ];
  });
}

/** @param {Session} session */
export async function showRematch(session) {
  const { game } = session.table;
  const people = peopleAt(session);
  const games = (await listGames()).sort((a, b) => +(b.id === game) - +(a.id === game));
  const offer = (/** @type {import("../core/types.js").GameInfo} */ info) => {
    const tooMany = people > info.max_players;
    const facts = { game: info.title, most: info.max_players };
    const usual = info.id === game ? t("{game} again", facts) : info.title;
    // Translators: the game takes at most this many players.
    const label = tooMany ? t("{game} (seats only {most})", facts) : usual;
    const pick = async () =>
      go(`/t/${(await session.request("POST", "/rematch", { game: info.id })).id}`);
    return button([emblem(info.id), label], pick, {
      class: "game-offer",
      disabled: tooMany,
    });
  };
  dialog(t("Rematch"), () => [
    h("p", {}, t("Everybody keeps their seat and their running score.")),
    games.map(offer),
  ]);
}
