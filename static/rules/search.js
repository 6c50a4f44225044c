/** Finding words in the rules. */

import { h } from "../core/dom.js";
import { tc } from "../core/words.js";

/** Without its case and accents, and as long as it was, so that a match can be marked in place.
 * @param {string} text */
const folded = (text) =>
  text.replaceAll(/\p{L}/gu, (letter) => {
    const bare = letter.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
    return bare.length === letter.length ? bare : letter;
  });

// Translators: the endings of plurals and verbs, between spaces, which a search drops from a word. Or: -
const ENDINGS = folded(tc("grammar", "s ed ing")).replaceAll(" ", "|");
const INFLECTED = new RegExp(`^(.{3,}?)(?:${ENDINGS})$`, "u");

export class Search {
  /** @param {string} typed */
  constructor(typed) {
    this.typed = typed;
    // "Bribes" should find "bribe".
    this.words = (folded(typed).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) =>
      word.replace(INFLECTED, "$1"),
    );
  }

  /** @param {string} text */
  matches(text) {
    const plain = folded(text);
    return this.words.every((word) => plain.includes(word));
  }

  /** Those that have the words in their titles come first. @template {{ title: string }} T @param {T[]} sections */
  bestFirst(sections) {
    const found = (/** @type {T} */ { title }) =>
      this.words.filter((word) => folded(title).includes(word)).length;
    return sections.toSorted((a, b) => found(b) - found(a));
  }

  /** @param {string} text */
  mark = (text) => {
    if (!this.words.length) return text;
    let end = 0;
    return folded(text)
      .split(new RegExp(`(${this.words.join("|")})`))
      .map(({ length }, place) => {
        end += length;
        const part = text.slice(end - length, end);
        return place % 2 ? h("mark", {}, part) : part;
      });
  };
}
