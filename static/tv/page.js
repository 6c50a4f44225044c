/**
 * `/t/{id}/tv`: the invitation and then the public table, for a screen that a whole room watches.
 * @import { Game } from "../core/game.js"
 */

import { showAddress, spokenAddress } from "../core/address.js";
import { boardArea, removedArea } from "../core/board.js";
import { botFacts } from "../core/bots.js";
import { button } from "../core/controls.js";
import { h, loadStyles, mount } from "../core/dom.js";
import { titleOf } from "../core/game.js";
import { cover, failure, notice } from "../core/site.js";
import { nameOf } from "../core/text.js";
import { rich, t } from "../core/words.js";
import { portrait } from "../kit/portrait.js";
import { paceLine } from "../slow/deadline.js";
import { Awake } from "../table/awake.js";
import { countdown } from "../table/clock.js";
import { statusLine } from "../table/dock.js";
import { Session } from "../table/session.js";
import { qrCode, spokenCode } from "../table/waiting.js";

/** @param {string} id */
export async function open(id) {
  document.documentElement.dataset.screen = "tv";
  await loadStyles("tv/tv.css");
  new Awake().keep(true);
  watch(id);
}

/** A rematch is followed without a reload, which would leave the full screen. @param {string} id */
function watch(id) {
  const session = new Session(id, { watching: true }, () => {
    const rematch = !session.director.holding && session.table?.rematch;
    if (!rematch) return;
    session.close();
    showAddress(`/t/${rematch}/tv`);
    watch(rematch);
  });
  mount(() => {
    if (session.failure) return failure(session.failure);
    if (session.game !== undefined) return page(session, session.game);
    const why = session.socket.hindrance || session.trouble;
    return notice(t("Finding the table…"), why && h("p", { role: "status" }, why));
  });
}

/** @param {Session} session @param {Game | null} game */
function page(session, game) {
  const { table } = session;
  const scene = session.scene();
  const area = { key: scene?.view.result ? "over" : table.status };
  const title = titleOf(game?.info, table.game);
  document.title = t("TV · {game}", { game: title });
  const board = !game
    ? removedArea(table, scene, area)
    : scene
      ? boardArea(game, scene, { ...area, tabindex: 0 })
      : invitation(session, game);
  return h(
    "div",
    { class: "table tv" },
    board,
    h(
      "footer",
      { class: "dock status-row" },
      h("h1", {}, title),
      scene ? statusLine(session, scene) : h("p", { class: "status" }, waitingFor(session)),
      !session.socket.online &&
        h("p", { class: "loss", role: "alert" }, session.socket.hindrance || t("Reconnecting…")),
      table.paused &&
        h("p", {}, table.stop ? t("Somebody has asked to drop the subject") : t("Paused")),
      countdown(session),
      table.pace === "slow" && !table.paused && h("p", {}, paceLine(session)),
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        button(t("Full screen and sound"), () => document.documentElement.requestFullscreen()),
    ),
    session.bubbles.draw(table.seats),
  );
}

/** @param {Session} session */
const waitingFor = ({ table }) =>
  table.status === "open"
    ? rich("{host} starts the game when everybody is here", {
        host: nameOf(table.seats, table.host),
      })
    : t("Everybody has left this table.");

/** @param {Session} session @param {Game} game */
function invitation({ table }, { info }) {
  const player = (/** @type {unknown} */ _, /** @type {number} */ seat) =>
    h(
      "li",
      { key: table.seats[seat].name, class: "arrives", "data-seat": seat },
      portrait(table.seats, seat),
      nameOf(table.seats, seat),
      table.seats[seat].bot && botFacts(table.seats[seat]).map((fact) => h("small", {}, fact)),
    );
  const free = () => h("li", { class: "free", "aria-hidden": true }, h("span", { class: "token" }));
  return h(
    "main",
    { class: "board tv-invitation" },
    cover(info),
    table.status === "open" &&
      h(
        "section",
        {},
        qrCode(table),
        h(
          "p",
          {},
          // Translators: under a QR code. The table's code follows on the next line.
          rich("Scan it, or go to {address} and enter", {
            address: h("b", { translate: "no" }, spokenAddress(table.url)),
          }),
        ),
        spokenCode(table),
      ),
    h(
      "ol",
      {},
      table.seats.map(player),
      Array.from({ length: info.max_players - table.seats.length }, free),
    ),
  );
}
