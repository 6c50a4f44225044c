/** The rules, over a table. @import { Game } from "../core/game.js" */

import { dialog, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { Book, loadRules } from "./book.js";

/** @param {Game} game @param {string} [section] */
export async function showRules(game, section) {
  const { id, title } = game.info;
  const book = new Book(game, await loadRules(id));
  dialog(t("How to play {game}", { game: title }), () => [
    h("div", { class: "own-sheet" }, book.draw()),
    link(t("Open the rules in a new tab"), `/rules/${id}`, { target: "_blank" }),
  ]);
  if (section) book.turnTo(section);
}
