/**
 * A game's own folder, loaded when a table needs it, and the guides that go with it.
 * @import { Child } from "./dom.js"
 * @import { Scene } from "./scene.js"
 * @import { Answer, Card, GameEvent, GameInfo, PackInfo, View } from "./types.js"
 *
 * @typedef {object} GameModule What `games/<id>/index.js` exports.
 * @property {(scene: Scene) => Child} board
 * @property {[icon: string, title: string, text: string][]} howToPlay
 * @property {Record<string, (answer: Answer, scene: Scene) => string>} [deeds] What the confirm
 *   button says, by the prompt's kind.
 * @property {Record<string, (answer: Answer, scene: Scene) => string | null>} [objections] Why an
 *   answer that the fields allow cannot be sent as it stands, by the prompt's kind.
 * @property {(scene: Scene) => string | undefined} [invitation] The status line, while the seat is
 *   not awaited but the table would like to hear from it.
 * @property {(scene: Scene) => { status: string, deed?: string, confirm?: () => unknown } | undefined} [step]
 *   A step of the board's own within a prompt. It has the status line, and with a `deed` the confirm button.
 * @property {(card: Card) => Child} [pictureOf]
 * @property {(event: GameEvent) => ((scene: Scene) => void) | undefined} [locate] For a line of
 *   the log that tells of a place, what shows it on the board.
 * @property {{ sentWith?: string[] }} [story] Marks a story game. An answer to a prompt of one of
 *   these kinds sends what is in the story's box first, without asking.
 * @property {string[]} [phrases] Up to six short things to say with one tap.
 *
 * @typedef {Loaded & Partial<GameModule> & import("../kit/director.js").Staging} Game It has no
 *   `board` while its module has not loaded.
 *
 * @typedef {object} Loaded
 * @property {GameInfo} info
 * @property {PackInfo} pack
 * @property {Record<string, Card>} cards
 * @property {(view: View) => void} loadAgain Tries the module again, once for each new view.
 */

import { api, listGames } from "./api.js";
import { button, dialog } from "./controls.js";
import { asset, h, loadStyles, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { spoken } from "./text.js";

const MOST_TRIES = 4;
const STYLES = [
  "kit/pieces.css",
  "kit/card.css",
  "kit/frame.css",
  "kit/finale.css",
  "table/table.css",
  "table/dock.css",
  "table/talk.css",
  "table/bubbles.css",
  "table/waiting.css",
  "slow/slow.css",
];

/** A game's title. One that the server no longer has is known only by its id.
 * @param {GameInfo | undefined} info @param {string} id */
export const titleOf = (info, id) => info?.title ?? spoken(id);

/** @param {{ id: string, game: string, pack: PackInfo }} table
 * @returns {Promise<Game | null>} Null for a game that the server no longer has. */
export async function loadGame({ id, game: gameId, pack }) {
  const styles = loadStyles(...STYLES);
  // A TV goes from one game to the next without a reload.
  for (const sheet of document.styleSheets) {
    const owner = sheet.href?.split(asset("games/"))[1]?.split("/")[0];
    sheet.disabled = (owner ?? gameId) !== gameId;
  }
  const ownStyles = `games/${gameId}/style.css`;
  const [games, styled] = await Promise.all([listGames(), exists(ownStyles)]);
  const info = games.find((one) => one.id === gameId);
  if (!info) return styles.then(() => null);
  const [module, { cards }] = await Promise.all([
    loadModule(gameId, 0),
    api("GET", `/tables/${id}/cards`),
    styles,
    styled && loadStyles(ownStyles),
  ]);
  document.documentElement.dataset.game = gameId;
  /** @type {View[]} */
  const tried = [];
  /** @type {Game} */
  const game = {
    ...module,
    info,
    pack,
    cards: Object.fromEntries(cards.map((/** @type {Card} */ card) => [card.key, card])),
    async loadAgain(view) {
      if (tried.includes(view) || tried.length >= MOST_TRIES) return;
      // The first view came with the try that has just failed.
      if (tried.push(view) === 1) return;
      Object.assign(game, await loadModule(gameId, tried.length));
      redraw();
    },
  };
  return game;
}

/** Linking a style sheet that is not there would log an error. @param {string} path */
const exists = (path) =>
  fetch(asset(path)).then(
    ({ status }) => status !== 404,
    () => true,
  );

/** @param {string} id @param {number} retry A browser remembers a failed import by its address.
 * @returns {Promise<Partial<GameModule>>} */
async function loadModule(id, retry) {
  const address = `../games/${id}/index.js${retry ? `?try=${retry}` : ""}`;
  return { ...(await import(address).catch(console.error)) };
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
    h("ol", { class: "how-to" }, game.howToPlay?.map(point)),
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
      game.pictureOf?.(card),
      h(
        "div",
        {},
        h("strong", {}, card.name),
        card.copies > 1 && h("span", { class: "muted" }, ` ×${card.copies}`),
        h("p", {}, card.text),
        card.flavour && h("p", { class: "small muted" }, h("i", {}, card.flavour)),
      ),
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
