/** The same players again, at this game or another. @import { Session } from "./session.js" */

import { go } from "../core/address.js";
import { listGames } from "../core/api.js";
import { button, dialog } from "../core/controls.js";
import { h } from "../core/dom.js";
import { emblem } from "../core/site.js";

/** @param {Session} session */
const peopleAt = ({ table }) => table.seats.filter((seat) => !seat.bot && !seat.left).length;

/** For a player who is out of a game that goes on. @param {Session} session */
export function callRematch(session) {
  const alone = peopleAt(session) === 1;
  dialog("Call a rematch", (close) => {
    const ask = () => {
      session.say({ text: "Rematch after this one?" }, () => {});
      close();
    };
    const end = async () => {
      await session.request("POST", "/votes", { motion: "abandon" });
      close();
      if (alone) await showRematch(session);
    };
    if (alone)
      return [
        h("p", {}, "This game will end with no winner. Its replay will show every secret."),
        button("End it, and play again", end, { class: "primary" }),
      ];
    return [
      h("p", {}, "A rematch starts when this game is over, or when most players vote to end it."),
      button("Ask for one after this game", ask, { class: "primary" }),
      button("Vote to end this game now", end),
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
    const note = tooMany ? ` (seats only ${info.max_players})` : info.id === game ? " again" : "";
    const pick = async () =>
      go(`/t/${(await session.request("POST", "/rematch", { game: info.id })).id}`);
    return button([emblem(info.id), info.title + note], pick, {
      class: "game-offer",
      disabled: tooMany,
    });
  };
  dialog("Rematch", () => [
    h("p", {}, "Everybody keeps their seat and their running score."),
    games.map(offer),
  ]);
}
