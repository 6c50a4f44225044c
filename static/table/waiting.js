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
import { cover, nameField } from "../core/site.js";
import { plural, spoken, withNames } from "../core/text.js";
import { face, PORTRAIT_NAMES } from "../kit/portrait.js";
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
  if (table.status !== "open") return h("p", { class: "panel" }, "Everybody has left this table.");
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
          button("How to play", () => showRules(game), { class: "quiet" }),
          button("Cards", () => showCards(game), { class: "quiet" }),
        ),
      ),
    ),
    seat === null ? joining(session, game, visitor) : invitation(session),
    seat !== null && lessons(session, game),
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, `Players (${table.seats.length} of ${info.min_players}–${info.max_players})`),
      roster(session),
      seat !== null &&
        button(
          [face(table.seats[seat].portrait, seat), "Pick your portrait"],
          () => showPortraits(session),
          { class: "my-portrait" },
        ),
      session.isHost &&
        h(
          "div",
          { class: "row" },
          button("Add a bot", () => addBot(session), {
            disabled: table.seats.length >= info.max_players,
          }),
          table.seats.length > 1 &&
            button("Shuffle seats", () => session.request("PUT", "/order", {}), { class: "quiet" }),
        ),
    ),
    h(
      "section",
      { class: "panel stack settings" },
      h("h2", {}, "Table rules"),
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
      h("h2", {}, "Learn while you wait"),
      h("p", {}, "A coach takes you through a few turns. We call you back when the game starts."),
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
    "The host chose the seed “",
    h("bdi", {}, table.preset_seed),
    "”, so the deal can be known in advance. This game counts in no statistics.",
  );

/** @param {Session} session @param {Game} game @param {Visitor} visitor */
function joining(session, game, visitor) {
  const { table } = session;
  if (session.removed) return h("p", { class: "panel" }, "The host removed you from this table.");
  const join = async (/** @type {{ name?: string }} */ values) => {
    await arrive(session, visitor, values);
    await session.request("POST", "/seats");
  };
  const full = table.seats.length >= game.info.max_players;
  const barred = table.locked ? "The host has locked this table." : full && "Every seat is taken.";
  return form(
    join,
    { class: "panel stack" },
    h("h2", {}, withNames(table.seats, `{seat:${table.host}} invites you`)),
    table.pace === "slow" && h("p", {}, PACE_HELP.slow),
    barred
      ? h("p", {}, barred, table.spectators && " You can stay and watch.")
      : [!visitor.guest && nameField(), submitButton("Take a seat")],
    !visitor.guest &&
      link("I have played here on another device", `/me?table=${table.id}`, { class: "quiet" }),
  );
}

/** @param {Session} session */
function showPortraits(session) {
  dialog("Pick your portrait", (close) => {
    const { seat, table } = session;
    if (seat === null) return void close();
    const choice = (/** @type {string} */ portrait) => {
      const holder = table.seats.findIndex((one) => one.portrait === portrait && !one.bot);
      const pick = () => session.request("PUT", "/seats/me/portrait", { portrait }).then(close);
      return button([face(portrait, holder < 0 ? seat : holder), spoken(portrait)], pick, {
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
    alt: "QR code of the invite link",
  });

/** @param {Table} table */
export const spokenCode = ({ code }) => h("span", { class: "code" }, code?.replace(/^.../, "$&-"));

/** @param {Table} table */
export function showTvLink({ url }) {
  dialog("Show it on a TV", () => [
    h(
      "p",
      {},
      "Open this on a big screen, or open it here and cast the tab. It shows the invitation, and then the table for the whole room. It is sent nobody's secrets.",
    ),
    h(
      "div",
      { class: "row" },
      link("Open the TV page", `${url}/tv`, { class: "primary", target: "_blank" }),
      button("Copy its link", () => copy(`${url}/tv`)),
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
    h("h2", {}, "Invite friends"),
    h(
      "div",
      { class: "invitation" },
      qrCode(table),
      h(
        "div",
        { class: "stack" },
        button("Copy the link", () => copy(table.url), { class: "primary" }),
        "share" in navigator && button("Share", share),
        h("p", {}, h("small", {}, "Or read out the code"), h("br"), spokenCode(table)),
      ),
    ),
    button("Show it on a TV", () => showTvLink(table), { class: "quiet" }),
    table.pace === "slow" &&
      h("small", {}, "Nobody needs to stay. Your seat is kept, and the lobby shows your move."),
    voiceCall(session),
    local &&
      h(
        "small",
        {},
        "This link works on this computer only. For phones, start the server with --lan.",
      ),
  );
}

/** @param {Session} session @param {number} short How many more the game needs. */
function waitingLine({ table, isHost }, short) {
  if (table.starts_with) return `Starts with ${table.starts_with} players`;
  if (short > 0) return `Waiting for ${plural(short, "more player")}${isHost ? " or bots" : ""}`;
  if (!isHost) return `Waiting for {seat:${table.host}} to start`;
  return table.pace === "slow" ? "Start when everybody has a seat" : "Start when everybody is here";
}

/** @param {Session} session @param {Game} game */
export function waitingDock(session, game) {
  const { table, isHost } = session;
  if (table.status !== "open") return link("Go to the lobby", "/");
  const short = game.info.min_players - table.seats.length;
  const line = waitingLine(session, short);
  return h(
    "div",
    { class: "status-row" },
    h("p", { class: "status", role: "status" }, withNames(table.seats, line)),
    isHost && short > 0 && button("Add a bot", () => addBot(session)),
    isHost &&
      button("Start", () => session.request("POST", "/start"), {
        class: "primary confirm",
        disabled: short > 0,
      }),
  );
}
