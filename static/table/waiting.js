/**
 * The table before the start: who is here, how to bring others, and the host's choices.
 * @import { Game } from "../core/game.js"
 * @import { Table } from "../core/types.js"
 * @import { Visitor } from "./door.js"
 * @import { Session } from "./session.js"
 */

import { address } from "../core/address.js";
import { button, copy, dialog, form, link, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { credit, describePack, showCards, showRules } from "../core/game.js";
import { languagePicker } from "../core/language.js";
import { cover, nameField } from "../core/site.js";
import { nameOf, withNames } from "../core/text.js";
import { rich, t, tc, tn } from "../core/words.js";
import { ANIMALS, face, PORTRAIT_NAMES } from "../kit/portrait.js";
import { PACE_HELP } from "../slow/pace.js";
import { voiceCall } from "./call.js";
import { arrive } from "./door.js";
import { groupRule } from "./group.js";
import { addBot, roster } from "./roster.js";
import { tableRules } from "./rules.js";

/** @param {Session} session @param {Game} game @param {Visitor} visitor */
export function waitingRoom(session, game, visitor) {
  const { table, seat } = session;
  const { info } = game;
  if (table.status !== "open")
    return h("p", { class: "panel" }, t("Everybody has left this table."));
  return h(
    "div",
    { class: "waiting-room" },
    h(
      "section",
      { class: "pitch" },
      cover(info),
      h(
        "div",
        { class: "stack" },
        h("p", {}, info.blurb),
        h(
          "div",
          { class: "row" },
          button(t("How to play"), () => showRules(game), { class: "quiet" }),
          button(t("Cards"), () => showCards(game), { class: "quiet" }),
          languagePicker(),
        ),
      ),
    ),
    seat === null ? joining(session, game, visitor) : invitation(session),
    seat !== null && lessons(session, game),
    h(
      "section",
      { class: "panel stack" },
      h(
        "h2",
        {},
        t("Players ({seated} of {min}–{max})", {
          seated: table.seats.length,
          min: info.min_players,
          max: info.max_players,
        }),
      ),
      roster(session),
      seat !== null &&
        button(
          [face(table.seats[seat].portrait, seat), t("Pick your portrait")],
          () => showPortraits(session),
          { class: "my-portrait" },
        ),
      session.isHost &&
        h(
          "div",
          { class: "row" },
          button(t("Add a bot"), () => addBot(session), {
            disabled: table.seats.length >= info.max_players,
          }),
          table.seats.length > 1 &&
            button(t("Shuffle seats"), () => session.request("PUT", "/order", {}), {
              class: "quiet",
            }),
        ),
    ),
    h(
      "section",
      { class: "panel stack settings" },
      h("h2", {}, t("Table rules")),
      h("p", {}, describePack(table.pack)),
      presetSeed(session),
      groupRule(session),
      tableRules(session, info),
    ),
    credit(info),
  );
}

/** @param {Session} session @param {Game} game */
function lessons({ id }, { info }) {
  const offer = (/** @type {string[]} */ [name, title], /** @type {number} */ place) =>
    link(title, `/learn/${info.id}/${name}?from=${id}`, { class: !place && "primary" });
  const offers = Object.entries(info.lessons).map(offer);
  return (
    offers.length > 0 &&
    h(
      "section",
      { class: "panel stack lessons" },
      h("h2", {}, t("Learn while you wait")),
      h(
        "p",
        {},
        t("A coach takes you through a few turns. We call you back when the game starts."),
      ),
      h("div", { class: "row" }, offers),
    )
  );
}

/** @param {Session} session */
export const presetSeed = ({ table }) =>
  table.preset_seed !== null &&
  !table.lesson &&
  h(
    "p",
    { class: "preset-seed" },
    rich(
      "The host chose the seed “{seed}”, so the deal can be known in advance. This game counts in no statistics.",
      { seed: h("bdi", {}, table.preset_seed) },
    ),
  );

/** @param {Session} session @param {Game} game @param {Visitor} visitor */
function joining(session, game, visitor) {
  const { table } = session;
  if (session.removed)
    return h("p", { class: "panel" }, t("The host removed you from this table."));
  const join = async (/** @type {{ name?: string }} */ values) => {
    await arrive(session, visitor, values);
    await session.request("POST", "/seats");
  };
  const full = table.seats.length >= game.info.max_players;
  const barred = table.locked
    ? t("The host has locked this table.")
    : full && t("Every seat is taken.");
  return form(
    join,
    { class: "panel stack" },
    h("h2", {}, rich("{host} invites you", { host: nameOf(table.seats, table.host) })),
    table.pace === "slow" && h("p", {}, PACE_HELP.slow),
    barred
      ? h("p", {}, barred, table.spectators && [" ", t("You can stay and watch.")])
      : [!visitor.guest && nameField(), submitButton(t("Take a seat"))],
    !visitor.guest &&
      link(t("I have played here on another device"), `/me?table=${table.id}`, { class: "quiet" }),
  );
}

/** @param {Session} session */
function showPortraits(session) {
  dialog(t("Pick your portrait"), (close) => {
    const { seat, table } = session;
    if (seat === null) return void close();
    const choice = (/** @type {string} */ portrait) => {
      const holder = table.seats.findIndex((one) => one.portrait === portrait && !one.bot);
      const pick = () => session.request("PUT", "/seats/me/portrait", { portrait }).then(close);
      return button([face(portrait, holder < 0 ? seat : holder), ANIMALS[portrait]], pick, {
        "aria-pressed": holder === seat,
        disabled: holder >= 0 && holder !== seat,
      });
    };
    return h("div", { class: "portraits" }, PORTRAIT_NAMES.map(choice));
  });
}

/** @param {Table} table */
export const qrCode = ({ id }) =>
  h("img", {
    class: "qr",
    src: address(`/api/v1/tables/${id}/qr`),
    alt: t("QR code of the invite link"),
  });

/** @param {Table} table */
export const spokenCode = ({ code }) =>
  h("span", { class: "code", translate: "no" }, code?.replace(/^.../, "$&-"));

/** @param {Table} table */
export function showTvLink({ url }) {
  dialog(t("Show it on a TV"), () => [
    h(
      "p",
      {},
      t(
        "Open this on a big screen, or open it here and cast the tab. It shows the invitation, and then the table for the whole room. It is sent nobody's secrets.",
      ),
    ),
    h(
      "div",
      { class: "row" },
      link(t("Open the TV page"), `${url}/tv`, { class: "primary", target: "_blank" }),
      button(t("Copy its link"), () => copy(`${url}/tv`)),
    ),
  ]);
}

/** @param {Session} session */
function invitation(session) {
  const { table } = session;
  const share = () => navigator.share({ url: table.url }).catch(() => {});
  const local = /^https?:\/\/(localhost|127\.|\[::1\])/.test(table.url);
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Invite friends")),
    h(
      "div",
      { class: "invitation" },
      qrCode(table),
      h(
        "div",
        { class: "stack" },
        button(t("Copy the link"), () => copy(table.url), { class: "primary" }),
        "share" in navigator && button(tc("button", "Share"), share),
        h("p", {}, h("small", {}, t("Or read out the code")), h("br"), spokenCode(table)),
      ),
    ),
    button(t("Show it on a TV"), () => showTvLink(table), { class: "quiet" }),
    table.pace === "slow" &&
      h("small", {}, t("Nobody needs to stay. Your seat is kept, and the lobby shows your move.")),
    voiceCall(session),
    local &&
      h(
        "small",
        {},
        t("This link works on this computer only. For phones, start the server with --lan."),
      ),
  );
}

/** @param {Session} session @param {number} count How many more the game needs. */
function waitingLine({ table, isHost }, count) {
  // Translators: the game starts by itself when this many are seated.
  if (table.starts_with) return t("Starts with {count} players", { count: table.starts_with });
  if (count > 0 && isHost)
    return tn(
      "Waiting for {count} more player or bots",
      "Waiting for {count} more players or bots",
      { count },
    );
  if (count > 0)
    return tn("Waiting for {count} more player", "Waiting for {count} more players", { count });
  if (!isHost) return t("Waiting for {host} to start", { host: `{seat:${table.host}}` });
  return table.pace === "slow"
    ? t("Start when everybody has a seat")
    : t("Start when everybody is here");
}

/** @param {Session} session @param {Game} game */
export function waitingDock(session, game) {
  const { table, isHost } = session;
  if (table.status !== "open") return link(t("Go to the lobby"), "/");
  const short = game.info.min_players - table.seats.length;
  const line = waitingLine(session, short);
  return h(
    "div",
    { class: "status-row" },
    h("p", { class: "status", role: "status" }, withNames(table.seats, line)),
    isHost && short > 0 && button(t("Add a bot"), () => addBot(session)),
    isHost &&
      button(tc("button", "Start"), () => session.request("POST", "/start"), {
        class: "primary confirm",
        disabled: short > 0,
      }),
  );
}
