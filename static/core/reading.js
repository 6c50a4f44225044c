/**
 * What the server sends, as this page's reader is to see it. Views, events and cards come in
 * English, and with players' words as they were first typed. Each text is said again from its
 * `message`, in the page's language and with the players' corrections.
 * @import { Shape } from "./catalog.js"
 * @import { Card, Chat, Correction, GameInfo, View } from "./types.js"
 */

import { isEnglish, shapes } from "./catalog.js";
import { plainly, spoken } from "./text.js";
import { aboutAGame, known, retold } from "./words.js";

/** @param {any} value @param {(item: any, key: any) => any} change @returns {any} */
const mapped = (value, change) =>
  Array.isArray(value)
    ? value.map(change)
    : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, change(item, key)]));

/** A text, or a list or dict of them. @param {any} text @param {any} message @param {Correction[]} corrections @returns {any} */
function reworded(text, message, corrections) {
  if (text && typeof text === "object")
    return mapped(text, (item, key) => reworded(item, message?.[key], corrections));
  if (typeof text !== "string") return text;
  if (message === undefined || message === null) return known(text);
  const changes = !isEnglish || JSON.stringify(message).includes('"own":');
  return changes ? retold(message, corrections) : text;
}

/** An event, or anything else that has texts in it. @template T
 * @param {T} value @param {Correction[]} [corrections] @param {Shape} [shape] @returns {T} */
export function asRead(value, corrections = [], shape = undefined) {
  if ((isEnglish && !corrections.length) || !value || typeof value !== "object") return value;
  if (Array.isArray(value)) return mapped(value, (item) => asRead(item, corrections, shape));
  const { message } = /** @type {any} */ (value);
  return mapped(value, (item, key) => {
    if (key === "message") return item;
    const inner = typeof shape === "object" ? (shape[key] ?? shape["*"]) : undefined;
    return message?.[key] || inner === true
      ? reworded(item, message?.[key], corrections)
      : asRead(item, corrections, inner);
  });
}

/** A card's facts are ids as often as words, so only those with a message are said again.
 * @param {Card} card @returns {Card} */
export function cardAsRead(card) {
  const { facts, message } = /** @type {any} */ (card);
  const fact = (/** @type {any} */ value, /** @type {string} */ name) =>
    message?.facts?.[name] ? reworded(value, message.facts[name], []) : value;
  return { ...asRead(card, [], shapes().card), facts: isEnglish ? facts : mapped(facts, fact) };
}

/** What was said. Only a bot's line is translated, and only if there are names for its seats.
 * @param {Chat} said @param {{ name: string }[]} [seats] @param {Correction[]} [corrections] */
export function lineAsRead(said, seats, corrections = []) {
  if (isEnglish || !said.bot) return said.text;
  const template = said.message?.text ?? said.text;
  const line = typeof template === "string" ? known(template) : retold(template, corrections);
  if (seats) return plainly(seats, line);
  return line.includes("{seat:") ? said.text : line;
}

/** What is said of a game. An option's `enum` gains `labels`. @param {GameInfo} info @returns {GameInfo} */
export function gameAsRead(info) {
  const { blurb, credit, house_made, lessons, options } = info;
  const option = (/** @type {any} */ schema) => ({
    ...schema,
    title: aboutAGame(schema.title),
    description: aboutAGame(schema.description),
    labels: schema.enum?.map((/** @type {unknown} */ word) => aboutAGame(spoken(`${word}`))),
  });
  return {
    ...info,
    ...mapped({ blurb, credit, house_made }, aboutAGame),
    lessons: mapped(lessons, aboutAGame),
    options: { ...options, properties: mapped(options.properties, option) },
  };
}

/** @param {any} value @param {string} path */
export const valueAt = (value, path) =>
  path.split("/").reduce((inner, step) => inner?.[step], value);

/** @type {WeakMap<View, { edition: string, view: View }>} */
const views = new WeakMap();

/** The same object each time, since a page tells a new view by its identity.
 * @param {View} view @param {Correction[]} [corrections] */
export function viewAsRead(view, corrections = []) {
  if (isEnglish && !corrections.length) return view;
  const [earlier, edition] = [views.get(view), JSON.stringify([corrections, !shapes().view])];
  if (earlier?.edition === edition) return earlier.view;
  const copy = asRead(view, corrections, shapes().view);
  for (const { key, was, text } of corrections) {
    const cut = key.lastIndexOf("/");
    const owner = cut < 0 ? copy.public : valueAt(copy.public, key.slice(0, cut));
    if (owner?.[key.slice(cut + 1)] === was) owner[key.slice(cut + 1)] = text;
  }
  views.set(view, { edition, view: copy });
  return copy;
}
