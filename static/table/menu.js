/** Everything at a table that is not a move. @import { Session } from "./session.js" */

import { alertsSwitch } from "../alerts/settings.js";
import { go } from "../core/address.js";
import { button, confirmFirst, copy, dialog, link, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { showCards } from "../core/game.js";
import { languagePicker } from "../core/language.js";
import { preferences } from "../core/storage.js";
import { t, tc } from "../core/words.js";
import { showTransfer } from "../lobby/devices.js";
import { deadline } from "../slow/deadline.js";
import { ordersForm } from "../slow/orders.js";
import { askToStop } from "../story/stop.js";
import { voiceCall } from "./call.js";
import { groupButton } from "./group.js";
import { roster } from "./roster.js";
import { tableRules } from "./rules.js";
import { presetSeed, showTvLink } from "./waiting.js";

/** @param {Session} session @param {import("../core/game.js").Game | null} game */
export function showMenu(session, game) {
  dialog(t("Table menu"), (close) => {
    const { table, seat } = session;
    return [
      roster(session),
      voiceCall(session),
      presetSeed(session),
      deadline(session),
      ordersForm(session),
      table.status === "playing" && seat !== null && inPlay(session, seat),
      game?.story && aboutTheStory(session, close),
      languagePicker(),
      preference("sound", true, tc("setting", "Sound")),
      alertsSwitch(t("Notify me on my move")),
      game?.info.windows && seat !== null && session.windows.autoPassSwitch(),
      h(
        "div",
        { class: "row" },
        button(t("Copy the link"), () => copy(table.url)),
        button(t("Show it on a TV"), () => showTvLink(table)),
        game && button(t("Browse the cards"), () => showCards(game)),
        groupButton(session),
        seat !== null && button(t("Move to another device"), () => showTransfer(table.id)),
      ),
      wayBackIn(session),
      table.status !== "open" &&
        h(
          "details",
          {},
          h("summary", {}, t("Table rules")),
          h("div", { class: "stack" }, game && tableRules(session, game.info), fairDeal(session)),
        ),
      seat !== null && waysOut(session, close),
    ];
  });
}

/** @param {string} key @param {boolean} usual @param {string} label @param {string} [help] */
const preference = (key, usual, label, help) =>
  toggle(label, preferences.get(key, usual), (on) => preferences.set(key, on), help);

/** @param {Session} session @param {number} seat */
const inPlay = (session, seat) => [
  toggle(
    t("A stand-in plays for me"),
    Boolean(session.table.seats[seat].stand_in),
    (on) => session.request("PUT", "/stand-in", { on }),
    t("Until you take your seat back."),
  ),
  !session.table.stop &&
    toggle(
      tc("setting", "Pause"),
      session.table.paused,
      (on) => session.request("PUT", "/pause", { on }),
      t("Stops clocks and bots for everybody. Nobody is told who paused."),
    ),
];

/** @param {Session} session @param {() => void} close */
function aboutTheStory(session, close) {
  const { id, status, stop, commitment } = session.table;
  const stopping = () => {
    close();
    askToStop(session);
  };
  if (status === "playing")
    // Translators: a button: ask that the story leave a subject alone.
    return session.seat !== null && !stop && button(t("Drop a subject"), stopping);
  return commitment !== null && link(t("Watch the replay"), `/replay/${id}`);
}

/** @param {Session} session */
const wayBackIn = ({ table }) =>
  table.status === "playing" &&
  table.code &&
  h(
    "small",
    {},
    t("The code {code} still finds this table.", { code: table.code.replace(/^.../, "$&-") }),
  );

/** @param {Session} session */
const fairDeal = ({ table }) =>
  h(
    "small",
    { class: "fingerprint" },
    t(
      "The deal was fixed at the start. Its fingerprint, which the replay's export can be checked against, is {fingerprint}.",
      { fingerprint: table.commitment },
    ),
  );

/** @param {Session} session @param {() => void} close */
function waysOut(session, close) {
  const playing = session.table.status === "playing";
  const leave = async () => {
    await session.request("DELETE", "/seats/me");
    go("/");
  };
  const abandon = () => session.request("POST", "/votes", { motion: "abandon" }).then(close);
  const leaving = playing
    ? t("A stand-in plays your seat. You can come back to it.")
    : t("You give up your place at this table, and in its rematches.");
  const ending = t(
    "If most players agree, counting those who are away, the game ends with no winner, and its replay shows every secret.",
  );
  return h(
    "div",
    { class: "row" },
    playing &&
      button(
        t("Vote to abandon"),
        () => confirmFirst(t("Vote to abandon"), ending, abandon, t("Vote to abandon?")),
        {
          class: "danger",
        },
      ),
    button(
      t("Leave the table"),
      () => confirmFirst(t("Leave the table"), leaving, leave, t("Leave the table?")),
      {
        class: "danger",
      },
    ),
  );
}
