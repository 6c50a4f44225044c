/** `/me`: a guest's games, name and devices. @import { GameInfo, Guest, Replay } from "../core/types.js" */

import { alertsPanel } from "../alerts/settings.js";
import { address, go, here, showAddress } from "../core/address.js";
import { anyGuest, api, listGames, signIn } from "../core/api.js";
import { button, confirmFirst, field, form, submitButton, toast } from "../core/controls.js";
import { h, loadStyles, mount } from "../core/dom.js";
import { titleOf } from "../core/game.js";
import { languagePicker } from "../core/language.js";
import { emblem, nameField, notice, topBar } from "../core/site.js";
import { preferences, thisTab, UNSENT } from "../core/storage.js";
import { dayOf, listed } from "../core/text.js";
import { rich, t, tn } from "../core/words.js";
import { showRecovery, showTransfer } from "./devices.js";

export async function open() {
  const scanned = location.hash.slice(1);
  // A scanned code must not stay in the address bar, from where it could be pasted.
  showAddress(here() + location.search);
  addEventListener("hashchange", () => location.reload());
  const [guest, games] = await Promise.all([
    anyGuest(),
    listGames(),
    loadStyles("lobby/lobby.css"),
  ]);
  if (scanned) return mount(() => arrival(guest, scanned));
  const replays = guest ? await myReplays() : [];
  mount(() => [
    topBar(h("bdi", {}, guest?.name || t("Welcome back"))),
    h(
      "main",
      { class: "narrow stack" },
      languagePicker(),
      guest && [record(replays, games), alertsPanel(), devices()],
      redemption(guest),
      guest && privacy(),
    ),
  ]);
}

/** @returns {Promise<Replay[]>} */
async function myReplays() {
  const replays = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await api("GET", `/replays?player=me&limit=100&cursor=${cursor}`);
    replays.push(...page.replays);
    cursor = page.next;
  }
  return replays;
}

/** @param {string} code */
async function redeem(code) {
  const session = await signIn("/sessions", { code });
  const query = new URLSearchParams(location.search);
  const [table, group] = [session.table ?? query.get("table"), query.get("group")];
  if (table) go(`/t/${encodeURIComponent(table)}`);
  else go(group ? `/g/${encodeURIComponent(group)}` : "/");
}

/** @param {Guest | null} guest */
const replacing = (guest) =>
  guest?.name &&
  h("small", {}, rich("This device then stops being {name}.", { name: h("bdi", {}, guest.name) }));

/** @param {Guest | null} guest @param {string} code */
const arrival = (guest, code) =>
  notice(
    t("Carry on here?"),
    h("p", {}, t("This device will get the seats and history of the one whose code you scanned.")),
    replacing(guest),
    button(t("Carry on here"), () => redeem(code), { class: "primary" }),
  );

/** @param {Replay[]} replays @param {GameInfo[]} games */
function record(replays, games) {
  const won = (/** @type {Replay} */ { result, seat }) =>
    seat !== null && Boolean(result?.winners.includes(seat));
  const betrayals = (/** @type {Replay} */ replay) => replay.betrayals ?? 0;
  const counted = replays.filter((replay) => replay.result && !replay.preset_seed);
  const totals = [
    [t("Games"), counted.length],
    [t("Wins"), counted.filter(won).length],
    [t("Betrayals"), counted.reduce((sum, replay) => sum + betrayals(replay), 0)],
  ];
  const row = (/** @type {Replay} */ replay) => {
    const others = replay.players
      .filter((_, seat) => seat !== replay.seat)
      .map(({ name }) => `\u2068${name}\u2069`);
    const info = games.find(({ id }) => id === replay.game);
    const notes = [
      dayOf(replay.ended_at),
      // Translators: this and the next three are notes under a past game, with dots between them.
      t("with {players}", { players: listed(others) }),
      betrayals(replay) &&
        tn("{count} betrayal", "{count} betrayals", { count: betrayals(replay) }),
      replay.preset_seed && t("chosen seed, not counted"),
      !info && t("game removed"),
    ];
    return h(
      "li",
      {},
      h(
        "a",
        { class: "table-link", href: address(`/replay/${replay.id}`) },
        emblem(replay.game),
        h(
          "span",
          { class: "grow" },
          h("strong", {}, titleOf(info, replay.game)),
          h("small", {}, notes.filter(Boolean).join(" · ")),
        ),
        // Translators: a badge on a game that the reader won.
        won(replay)
          ? h("span", { class: "badge" }, t("Won"))
          : h("small", { class: "outcome" }, outcomeOf(replay)),
      ),
    );
  };
  return h(
    "section",
    { class: "stack" },
    h(
      "dl",
      { class: "totals" },
      totals.map(([label, count]) =>
        h("div", { class: "panel" }, h("dt", {}, label), h("dd", {}, count)),
      ),
    ),
    replays.length
      ? h("ul", { class: "tables" }, replays.map(row))
      : h(
          "p",
          { class: "muted" },
          t("Games that you finish are listed here, each with its replay."),
        ),
  );
}

/** @param {Replay} replay */
function outcomeOf({ result, players }) {
  if (!result) return t("Abandoned");
  const names = listed(result.winners.map((seat) => `\u2068${players[seat].name}\u2069`));
  return names
    ? tn("{players} won", "{players} won", { players: names, count: result.winners.length })
    : t("Nobody won");
}

function devices() {
  const replace = t("Any recovery code that you saved before will stop working.");
  const alone = t(
    "Only this device stays yours. Your transfer and recovery codes stop working too, so make a new one.",
  );
  const signOut = async () => {
    await api("DELETE", "/guests/me/sessions");
    // After the confirmation has closed, which would take the toast with it.
    setTimeout(() => toast(t("Every other device is signed out.")));
  };
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Other devices")),
    h(
      "p",
      {},
      t(
        "There is no account: only this browser knows who you are. A recovery code keeps your games safe if you lose it.",
      ),
    ),
    h(
      "div",
      { class: "row" },
      button(t("Move to another device"), () => showTransfer()),
      button(t("Make a recovery code"), () =>
        confirmFirst(t("Make a new code"), replace, showRecovery, t("Make a new code?")),
      ),
      button(t("Sign out other devices"), () =>
        confirmFirst(t("Sign them out"), alone, signOut, t("Sign them out?")),
      ),
    ),
  );
}

/** @param {Guest | null} guest */
const redemption = (guest) =>
  form(
    ({ code }) => redeem(code),
    { class: "panel stack" },
    h("h2", {}, t("Have a code?")),
    field(
      t("Transfer or recovery code"),
      h("input", {
        name: "code",
        required: true,
        autocomplete: "off",
        autocapitalize: "characters",
      }),
      t("On your other device, a table's menu has “Move to another device”."),
    ),
    replacing(guest),
    submitButton(t("Bring my games here")),
  );

function privacy() {
  const rename = async (/** @type {{ name: string }} */ values) => {
    await api("PATCH", "/guests/me", values);
    toast(t("Saved, for your groups and the tables that you join from now on."));
    await open();
  };
  const erase = async () => {
    await api("DELETE", "/guests/me");
    for (const storage of [preferences, thisTab]) storage.forgetAll(UNSENT);
    go("/");
  };
  const warning = t(
    "Your name and all that you wrote go from every table, for good, and you lose your seats, your groups and your history.",
  );
  return form(
    rename,
    { class: "panel stack" },
    h("h2", {}, t("Name and privacy")),
    nameField(),
    h(
      "div",
      { class: "row" },
      submitButton(t("Change my name"), ""),
      button(t("Erase me"), () => confirmFirst(t("Erase me"), warning, erase, t("Erase me?")), {
        class: "danger",
      }),
    ),
  );
}
