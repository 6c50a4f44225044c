/**
 * `/story/{id}`: a finished story, to read, to print and to add the last words to.
 * @typedef {{ kind: "line" | "passage", text: string, id: string | null, by: string | null, mine: boolean }} Paragraph
 * @typedef {{
 *   game: string, title: string, credit: string, players: string[], ended_at: string,
 *   chapters: { heading: string | null, paragraphs: Paragraph[] }[], closing: Paragraph[],
 *   result: string | null, seat: number | null, closes: boolean,
 * }} Book
 */

import { api } from "../core/api.js";
import { calendar } from "../core/catalog.js";
import { button, link } from "../core/controls.js";
import { h, loadStyles, mount, redraw } from "../core/dom.js";
import { cover, topBar } from "../core/site.js";
import { listed } from "../core/text.js";
import { t } from "../core/words.js";
import { composer } from "./box.js";
import { Desk } from "./desk.js";
import { mendable, mendingKeys, passage } from "./lines.js";

/** The others may still be writing their epilogues. */
const LOOK_AGAIN_MS = 10_000;
/** In characters: about two lines of a page. */
const LONG = 110;

/** @param {string} id */
export async function open(id) {
  const read = () => /** @type {Promise<Book>} */ (api("GET", `/replays/${id}/book`));
  let [book] = await Promise.all([read(), loadStyles("story/story.css", "story/book.css")]);
  const reread = async () => {
    book = await read().catch(() => book);
    redraw();
  };
  const desk = book.seat === null ? null : new Desk(id, reread);
  if (desk) setInterval(() => document.hidden || reread(), LOOK_AGAIN_MS);
  document.title = t("{game}, as played by {players}", {
    game: book.title,
    players: listed(book.players),
  });
  mount(() => [
    topBar(
      t("The story"),
      // Translators: a button: add to the story. 10 letters.
      desk && button(t("Add to it"), toTheBox, { class: "quiet" }),
      button(t("Print"), () => print(), { class: "quiet" }),
    ),
    h("main", { class: "reading" }, pages(book, desk), afterword(id, desk, book.closes)),
  ]);
}

const toTheBox = () =>
  /** @type {HTMLElement} */ (document.querySelector(".afterword textarea")).focus();

/** @param {Book} book @param {Desk | null} desk */
function pages(book, desk) {
  const line = (/** @type {Paragraph} */ { text, id, by, mine }) => {
    const words = by === null ? `${text} ` : passage(text, by);
    return desk && id ? mendable(desk, { id, own: mine ? text : undefined }, words) : words;
  };
  const paragraph = (/** @type {Paragraph[]} */ run) =>
    h("div", { key: run[0].id ?? undefined, class: run[0].by === null && "prose" }, run.map(line));
  const chapter = (/** @type {Book["chapters"][number]} */ { heading, paragraphs }) =>
    h("section", {}, heading && h("h3", {}, heading), runOn(paragraphs).map(paragraph));
  return h(
    "article",
    { class: "book mendable", "aria-label": book.title, ...(desk && mendingKeys(desk)) },
    titlePage(book),
    book.chapters.filter(({ paragraphs }) => paragraphs.length).map(chapter),
    h(
      "footer",
      {},
      h("div", { class: "closing" }, book.closing.map(line)),
      h("h3", {}, book.result ? t("The End") : t("Here the tale breaks off")),
      book.result && h("p", { class: "colophon" }, book.result),
      h("p", { class: "colophon" }, book.credit),
    ),
  );
}

/** The house's lines are short, and one to a paragraph they would read as a list. So they run on,
 * until there are enough of them and another move or a long line begins. @param {Paragraph[]} lines */
function runOn(lines) {
  const move = (/** @type {Paragraph} */ { id }) => id?.split(".")[0];
  /** @type {Paragraph[][]} */
  const runs = [];
  for (const [index, line] of lines.entries()) {
    const [run = [], before] = [runs.at(-1), lines[index - 1]];
    const both = line.by === null && before?.by === null;
    const enough = run.reduce((sum, { text }) => sum + text.length, 0) >= LONG;
    const fresh = !both || !line.id || move(line) !== move(before) || line.text.length >= LONG;
    if (both && !(enough && fresh)) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** @param {Book} book */
const titlePage = ({ game, title, players, ended_at }) =>
  h(
    "header",
    {},
    h("h2", { "aria-label": title }, cover({ id: game, title })),
    h("p", { class: "tellers" }, t("A tale told by {players}", { players: listed(players) })),
    h("p", {}, new Date(ended_at).toLocaleDateString(calendar, { dateStyle: "long" })),
  );

/** @param {string} id @param {Desk | null} desk @param {boolean} closes */
const afterword = (id, desk, closes) =>
  h(
    "section",
    { class: "afterword stack", "aria-label": t("After the story") },
    desk && [
      composer(desk, { invitation: t("Add an epilogue"), closes }),
      h("small", {}, t("Tap a line to strike it, or a passage of yours to edit it.")),
    ],
    h(
      "div",
      { class: "row" },
      link(t("Download"), `/api/v1/replays/${id}/markdown`, { class: "grow" }),
      link(t("Watch the replay"), `/replay/${id}`, { class: "grow" }),
      link(t("Go to the table"), `/t/${id}`, { class: "grow" }),
    ),
  );
