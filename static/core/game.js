/**
 * A game's own folder, loaded when a table needs it, and the guides that go with it.
 * @import { Child } from "./dom.js"
 * @import { Scene } from "./scene.js"
 * @import { Card, GameInfo, PackInfo } from "./types.js"
 *
 * @typedef {object} GameModule What `games/<id>/index.js` exports.
 * @property {(scene: Scene) => Child} board
 * @property {[icon: string, title: string, text: string][]} howToPlay
 *
 * @typedef {GameModule & { info: GameInfo, pack: PackInfo, cards: Record<string, Card> }} Game
 */

import { api, listGames } from "./api.js";
import { button, dialog } from "./controls.js";
import { h, loadStyles } from "./dom.js";
import { icon } from "./icons.js";

/** @param {{ id: string, game: string, pack: PackInfo }} table @returns {Promise<Game>} */
export async function loadGame({ id, game, pack }) {
  const [module, games, { cards }] = await Promise.all([
    import(`../games/${game}/index.js`),
    listGames(),
    api("GET", `/tables/${id}/cards`),
    loadStyles("core/pieces.css", "table/table.css", `games/${game}/style.css`),
  ]);
  document.documentElement.dataset.game = game;
  const byKey = Object.fromEntries(cards.map((/** @type {Card} */ card) => [card.key, card]));
  return { ...module, info: games.find((info) => info.id === game), pack, cards: byKey };
}

/** @param {GameInfo} info */
export const credit = (info) =>
  h(
    "p",
    { class: "small muted" },
    `${info.credit} This is an unofficial implementation. ${info.house_made}`,
  );

/** @param {Game} game */
export function showHowToPlay(game) {
  const point = (/** @type {string[]} */ [path, title, text]) =>
    h("li", {}, icon(path), h("p", {}, h("strong", {}, title), " ", text));
  dialog(`How to play ${game.info.title}`, () => [
    h("ol", { class: "how-to" }, game.howToPlay.map(point)),
    button("Browse the cards", () => showCards(game)),
    credit(game.info),
  ]);
}

/** @param {PackInfo} pack */
export const describePack = (pack) =>
  pack.house ? "The house pack." : `The host's own pack, “${pack.name}”.`;

/** @param {Game} game */
export function showCards(game) {
  const cards = Object.values(game.cards);
  const entry = (/** @type {Card} */ card) =>
    h(
      "li",
      {},
      h("strong", {}, card.name),
      card.copies > 1 && h("span", { class: "muted" }, ` ×${card.copies}`),
      h("p", {}, card.text),
      card.flavour && h("p", { class: "small muted" }, h("i", {}, card.flavour)),
    );
  const group = (/** @type {string} */ name) =>
    h(
      "details",
      {},
      h("summary", {}, name),
      h("ul", { class: "card-list" }, cards.filter((card) => card.group === name).map(entry)),
    );
  dialog("The cards", () => [
    h("p", {}, describePack(game.pack), " ", game.pack.house && game.info.house_made),
    [...new Set(cards.map((card) => card.group))].map(group),
  ]);
}
