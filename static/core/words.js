/**
 * Says things in the page's language. `docs/languages.md` has how a translation is written, and
 * `app/languages/reader.py` does the same on the server.
 * @import { Child } from "./dom.js"
 * @import { Correction } from "./types.js"
 *
 * @typedef {Record<string, string | number | undefined | null>} Arguments
 * @typedef {{ text: string, gender?: string, fixed?: boolean }} Phrase `fixed`: a player wrote it.
 * @typedef {(name: string, form: string) => Phrase | undefined} Lookup An argument, in a case.
 */

import { isEnglish, locale, lookUp, lookUpPrinted } from "./catalog.js";

const SLOT = /\{(?!seat:\d)(\w+)(?:([:?])([^{}]*))?\}/g;
const OPENS = /(^|[.!?] )[¿¡«„“]*$/;
/** What a sentence has in place of words that were corrected to nothing. */
const LEFT_OUT = "…";
/** Stands for an argument that is markup, until the sentence is cut at it. */
const MARK = "\uE000";

const numbers = new Intl.NumberFormat(locale, { useGrouping: false });
const contractions = new Map(
  Array.from(
    lookUp("contractions", "grammar")?.matchAll(/(\p{L}+ \p{L}+)=(\p{L}+)/gu) ?? [],
    ([, pair, both]) => [pair, both],
  ),
);
/** The messages behind the phrases said so far that have cases or a gender, so that a page's own
 * sentence can inflect a card's name. @type {Map<string, any>} */
const nouns = new Map();

/** @param {string} text */
export const capital = (text) => text.replace(/^[¿¡«„“]*\p{L}/u, (first) => first.toUpperCase());

const [and, or] = /** @type {const} */ (["conjunction", "disjunction"]).map(
  (type) => new Intl.ListFormat(locale, { type }),
);
/** @type {Record<string, (items: string[]) => string>} */
export const JOINS = {
  and: (items) => and.format(items),
  or: (items) => or.format(items),
  commas: (items) => items.join(", "),
  sentences: (items) => items.map(capital).join(" "),
  lines: (items) => items.join("\n"),
};

/** One whole sentence or label, with named arguments. @param {string} id @param {Arguments} [args] */
export const t = (id, args) => retold({ id, args: quoted(args) });

/** The same, for English words that mean several things. @param {string} context @param {string} id @param {Arguments} [args] */
export const tc = (context, id, args) => retold({ id, context, args: quoted(args) });

/** The same, chosen by a count. @param {string} id @param {string} plural @param {Arguments & { count: number }} args */
export const tn = (id, plural, args) => retold({ id, plural, args: quoted(args) });

/** Like `t`, for arguments that are markup. @param {string} id @param {Record<string, Child>} args */
export const rich = (id, args) => withMarkup({ id }, args);

/** @param {string} id @param {string} plural @param {Record<string, Child> & { count: number }} args */
export const richN = (id, plural, args) => withMarkup({ id, plural }, args);

/** A server's text that has no arguments, and so came with no message. @param {string} text */
export const known = (text) => (isEnglish ? text : retold({ printed: text }));

/** One of the lines that describe a game or its options. @param {string} text */
export const aboutAGame = (text) => lookUp(text, "about") ?? known(text);

/** @param {Arguments} [args] */
const quoted = (args = {}) =>
  Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, nouns.get(`${value}`) ?? value ?? ""]),
  );

/** @param {object} message @param {Record<string, any>} args @returns {Child[]} */
function withMarkup(message, args) {
  const marked = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "object" ? MARK + name + MARK : value,
  ]);
  return retold({ ...message, args: quoted(Object.fromEntries(marked)) })
    .split(MARK)
    .map((part, place) => (place % 2 ? args[part] : part));
}

/** The words that a message stands for. @param {any} message @param {Correction[]} [corrections] */
export function retold(message, corrections = []) {
  const { text, gender } = phrase(message, corrections, "");
  if (gender) nouns.set(text, message);
  return text;
}

/** @param {any} message @param {Correction[]} corrections @param {string} form @returns {Phrase} */
function phrase(message, corrections, form) {
  if (typeof message === "number") return { text: numbers.format(message) };
  if (typeof message !== "object") return { text: `${message}`, fixed: true };
  if ("own" in message) {
    const mended = corrections.find(({ key, was }) => key === message.own && was === message.text);
    return { text: (mended ?? message).text || LEFT_OUT, fixed: true };
  }
  if ("join" in message) {
    const items = message.items.map((/** @type {any} */ item) => phrase(item, corrections, form));
    const text = JOINS[message.join](items.map((/** @type {Phrase} */ item) => item.text));
    return { text, gender: items.length === 1 ? items[0].gender : undefined };
  }
  const { id, plural, printed, context, args = {} } = message;
  const translation =
    printed === undefined ? lookUp(id, context, args.count) : lookUpPrinted(printed);
  /** @type {Record<string, string>} */
  const forms = translation
    ? formsOf(translation)
    : { "": printed ?? (plural && args.count !== 1 ? plural : id) };
  const argument = (/** @type {string} */ name, /** @type {string} */ wanted) =>
    Object.hasOwn(args, name) ? phrase(args[name], corrections, wanted) : undefined;
  const { text, gender } = filled(forms[form] ?? forms[""], argument, form, printed !== undefined);
  return { text, gender: forms.gender ?? gender };
}

/** @param {string} translation @returns {Record<string, string>} */
function formsOf(translation) {
  const parts = ["", ...translation.split(/ ?\|(\w+)=/)];
  return Object.fromEntries(
    parts.flatMap((name, place) => (place % 2 ? [] : [[name, parts[place + 1]]])),
  );
}

/** An argument marked `*` is the phrase's head: it takes the case, and gives the gender.
 * @param {string} template @param {Lookup} argument @param {string} form @param {boolean} isPrinted @returns {Phrase} */
function filled(template, argument, form, isPrinted) {
  /** @type {Phrase} */
  const whole = { text: "" };
  let end = 0;
  for (const { 0: slot, 1: name, 2: mark, 3: style = "", index } of template.matchAll(SLOT)) {
    const styles = mark === ":" ? style.split(",") : [];
    const isHead = styles.includes("*") || slot === template;
    const named = styles.find((one) => !["cap", "+", "*"].includes(one));
    const part = argument(name, named ?? (isHead ? form : ""));
    if (!part) continue;
    const before = whole.text + template.slice(end, index);
    const text = styles.includes("+")
      ? part.text.replace(/^(?!-)/, "+").replace("-", "−")
      : part.text;
    end = index + slot.length;
    if (isHead) whole.gender = part.gender;
    if (mark === "?") whole.text = before + byGender(style, part.gender);
    else if (styles.includes("cap") || (isPrinted && OPENS.test(before)))
      whole.text = before + capital(text);
    else whole.text = part.fixed ? before + text : merged(before, text);
  }
  whole.text += template.slice(end);
  return whole;
}

/** The last choice serves for any other gender, and for a player's name.
 * @param {string} choices @param {string} [gender] */
function byGender(choices, gender) {
  const pairs = choices.split("/").map((choice) => choice.split("="));
  return (pairs.find(([name]) => name === gender) ?? pairs[pairs.length - 1])[1] ?? "";
}

/** @param {string} before @param {string} after */
function merged(before, after) {
  const [, last = ""] = (contractions.size && before.match(/(\p{L}+) $/u)) || [];
  const [first] = after.split(" ");
  const both = contractions.get(`${last.toLowerCase()} ${first}`);
  if (!both) return before + after;
  const word = last === last.toLowerCase() ? both : capital(both);
  return before.slice(0, -last.length - 1) + word + after.slice(first.length);
}
