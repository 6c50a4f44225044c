/**
 * The group's past games, a page at a time, with their filters.
 * @import { Home } from "./home.js"
 * @import { PastGame } from "./types.js"
 */

import { address } from "../core/address.js";
import { api } from "../core/api.js";
import { attempt, button, field, select } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { emblem } from "../core/site.js";
import { dayOf } from "../core/text.js";
import { rich, richN, t, tc } from "../core/words.js";
import { crowned, nothingYet } from "./art.js";
import { likeness, namesOf } from "./people.js";

const PAGE_SIZE = 12;
const UNFILTERED = { game: "", player: "", first: "", last: "" };

/** Midnight where the reader is. @param {string} day As a date field has it. @param {number} [later] In days. */
function startOf(day, later = 0) {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + later);
  return date.toJSON();
}

export class Past {
  /** The group's last game, whatever the filters. @type {PastGame | undefined} */
  latest;
  #filters = UNFILTERED;
  /** @type {{ games: PastGame[], next: string | null }} */
  #shown = { games: [], next: null };
  /** What the group was when the games were last read. */
  #readAt = "";

  /** @param {Home} home */
  constructor(home) {
    this.home = home;
  }

  /** Read the newest games, if one may have ended. Those already shown keep their places. */
  async keepUp() {
    const { games, tables } = this.home.group;
    const now = [games, ...tables.map(({ id }) => id)].join();
    if (now === this.#readAt) return;
    const filters = this.#filters;
    const newest = await this.#read(UNFILTERED);
    const page = filters === UNFILTERED ? newest : await this.#read(filters);
    this.latest = newest.games[0];
    this.#readAt = now;
    if (filters !== this.#filters) return;
    const { games: held, next } = this.#shown;
    const joint = held.findIndex(({ id }) => id === page.games.at(-1)?.id);
    this.#shown = joint < 0 ? page : { games: [...page.games, ...held.slice(joint + 1)], next };
    redraw();
  }

  /** @param {typeof UNFILTERED} filters @returns {Promise<{ games: PastGame[], next: string | null }>} */
  #read({ game, player, first, last }, cursor = "") {
    const [since, until] = [first && startOf(first), last && startOf(last, 1)];
    const given = Object.entries({ game, player, since, until, cursor, limit: `${PAGE_SIZE}` });
    const query = new URLSearchParams(given.filter(([, value]) => value));
    return api("GET", `${this.home.path}/games?${query}`);
  }

  /** @param {Partial<typeof UNFILTERED>} changes */
  async #filter(changes) {
    const changed = { ...this.#filters, ...changes };
    const filters = Object.values(changed).some(Boolean) ? changed : UNFILTERED;
    this.#filters = filters;
    const page = await this.#read(filters);
    if (filters === this.#filters) this.#shown = page;
  }

  async #earlier() {
    const shown = this.#shown;
    const { games, next } = await this.#read(this.#filters, shown.next ?? "");
    if (shown === this.#shown) this.#shown = { games: [...shown.games, ...games], next };
  }

  draw() {
    const { games, next } = this.#shown;
    const title = h("h2", {}, t("Past games"));
    if (!this.latest)
      return [
        title,
        nothingYet("cards", t("Each game will be kept here, with its winner and replay.")),
      ];
    return [
      title,
      this.#controls(),
      games.length
        ? h(
            "ul",
            { class: "rows past-games" },
            games.map((game) => pastGame(this.home, game)),
          )
        : nothingYet("glass", t("No game fits these filters.")),
      next && button(t("Show earlier games"), () => this.#earlier()),
    ];
  }

  #controls() {
    const { home } = this;
    const filters = this.#filters;
    /** @param {"game" | "player"} name @param {string} label @param {string} all @param {[string, string][]} choices */
    const pick = (name, label, all, choices) =>
      select([["", all], ...choices], filters[name], (value) => this.#filter({ [name]: value }), {
        "aria-label": label,
      });
    const day = (/** @type {"first" | "last"} */ name, /** @type {string} */ label) => {
      const onchange = (/** @type {any} */ { target }) =>
        attempt(() => this.#filter({ [name]: target.value }));
      return field(label, h("input", { type: "date", max: "9999-12-30", onchange }));
    };
    const games = home.games.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
    return h(
      "div",
      { class: "filters" },
      pick("game", t("Game"), t("All games"), games),
      pick(
        "player",
        t("Player"),
        t("Everybody"),
        home.group.members.map(({ id, name }) => [id, name]),
      ),
      // Translators: the first day of a range of dates.
      day("first", tc("dates", "From")),
      // Translators: the last day of a range of dates.
      day("last", tc("dates", "To")),
    );
  }
}

/** @param {Home} home @param {PastGame} game */
export function pastGame(
  home,
  { id, game, status, ended_at, seats, winners, preset_seed, replay },
) {
  const people = seats.map((seat) => home.sitter(seat));
  const names = namesOf(winners.map((seat) => people[seat]));
  const day = h("time", { datetime: ended_at }, dayOf(ended_at));
  const outcome = winners.length
    ? richN("{names} won", "{names} shared the win", { names, count: winners.length })
    : status === "finished"
      ? t("Nobody won")
      : t("Abandoned");
  return h(
    "li",
    { key: id, class: "entry" },
    emblem(game),
    h(
      replay ? "a" : "span",
      { class: "grow", href: replay && address(`/replay/${id}`) },
      h("strong", {}, outcome),
      h("small", {}, rich("{game}, {day}", { game: home.title(game), day })),
      preset_seed && h("small", {}, t("Chosen seed, not counted")),
      h(
        "span",
        { class: "faces", role: "img", "aria-label": people.map(({ name }) => name).join(", ") },
        people.map((person, seat) => (winners.includes(seat) ? crowned : likeness)(person)),
      ),
    ),
    h(
      "small",
      { class: "aside" },
      icon(replay ? ICONS.play : ICONS.lock),
      replay ? t("Replay") : t("Players only"),
    ),
  );
}
