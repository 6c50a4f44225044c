/**
 * A picture in the rules is a moment of a lesson, drawn by the game's own board.
 * @import { Game } from "../core/game.js"
 * @import { View } from "../core/types.js"
 * @import { Logged } from "../core/history.js"
 *
 * @typedef {{ players: number, seat: number, view: View, log: Logged[] }} Picture
 */

import { Chooser } from "../core/chooser.js";
import { h } from "../core/dom.js";
import { History, PagedList } from "../core/history.js";
import { Holders } from "../core/holders.js";
import { cardAsRead, viewAsRead } from "../core/reading.js";
import { Scene } from "../core/scene.js";
import { spoken, withNames } from "../core/text.js";
import { Director } from "../kit/director.js";
import { PORTRAIT_NAMES } from "../kit/portrait.js";

/** What draws a rulebook's pictures. @param {Game} game @param {import("./book.js").Rules} rules */
export function pictures(game, rules) {
  const cards = Object.fromEntries(rules.cards.map((card) => [card.key, cardAsRead(card)]));
  /** @param {string} name @param {string | undefined} part @param {string} caption */
  return (name, part, caption) => {
    const moment = rules.pictures[name];
    return figure(
      game,
      sceneOf({ ...moment, view: viewAsRead(moment.view) }, cards),
      part,
      caption,
    );
  };
}

/** @param {Game} game @param {Scene} scene
 * @param {string | undefined} part "stage" leaves the rest of the table out. @param {string} caption */
function figure(game, scene, part, caption) {
  // Whatever a board does, the rules can be read. Its table is where the fault is reported.
  const rescue = () => null;
  const board = () => {
    try {
      return game.board?.(scene);
    } catch {
      return rescue();
    }
  };
  return h(
    "figure",
    { class: ["board-picture", part && `only-${part}`] },
    h("div", { inert: true, "aria-hidden": true, rescue }, board()),
    h("figcaption", {}, withNames(scene.seats, caption)),
  );
}

/** A board that measures its room needs to remember it at the next drawing. Each picture has a log of its own.
 * @type {WeakMap<Logged[], Map<string, any>>} */
const memories = new WeakMap();

/** @param {Picture} picture @param {Scene["cards"]} cards */
function sceneOf({ players, seat, view, log }, cards) {
  const rivals = PORTRAIT_NAMES.slice(0, players - 1).map((portrait) => ({
    name: spoken(portrait),
    bot: false,
    portrait,
  }));
  const seats = [
    ...rivals.slice(0, seat),
    { name: "Rookie", bot: false, portrait: "fox" },
    ...rivals.slice(seat),
  ];
  const nothingEarlier = async () => ({ items: [], next: null });
  const history = new History(new PagedList(nothingEarlier), new PagedList(nothingEarlier));
  const chooser = new Chooser();
  const director = new Director(
    () => {},
    () => {},
  );
  history.log.append(log);
  chooser.offer(view.prompts);
  const holders = new Holders(seats);
  const memory = memories.get(log) ?? new Map();
  memories.set(log, memory);
  return new Scene({
    view,
    seat,
    seats,
    cards,
    log,
    chat: [],
    history,
    holders,
    chooser,
    director,
    memory,
  });
}
