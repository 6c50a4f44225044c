/**
 * The glossary of the game on the page. Its terms explain themselves wherever they are written.
 * @import { Child } from "./dom.js"
 */

import { h } from "./dom.js";
import { tc } from "./words.js";

// Translators: the endings with which a term of a glossary is still recognised.
const ENDINGS = tc("grammar", "s es d ed").replaceAll(" ", "|");

/** @type {{ pattern: RegExp, explanation: string }[]} */
let glossary = [];

/** A term with a capital is a name, and matches only so.
 * @param {Record<string, string>} terms @param {string[]} names Cards', inside which no term counts. */
export function setGlossary(terms, names) {
  const holdsATerm = (/** @type {string} */ name) =>
    Object.keys(terms).some((term) => name.toLowerCase().includes(term.toLowerCase()));
  const phrases = [...Object.keys(terms), ...new Set(names.filter(holdsATerm))];
  const longestFirst = phrases.sort((a, b) => b.length - a.length);
  glossary = longestFirst.map((term) => {
    const letters = term.replaceAll(/[^\p{L} ]/gu, ".");
    return {
      pattern: new RegExp(
        `(^|\\P{L})(${letters}(?:${ENDINGS})?)(?!\\p{L})`,
        term === term.toLowerCase() ? "iu" : "u",
      ),
      explanation: term in terms ? `${term[0].toUpperCase()}${term.slice(1)}\n${terms[term]}` : "",
    };
  });
}

/** The same words, with the first mention of each term marked. Names are left alone.
 * @param {Child} words @param {Set<string>} [met] @returns {Child} */
export function withTerms(words, met = new Set()) {
  if (Array.isArray(words)) return words.map((part) => withTerms(part, met));
  if (words && typeof words === "object") {
    const plain = ["span", "b", "i", "p"].includes(words.tag) && !words.props["data-explain"];
    return plain ? { ...words, children: [withTerms(words.children, met)] } : words;
  }
  if (typeof words !== "string") return words;
  for (const { pattern, explanation } of glossary) {
    const found = pattern.exec(words);
    if (!found) continue;
    const [start, word] = [found.index + found[1].length, found[2]];
    const before = withTerms(words.slice(0, start), met);
    const term =
      !explanation || met.has(explanation)
        ? word
        : h("span", { class: "defined", "data-explain": explanation }, word);
    met.add(explanation);
    return [before, term, withTerms(words.slice(start + word.length), met)];
  }
  return words;
}

/** Each as its title and its meaning, on two lines. @param {string} text */
export function termsIn(text) {
  /** @type {Set<string>} */
  const met = new Set();
  withTerms(text, met);
  return [...met].filter(Boolean);
}
