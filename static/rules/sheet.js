/** The rules, over a table. @import { Game } from "../core/game.js" */

import { dialog, link } from "../core/controls.js";
import { h } from "../core/dom.js";
import { Book, loadRules } from "./book.js";

/** @param {Game} game @param {string} [section] */
export async function showRules(game, section) {
  const { id, title } = game.info;
  const book = new Book(game, await loadRules(id));
  dialog(`How to play ${title}`, () => [
    h("div", { class: "own-sheet" }, book.draw()),
    link("Open the rules in a new tab", `/rules/${id}`, { target: "_blank" }),
  ]);
  if (section) book.turnTo(section);
}
