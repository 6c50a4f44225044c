/** `/t/{id}`: the waiting room, and then the game. @import { Game } from "../core/game.js" */

import { whoami } from "../core/api.js";
import { boardArea, removedArea } from "../core/board.js";
import { iconButton } from "../core/controls.js";
import { h, mount } from "../core/dom.js";
import { showHowToPlay, titleOf } from "../core/game.js";
import { ICONS } from "../core/icons.js";
import { failure, notice, topBar } from "../core/site.js";
import { Attention } from "./attention.js";
import { banners } from "./banners.js";
import { dock } from "./dock.js";
import { closedDoor } from "./door.js";
import { groupButton } from "./group.js";
import { showMenu } from "./menu.js";
import { Session } from "./session.js";
import { Talk } from "./talk.js";
import { waitingDock, waitingRoom } from "./waiting.js";

/** @param {string} id */
export async function open(id) {
  const attention = new Attention();
  const session = new Session(id, { watching: false }, () => attention.review(session));
  const talk = new Talk(session);
  const visitor = { guest: await whoami() };

  mount(() => {
    if (session.refusal?.code === "no_spectators") return closedDoor(session, visitor);
    if (session.failure) return failure(session.failure);
    if (session.game === undefined)
      return notice("Finding your table…", session.trouble && h("p", {}, session.trouble));
    return table(session, session.game, talk, visitor);
  });
}

/** @param {Session} session @param {Game | null} game @param {Talk} talk @param {import("./door.js").Visitor} visitor */
function table(session, game, talk, visitor) {
  session.windows.holdWhileChoosing();
  const scene = session.scene();
  const area = { key: scene?.view.result ? "over" : session.table.status, tabindex: -1 };
  // The board is drawn first, so that the dock knows what can be tapped there.
  const board = !game
    ? removedArea(session.table, scene, area)
    : scene
      ? boardArea(game, scene, area, groupButton(session))
      : h("main", { ...area, class: "board" }, waitingRoom(session, game, visitor));
  const framed = scene?.drawn.has("frame");
  return h(
    "div",
    { class: ["table", framed && "framed", talk.mode] },
    topBar(
      [
        titleOf(game?.info, session.table.game),
        session.table.preset_seed !== null && h("small", {}, "Chosen seed"),
      ],
      game && iconButton(ICONS.help, "How to play", () => showHowToPlay(game)),
      talk.openers(),
      iconButton(ICONS.menu, "Table menu", () => showMenu(session, game)),
    ),
    board,
    h(
      "section",
      { class: "dock", "aria-label": "Your move" },
      banners(session, visitor),
      !framed && talk.ticker(),
      scene ? dock(session, scene, game) : game && waitingDock(session, game),
    ),
    talk.panel(),
    talk.bubbles(),
  );
}
