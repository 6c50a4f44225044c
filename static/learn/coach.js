/**
 * Leads a learner through a lesson. The table's `seq` says how far they have come, and the rivals
 * move only when this page asks, so nothing happens while they are reading.
 * @import { Game } from "../core/game.js"
 * @import { PickField, Prompt } from "../core/types.js"
 * @import { Session } from "../table/session.js"
 * @import { Step } from "./script.js"
 */

import { goInstead } from "../core/address.js";
import { api, Refusal } from "../core/api.js";
import { button, toast } from "../core/controls.js";
import { h, loadStyles, redraw } from "../core/dom.js";
import { steady } from "../core/steady.js";
import { thisTab } from "../core/storage.js";
import { withTerms } from "../core/terms.js";
import { withNames } from "../core/text.js";
import { known, t, tc } from "../core/words.js";
import { wantsMotion } from "../kit/flights.js";
import { face } from "../kit/portrait.js";
import { watchFriends } from "./friends.js";
import { showWaysOn } from "./onward.js";
import { Pointer } from "./pointer.js";
import { amiss, nextTaps, placed, promptFor } from "./script.js";

const LOOK_EVERY_MS = 100;
/** Before a rival's move: after one that told something, and after one that did not. */
const [AFTER_NEWS_MS, AFTER_NOTHING_MS] = [1100, 150];
const RETRY_MS = 2000;

/** @param {Session} session @param {Game} game */
export async function teach(session, game) {
  const { lesson: name, coached } = session.table;
  watchFriends();
  if (!coached) return;
  // A learner who sends a friend the page's address means them to have a lesson of their own.
  if (session.seat === null) return goInstead(`/learn/${game.info.id}/${name}`);
  const [lesson] = await Promise.all([
    name && name in game.info.lessons && api("GET", `/games/${game.info.id}/lessons/${name}`),
    loadStyles("learn/learn.css"),
  ]);
  session.coach = new Coach(session, game, placed(lesson?.steps ?? []));
  redraw();
}

export class Coach {
  #session;
  #game;
  #steps;
  #pointer = new Pointer();
  #watching = setInterval(() => this.#look(), LOOK_EVERY_MS);
  /** The move on show, and when the script may be asked for the next. */
  #shown = { seq: -1, until: 0 };
  #asking = false;

  /** @param {Session} session @param {Game} game @param {Step[]} steps */
  constructor(session, game, steps) {
    this.#session = session;
    this.#game = game;
    this.#steps = steps;
    session.chooser.forbids = (prompt, field, value) => this.#forbids(prompt, field, value);
  }

  /** The first step that has been neither played nor read. -1 if play has left the script. */
  get #place() {
    const { seq, id } = this.#session;
    const read = thisTab.get(`read:${id}`, 0);
    return this.#steps.findIndex(({ from, to }, place) =>
      from === to ? from >= seq && place >= read : to > seq,
    );
  }

  /** @returns {Step | undefined} */
  get #step() {
    return this.#steps[this.#place];
  }

  /** The coach then has the word, and the stage can have the news line's room. */
  get waitsForLearner() {
    return !this.#step?.moves.length;
  }

  /** The prompt that the learner is to answer now. */
  get #asked() {
    const choice = this.#step?.do;
    return choice ? promptFor(choice, this.#session.chooser.prompts) : undefined;
  }

  #look() {
    const session = this.#session;
    const [step, asked] = [this.#step, this.#asked];
    if (!session.table.coached || session.table.status !== "playing") return this.#leave();
    const settled = session.canChoose && session.socket.online;
    if (!settled) return this.#pointer.aim([], false);
    if (!step || (step.do && !asked)) return this.#ask(() => this.#giveUp());
    if (step.do && asked)
      return this.#pointer.aim(nextTaps(step.do, asked, session.chooser, step.point), true);
    this.#pointer.aim(step.point, false);
    if (!step.moves.length) return;
    const { seq, latest } = session;
    if (this.#shown.seq !== seq) {
      const pause = latest?.seq === seq && wantsMotion() ? AFTER_NEWS_MS : AFTER_NOTHING_MS;
      this.#shown = { seq, until: Date.now() + pause };
    }
    this.#ask(() => session.request("POST", "/lesson/moves", { seq }));
  }

  /** @param {() => Promise<unknown>} request */
  async #ask(request) {
    if (this.#asking || Date.now() < this.#shown.until) return;
    const shown = this.#shown;
    this.#asking = true;
    try {
      await request();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!["unavailable", "rate_limited"].includes(error.code)) await this.#giveUp();
    } finally {
      shown.until = Date.now() + RETRY_MS;
      this.#asking = false;
    }
  }

  /** The server's rules have changed under the lesson, or another page has played off it. */
  async #giveUp() {
    toast(t("The lesson cannot go on from here, so the game is yours to play."));
    await this.#playOn();
  }

  #playOn = () => this.#session.request("DELETE", "/lesson");

  #leave() {
    clearInterval(this.#watching);
    this.#pointer.remove();
    this.#session.chooser.forbids = () => false;
    this.#session.coach = null;
    redraw();
  }

  /** @param {Prompt} prompt @param {PickField} [field] @param {string} [value] */
  #forbids(prompt, field, value) {
    const wanted = field && this.#step?.do?.answer[field.name];
    const wrong = prompt.id !== this.#asked?.id || (wanted && !wanted.includes(value));
    if (wrong) this.#pointer.insist();
    return Boolean(wrong);
  }

  /** Whether an answer that is about to be sent differs from the script's. @param {Prompt} prompt */
  objectsTo(prompt) {
    const { chooser } = this.#session;
    const choice = this.#step?.do;
    if (!choice || this.#forbids(prompt) || amiss(choice, prompt, chooser)) {
      this.#pointer.insist();
      return true;
    }
    // The order of a pick can matter to the rules, and no learner could know the script's.
    Object.assign(chooser.draft(prompt), choice.answer);
    return false;
  }

  /** It takes the header's place. */
  strip() {
    const { table, director } = this.#session;
    const words = known((!director.beat && this.#step?.say) || "") || t("Watch the table.");
    // Once the rest of the page is drawn, the pointer must not be left on what has changed.
    const after = () => queueMicrotask(() => this.#look());
    const spoken = this.#steps.filter((step) => step.say);
    const done = spoken.filter((step) => this.#steps.indexOf(step) <= this.#place).length;
    return h(
      "header",
      { key: "coach", class: "coach", vars: { done: done / spoken.length }, after },
      h("h1", {}, t("Learn {game}", { game: this.#game.info.title })),
      h(
        "div",
        { "aria-live": "polite" },
        h("p", { key: words }, withTerms(withNames(table.seats, words))),
      ),
      button(
        [face("owl", 7), tc("button", "Skip")],
        () => this.#offerWaysOn(t("Leave the lesson?")),
        {
          class: "skip-lesson",
        },
      ),
    );
  }

  /** The action bar, while the learner has only to read. */
  bar() {
    const [place, step] = [this.#place, this.#step];
    if (!step || step.from !== step.to || this.#session.director.holding) return null;
    const last = place === this.#steps.length - 1;
    const turnTo = (/** @type {number} */ to) => () => thisTab.set(`read:${this.#session.id}`, to);
    const onward = last ? () => this.#offerWaysOn(t("You know enough to play")) : turnTo(place + 1);
    const earlier = this.#steps[place - 1];
    return h(
      "div",
      { class: "status-row" },
      h(
        "p",
        { class: "status", role: "status" },
        last ? t("That is the lesson.") : t("Read, then go on."),
      ),
      h(
        "div",
        { class: "actions" },
        earlier?.from === step.from &&
          button(tc("button", "Back"), turnTo(place - 1), { key: "back", class: "quiet" }),
        button(last ? tc("button", "Finish") : tc("button", "Next"), onward, {
          key: "next",
          "data-onward": last ? "finish" : "next",
          class: "primary confirm",
          "aria-disabled": false,
          after: steady("coach"),
        }),
      ),
    );
  }

  /** @param {string} title */
  #offerWaysOn(title) {
    showWaysOn(title, this.#game, this.#session.table.lesson, this.#playOn);
  }
}
