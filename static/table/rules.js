/** The host's choices, each with what it means. Everybody can read them. */

import { field, select, toggle } from "../core/controls.js";
import { spoken } from "../core/text.js";
import { paceField } from "../slow/pace.js";

/** @type {[string, string][]} */
const CLOCKS = [
  ["off", "No clock"],
  ["nudge", "Nudge only"],
  ["enforced", "Enforced"],
];
const CLOCK_HELP = {
  off: "Everybody takes as long as they like. A game can rest for weeks.",
  nudge: "When time is up, the slow player gets a chime. Nothing else happens.",
  enforced: "When time is up, a stand-in makes that one move.",
};
/** @type {[number, string][]} */
const TIMES = [
  [30, "30 seconds"],
  [90, "90 seconds"],
  [180, "3 minutes"],
  [600, "10 minutes"],
  [86_400, "A day"],
];
const SLOW_CLOCK_HELP = {
  off: "Play waits for as long as it takes. After two days, the others can vote a stand-in in.",
  nudge: "When time is up, the others can vote a stand-in in. Nothing else happens.",
  enforced:
    "When time is up, a stand-in plays that turn. After two in a row, it stays until the player is back.",
};
/** @type {[number, string][]} */
const SLOW_TIMES = [
  [4 * 3600, "4 hours"],
  [12 * 3600, "12 hours"],
  [86_400, "A day"],
  [2 * 86_400, "2 days"],
  [3 * 86_400, "3 days"],
  [7 * 86_400, "A week"],
];
/** @type {[number, string][]} */
const SLOW_WINDOWS = [
  [3600, "An hour"],
  [4 * 3600, "4 hours"],
  [12 * 3600, "12 hours"],
  [86_400, "A day"],
];
/** @type {[number, string][]} */
const PACES = [
  [3000, "Leisurely"],
  [1500, "Like a person"],
  [600, "Brisk"],
  [0, "Instant"],
];

/** @type {[number, string][]} */
const WINDOWS = [
  [1, "Brisk"],
  [2, "Twice as long"],
  [4, "Four times as long"],
  [10, "Ten times as long"],
];

/** A value set over the API may be none of ours. @param {[number, string][]} choices @param {number} value @param {string} unit
 * @returns {[number, string][]} */
const including = (choices, value, unit) =>
  choices.some(([choice]) => choice === value)
    ? choices
    : [...choices, [value, `${value} ${unit}`]];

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
        "Start",
        select(startingChoices(info), table.starts_with, set("starts_with"), { disabled: fixed }),
      ),
    Object.entries(info.options.properties).map(gameOption),
    field(
      "Turn clock",
      select(CLOCKS, table.clock_mode, set("clock_mode"), { disabled: fixed }),
      (slow ? SLOW_CLOCK_HELP : CLOCK_HELP)[table.clock_mode],
    ),
    table.clock_mode !== "off" &&
      field(
        "Time for a move",
        select(
          including(slow ? SLOW_TIMES : TIMES, table.clock_seconds, "seconds"),
          table.clock_seconds,
          set("clock_seconds"),
          { disabled: fixed },
        ),
      ),
    field(
      "Bots' pace",
      select(including(PACES, table.bot_delay_ms, "ms"), table.bot_delay_ms, set("bot_delay_ms"), {
        disabled: !isHost,
      }),
      "Brisk bots cut the waiting. Slower ones leave you more time to bargain.",
    ),
    toggle(
      "Bots talk",
      !table.quiet_bots,
      (on) => set("quiet_bots")(!on),
      "A short line now and then. Do not believe all of it.",
      !isHost,
    ),
    toggle(
      "Advice",
      table.advice,
      set("advice"),
      "A player can ask what a bot would do. It sees only what they see.",
      !isHost,
    ),
    slow &&
      field(
        "Time to react",
        select(
          including(SLOW_WINDOWS, table.window_seconds, "seconds"),
          table.window_seconds,
          set("window_seconds"),
          { disabled: !isHost },
        ),
        "The longest that play waits for a reaction, or a bot for your offer.",
      ),
    !slow &&
      info.windows &&
      field(
        "Time to react",
        select(
          including(WINDOWS, table.window_factor, "times as long"),
          table.window_factor,
          set("window_factor"),
          { disabled: !isHost },
        ),
        "For answering somebody's play. Nobody waits once all have passed.",
      ),
    toggle(
      "Public table",
      table.visibility === "public",
      (on) => set("visibility")(on ? "public" : "private"),
      "Listed in the lobby, for anybody to join.",
      fixed,
    ),
    toggle(
      "Spectators",
      table.spectators,
      set("spectators"),
      "Anybody with the link can watch, and see the replay.",
      !isHost,
    ),
    toggle(
      "Locked",
      table.locked,
      set("locked"),
      "Nobody else can take or ask for a seat.",
      !isHost,
    ),
    toggle(
      "Whispers in the replay",
      table.reveal_whispers,
      set("reveal_whispers"),
      "Afterwards, everybody can read what was whispered in play.",
      fixed,
    ),
  ];
}

/** @param {import("../core/types.js").GameInfo} info @returns {[number | null, string][]} */
function startingChoices({ min_players: least, max_players: most }) {
  /** @type {[number, string][]} */
  const counts = [];
  for (let count = Math.max(2, least); count <= most; count++)
    counts.push([count, `By itself, with ${count} players`]);
  return [[null, "When the host says"], ...counts];
}

/** One of a game's own options, from its JSON Schema.
 * @param {any} schema @param {any} value @param {(value: any) => unknown} set @param {boolean} disabled */
function option({ title, description, type, minimum, maximum, enum: words }, value, set, disabled) {
  if (type === "boolean") return toggle(title, value, set, description, disabled);
  const range = () => Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step);
  const choices = (words ?? range()).map((/** @type {unknown} */ word) => [
    word,
    spoken(`${word}`),
  ]);
  return field(title, select(choices, value, set, { disabled }), description);
}
