/**
 * The page's language, and its catalogs: the site's, and one game's.
 * @typedef {Record<string, string | Record<string, string>>} Entries
 * @typedef {true | { [field: string]: Shape }} Shape Where in a view or a card the words are.
 * @typedef {{ entries: Entries, view?: Shape, card?: Shape }} Catalog
 */

export const language = document.documentElement.lang || "en";
export const isEnglish = language === "en";
/** For `Intl`. Our English is British, which puts no comma before "and". */
export const locale = language.startsWith("en") ? "en-GB" : language;
/** For dates and times, which follow the reader's own region if their browser names one. */
export const calendar = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? locale;

const plurals = new Intl.PluralRules(locale);

/** Without it, the page is in English. @param {string} domain @returns {Promise<Catalog>} */
async function load(domain) {
  const address = new URL(`../words/${language}/${domain}.json`, import.meta.url);
  const response = isEnglish ? null : await fetch(address).catch(() => null);
  return response?.ok ? response.json() : { entries: {} };
}

// Awaited here, so that any module may translate as it loads.
const site = await load("site");
/** @type {Catalog} */
let game = { entries: {} };
export const shapes = () => ({ view: game.view, card: game.card });
let isHousePack = true;
/** @type {Set<string>} */
let asWritten = new Set();

/** Call this before the game's own modules load. @param {string} id */
export async function loadCatalogOf(id) {
  game = await load(id);
}

/** What a host wrote is shown as they wrote it. @param {boolean} house @param {string[]} names Its cards'. */
export function usePack(house, names) {
  [isHousePack, asWritten] = [house, new Set(house ? [] : names)];
}

/** @param {string} english @param {string} [context] @param {number} [count] */
export function lookUp(english, context, count = 1) {
  const key = context ? `${context}\u0004${english}` : english;
  const entry = [game, site].find(({ entries }) => Object.hasOwn(entries, key))?.entries[key];
  return typeof entry === "object" ? (entry[plurals.select(count)] ?? entry.other) : entry;
}

/** For a text that may be the pack's. @param {string} english */
export function lookUpPrinted(english) {
  if (asWritten.has(english)) return undefined;
  return (isHousePack ? lookUp(english, "pack") : undefined) ?? lookUp(english);
}
