/**
 * Players' corrections of words that they typed into a move. Views and events keep the words as
 * typed, so each text that quotes them is said again from its `message`.
 * @import { Correction, View } from "./types.js"
 */

import { listed, signed } from "./text.js";

/** What a sentence has in place of words that were corrected to nothing. */
const LEFT_OUT = "…";

/** @param {string} text */
const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/** @type {Record<string, (items: string[]) => string>} */
const JOINS = {
  and: listed,
  or: (items) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items),
  commas: (items) => items.join(", "),
  sentences: (items) => items.map(capital).join(" "),
  lines: (items) => items.join("\n"),
};

/** @param {Correction[]} corrections @param {string} key @param {string} typed */
const find = (corrections, key, typed) =>
  corrections.find((one) => one.key === key && one.was === typed);

/** @param {any} message @param {Correction[]} corrections @returns {string} */
function retold(message, corrections) {
  const part = (/** @type {any} */ inner) => retold(inner, corrections);
  if (typeof message !== "object") return `${message}`;
  if ("own" in message)
    return (find(corrections, message.own, message.text) ?? message).text || LEFT_OUT;
  if ("join" in message) return JOINS[message.join](message.items.map(part));
  const { id, plural, printed, args = {} } = message;
  /** @type {string} */
  const template = printed ?? (plural && args.count !== 1 ? plural : id);
  return template.replace(/\{(\w+)(?::(cap|\+))?\}/g, (slot, name, style, at) => {
    if (!(name in args)) return slot;
    if (style === "+") return signed(args[name]);
    const opens = printed && (at === 0 || template.endsWith(". ", at));
    return style || opens ? capital(part(args[name])) : part(args[name]);
  });
}

/** @param {any} text @param {any} message @param {Correction[]} corrections @returns {any} */
function reworded(text, message, corrections) {
  if (!message || !JSON.stringify(message).includes('"own":')) return text;
  if (typeof text === "string") return retold(message, corrections);
  return mapped(text, (item, key) => reworded(item, message[key], corrections));
}

/** @param {any} value @param {(item: any, key: any) => any} change @returns {any} */
const mapped = (value, change) =>
  Array.isArray(value)
    ? value.map(change)
    : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, change(item, key)]));

/** An event, or anything else that has texts in it. @template T
 * @param {T} value @param {Correction[]} corrections @returns {T} */
export function corrected(value, corrections) {
  if (!corrections.length || !value || typeof value !== "object") return value;
  const { message } = /** @type {any} */ (value);
  return mapped(value, (item, key) => {
    if (key === "message") return item;
    return message?.[key]
      ? reworded(item, message[key], corrections)
      : corrected(item, corrections);
  });
}

/** @param {any} value @param {string} path */
export const valueAt = (value, path) =>
  path.split("/").reduce((inner, step) => inner?.[step], value);

/** @type {WeakMap<View, { edition: string, view: View }>} */
const views = new WeakMap();

/** The same object each time, since a page tells a new view by its identity.
 * @param {View} view @param {Correction[]} corrections */
export function correctedView(view, corrections) {
  if (!corrections.length) return view;
  const [known, edition] = [views.get(view), JSON.stringify(corrections)];
  if (known?.edition === edition) return known.view;
  const copy = corrected(view, corrections);
  for (const { key, was, text } of corrections) {
    const cut = key.lastIndexOf("/");
    const owner = cut < 0 ? copy.public : valueAt(copy.public, key.slice(0, cut));
    if (owner?.[key.slice(cut + 1)] === was) owner[key.slice(cut + 1)] = text;
  }
  views.set(view, { edition, view: copy });
  return copy;
}
