/** The host's choices, each with what it means. Everybody can read them. */

import { field, select, toggle } from "../core/controls.js";
import { t, tc, tn } from "../core/words.js";
import { paceField } from "../slow/pace.js";

/** @typedef {(count: number) => string} Unit */
/** @type {Unit} */
const seconds = (count) => tn("{count} second", "{count} seconds", { count });
/** @type {Unit} */
const minutes = (count) => tn("{count} minute", "{count} minutes", { count });
/** @type {Unit} */
const hours = (count) => tn("{count} hour", "{count} hours", { count });
/** @type {Unit} */
const days = (count) => tn("{count} day", "{count} days", { count });
/** @type {Unit} */
const milliseconds = (count) => t("{count} ms", { count });
/** @type {Unit} */
const timesAsLong = (count) => t("{count} times as long", { count });

/** @type {[string, string][]} */
const CLOCKS = [
  ["off", t("No clock")],
  // Translators: a kind of clock, which only reminds a slow player.
  ["nudge", t("Nudge only")],
  ["enforced", tc("setting", "Enforced")],
];
const CLOCK_HELP = {
  off: t("Everybody takes as long as they like. A game can rest for weeks."),
  nudge: t("When time is up, the slow player gets a chime. Nothing else happens."),
  enforced: t("When time is up, a stand-in makes that one move."),
};
/** @type {[number, string][]} */
const TIMES = [
  [30, seconds(30)],
  [90, seconds(90)],
  [180, minutes(3)],
  [600, minutes(10)],
  [86_400, t("A day")],
];
const SLOW_CLOCK_HELP = {
  off: t("Play waits for as long as it takes. After two days, the others can vote a stand-in in."),
  nudge: t("When time is up, the others can vote a stand-in in. Nothing else happens."),
  enforced: t(
    "When time is up, a stand-in plays that turn. After two in a row, it stays until the player is back.",
  ),
};
/** @type {[number, string][]} */
const SLOW_TIMES = [
  [4 * 3600, hours(4)],
  [12 * 3600, hours(12)],
  [86_400, t("A day")],
  [2 * 86_400, days(2)],
  [3 * 86_400, days(3)],
  [7 * 86_400, t("A week")],
];
/** @type {[number, string][]} */
const SLOW_WINDOWS = [
  [3600, t("An hour")],
  [4 * 3600, hours(4)],
  [12 * 3600, hours(12)],
  [86_400, t("A day")],
];
/** @type {[number, string][]} */
const PACES = [
  [3000, tc("pace", "Leisurely")],
  // Translators: how fast the bots move.
  [1500, t("Like a person")],
  [600, tc("pace", "Brisk")],
  [0, tc("pace", "Instant")],
];

/** @type {[number, string][]} */
const WINDOWS = [
  [1, tc("pace", "Brisk")],
  [2, t("Twice as long")],
  [4, t("Four times as long")],
  [10, t("Ten times as long")],
];

/** A value set over the API may be none of ours. @param {[number, string][]} choices @param {number} value @param {Unit} unit
 * @returns {[number, string][]} */
const including = (choices, value, unit) =>
  choices.some(([choice]) => choice === value) ? choices : [...choices, [value, unit(value)]];

/** @param {import("./session.js").Session} session @param {import("../core/types.js").GameInfo} info */
export function tableRules(session, info) {
  const { table, isHost } = session;
  const slow = table.pace === "slow";
  const fixed = !isHost || table.status !== "open";
  const set = (/** @type {string} */ name) => (/** @type {unknown} */ value) =>
    session.request("PATCH", "", { [name]: value });
  const gameOption = (/** @type {[string, any]} */ [name, schema]) =>
    option(
      schema,
      table.options[name],
      (value) => set("options")({ ...table.options, [name]: value }),
      fixed,
    );
  return [
    paceField(table.pace, set("pace"), fixed),
    slow &&
      table.status === "open" &&
      field(
        tc("setting", "Start"),
        select(startingChoices(info), table.starts_with, set("starts_with"), { disabled: fixed }),
      ),
    Object.entries(info.options.properties).map(gameOption),
    field(
      t("Turn clock"),
      select(CLOCKS, table.clock_mode, set("clock_mode"), { disabled: fixed }),
      (slow ? SLOW_CLOCK_HELP : CLOCK_HELP)[table.clock_mode],
    ),
    table.clock_mode !== "off" &&
      field(
        t("Time for a move"),
        select(
          including(slow ? SLOW_TIMES : TIMES, table.clock_seconds, seconds),
          table.clock_seconds,
          set("clock_seconds"),
          { disabled: fixed },
        ),
      ),
    field(
      t("Bots' pace"),
      select(
        including(PACES, table.bot_delay_ms, milliseconds),
        table.bot_delay_ms,
        set("bot_delay_ms"),
        {
          disabled: !isHost,
        },
      ),
      t("Brisk bots cut the waiting. Slower ones leave you more time to bargain."),
    ),
    toggle(
      t("Bots talk"),
      !table.quiet_bots,
      (on) => set("quiet_bots")(!on),
      t("A short line now and then. Do not believe all of it."),
      !isHost,
    ),
    toggle(
      tc("setting", "Advice"),
      table.advice,
      set("advice"),
      t("A player can ask what a bot would do. It sees only what they see."),
      !isHost,
    ),
    slow &&
      field(
        t("Time to react"),
        select(
          including(SLOW_WINDOWS, table.window_seconds, seconds),
          table.window_seconds,
          set("window_seconds"),
          { disabled: !isHost },
        ),
        t("The longest that play waits for a reaction, or a bot for your offer."),
      ),
    !slow &&
      info.windows &&
      field(
        t("Time to react"),
        select(
          including(WINDOWS, table.window_factor, timesAsLong),
          table.window_factor,
          set("window_factor"),
          { disabled: !isHost },
        ),
        t("For answering somebody's play. Nobody waits once all have passed."),
      ),
    toggle(
      t("Public table"),
      table.visibility === "public",
      (on) => set("visibility")(on ? "public" : "private"),
      t("Listed in the lobby, for anybody to join."),
      fixed,
    ),
    toggle(
      tc("setting", "Spectators"),
      table.spectators,
      set("spectators"),
      t("Anybody with the link can watch, and see the replay."),
      !isHost,
    ),
    toggle(
      tc("setting", "Locked"),
      table.locked,
      set("locked"),
      t("Nobody else can take or ask for a seat."),
      !isHost,
    ),
    toggle(
      t("Whispers in the replay"),
      table.reveal_whispers,
      set("reveal_whispers"),
      t("Afterwards, everybody can read what was whispered in play."),
      fixed,
    ),
  ];
}

/** @param {import("../core/types.js").GameInfo} info @returns {[number | null, string][]} */
function startingChoices({ min_players: least, max_players: most }) {
  /** @type {[number, string][]} */
  const counts = [];
  for (let count = Math.max(2, least); count <= most; count++)
    // Translators: when the game starts. The count is at least 2.
    counts.push([count, t("By itself, with {count} players", { count })]);
  return [[null, t("When the host says")], ...counts];
}

/** One of a game's own options, from its JSON Schema.
 * @param {any} schema @param {any} value @param {(value: any) => unknown} set @param {boolean} disabled */
function option(schema, value, set, disabled) {
  const { title, description, type, minimum, maximum, enum: words, labels } = schema;
  if (type === "boolean") return toggle(title, value, set, description, disabled);
  const range = () => Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step);
  const choices = (words ?? range()).map(
    (/** @type {unknown} */ word, /** @type {number} */ place) => [
      word,
      labels?.[place] ?? `${word}`,
    ],
  );
  return field(title, select(choices, value, set, { disabled }), description);
}
