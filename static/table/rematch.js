/** The same group again, at this game or another. */

import { listGames } from "../core/api.js";
import { button, dialog } from "../core/controls.js";
import { h } from "../core/dom.js";
import { emblem } from "../core/site.js";

/** @param {import("./session.js").Session} session */
export async function showRematch(session) {
  const { game, seats } = session.table;
  const people = seats.filter((seat) => !seat.bot && !seat.left).length;
  const games = (await listGames()).sort((a, b) => +(b.id === game) - +(a.id === game));
  const offer = (/** @type {import("../core/types.js").GameInfo} */ info) => {
    const tooMany = people > info.max_players;
    const note = tooMany ? ` (seats only ${info.max_players})` : info.id === game ? " again" : "";
    const go = async () =>
      location.assign(`/t/${(await session.request("POST", "/rematch", { game: info.id })).id}`);
    return button([emblem(info.id), info.title + note], go, {
      class: "game-offer",
      disabled: tooMany,
    });
  };
  dialog("Rematch", () => [
    h("p", {}, "Everybody keeps their seat and their running score."),
    games.map(offer),
  ]);
}
