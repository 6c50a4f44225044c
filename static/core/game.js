/**
 * A game's own folder, loaded when a table needs it, and the guides that go with it.
 * @import { Child } from "./dom.js"
 * @import { Scene } from "./scene.js"
 * @import { Answer, Card, GameEvent, GameInfo, Guide, PackInfo, View } from "./types.js"
 *
 * @typedef {object} GameModule What `games/<id>/index.js` exports.
 * @property {(scene: Scene) => Child} board
 * @property {[icon: string, title: string, text: string][]} [howToPlay] For a game with no rulebook.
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
 * @property {Guide} guide
 * @property {Record<string, Card>} cards
 * @property {(view: View) => void} loadAgain Tries the module again, once for each new view.
 */

import { api, listGames } from "./api.js";
import { loadCatalogOf, usePack } from "./catalog.js";
import { dialog } from "./controls.js";
import { asset, h, loadStyles, redraw } from "./dom.js";
import { cardAsRead } from "./reading.js";
import { setGlossary, withTerms } from "./terms.js";
import { spoken } from "./text.js";
import { t } from "./words.js";

const MOST_TRIES = 4;

/** A game's title. One that the server no longer has is known only by its id.
 * @param {GameInfo | undefined} info @param {string} id */
export const titleOf = (info, id) => info?.title ?? spoken(id);

/** @param {{ id?: string, game: string, pack: PackInfo }} table
 * @param {Card[]} [known] The pack's cards, where there is no table to ask.
 * @returns {Promise<Game | null>} Null for a game that the server no longer has. */
export async function loadGame({ id, game: gameId, pack }, known) {
  const [styles, catalog] = [loadStyles("core/game.css"), loadCatalogOf(gameId)];
  // A TV goes from one game to the next without a reload.
  for (const sheet of document.styleSheets) {
    const owner = sheet.href?.split(asset("games/"))[1]?.split("/")[0];
    sheet.disabled = (owner ?? gameId) !== gameId;
  }
  const info = (await listGames()).find((one) => one.id === gameId);
  if (!info) return styles.then(() => null);
  const [module, { cards: written }, guide] = await Promise.all([
    catalog.then(() => loadModule(gameId, 0)),
    known ? { cards: known } : api("GET", `/tables/${id}/cards`),
    api("GET", `/games/${gameId}/guide`),
    styles,
    loadStyles(`games/${gameId}/style.css`),
  ]);
  document.documentElement.dataset.game = gameId;
  usePack(pack.house, namesOf(written));
  /** @type {Card[]} */
  const cards = written.map(cardAsRead);
  setGlossary(guide.terms, namesOf(cards));
  /** @type {View[]} */
  const tried = [];
  /** @type {Game} */
  const game = {
    ...module,
    info,
    pack,
    guide,
    cards: Object.fromEntries(cards.map((card) => [card.key, card])),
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

/** @param {Card[]} cards */
const namesOf = (cards) => cards.map(({ name }) => name);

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
    [info.credit, t("This is an unofficial implementation."), info.house_made].join(" "),
  );

/** @param {Game} game @param {string} [kind] They open at the part about this kind of prompt. */
export const showRules = async (game, kind) =>
  (await import("../rules/sheet.js")).showRules(game, game.guide.sections[kind ?? ""]);

/** @param {PackInfo} pack */
export const describePack = (pack) =>
  // Translators: the set of cards that comes with this site.
  pack.house ? t("The house pack.") : t("The host's own pack, “{name}”.", { name: pack.name });

/** @param {Game} game @param {Card} card @param {(text: string) => Child} [write] */
export const cardEntry = (game, card, write = withTerms) =>
  h(
    "li",
    { key: card.key },
    game.pictureOf?.(card),
    h(
      "div",
      {},
      h("strong", {}, card.name),
      card.copies > 1 && h("span", { class: "muted" }, ` ×${card.copies}`),
      h("p", {}, write(card.text)),
      card.flavour && h("p", { class: "small muted" }, h("i", {}, card.flavour)),
    ),
  );

/** A group's cards are drawn when it is opened, since a pack has hundreds of pictures.
 * @param {Game} game @param {Set<string>} opened */
export function cardGroups(game, opened) {
  const cards = Object.values(game.cards);
  return [...new Set(cards.map((card) => card.group))].map((name) => {
    const ontoggle = (/** @type {any} */ { target }) => {
      if (target.open) opened.add(name);
      else opened.delete(name);
      redraw();
    };
    const own = opened.has(name) ? cards.filter((card) => card.group === name) : [];
    return h(
      "details",
      { key: name, open: opened.has(name), ontoggle },
      h("summary", {}, name),
      h(
        "ul",
        { class: "card-list" },
        own.map((card) => cardEntry(game, card)),
      ),
    );
  });
}

/** @param {Game} game */
export function showCards(game) {
  const opened = new Set();
  dialog(t("The cards"), () => [
    h("p", {}, describePack(game.pack), " ", game.pack.house && game.info.house_made),
    cardGroups(game, opened),
  ]);
}
