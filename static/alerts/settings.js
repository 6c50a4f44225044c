/** Where a player turns alerts on, and chooses among them. */

import { button, toast, toggle } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { preferences } from "../core/storage.js";
import { t } from "../core/words.js";
import * as device from "./device.js";
import { installButton, mustInstallFirst, showHowToInstall } from "./install.js";

/** @type {[device.Kind, string][]} */
const KINDS = [
  ["move", t("It is my move")],
  ["whisper", t("Somebody whispers to me")],
  ["vote", t("A vote needs me")],
  ["table", t("My group opens a table")],
  ["result", t("My game ends")],
];

/** @type {Record<string, string>} */
const TRIAL_ENDS = {
  sent: t("Sent. It should appear in a moment."),
  refused: t("The push service refused it. Tell whoever runs this server."),
};

const turnOn = () => (mustInstallFirst() ? showHowToInstall() : device.turnOn());

function reach() {
  if (device.isSubscribed()) return t("On this device, even while the site is closed.");
  if (device.isOn()) return t("Only while a table's tab is open in the background.");
  return mustInstallFirst() ? t("This needs the app on your Home Screen.") : t("On this device.");
}

/** @param {string} label */
export const alertsSwitch = (label) =>
  toggle(label, device.isOn(), (on) => (on ? turnOn() : device.turnOff()), reach());

async function tryIt() {
  const outcome = await device.sendTrial();
  const waiting = t("The push service is not answering. The server will keep trying.");
  toast(TRIAL_ENDS[outcome ?? ""] ?? waiting, outcome === "sent" ? "news" : "trouble");
}

export function alertsPanel() {
  const subscribed = device.isSubscribed();
  const choice = (/** @type {[device.Kind, string]} */ [kind, label]) =>
    toggle(label, device.kinds().includes(kind), (on) => device.choose(kind, on));
  const actions = [subscribed && button(t("Send a test alert"), tryIt), installButton()];
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Alerts")),
    alertsSwitch(t("Call me back to my tables")),
    subscribed && h("div", { role: "group", "aria-label": t("Kinds of alert") }, KINDS.map(choice)),
    actions.some(Boolean) && h("div", { class: "row" }, actions),
  );
}

/** Whether the server sends alerts, once it has been asked. @type {boolean | undefined} */
let possible;

async function askServer() {
  possible = false;
  possible = Boolean(await device.serverKey().catch(() => null));
  redraw();
}

/** A slow game dies without alerts, so its players are asked while they wait, until they answer.
 * @param {import("../table/session.js").Session} session */
export function invitationToAlerts({ table, seat, chooser }) {
  const waiting = ["open", "playing"].includes(table.status) && !chooser.awaited.length;
  if (table.pace !== "slow" || seat === null || !waiting || !isUndecided()) return null;
  if (possible === undefined) askServer();
  return (
    possible &&
    h(
      "div",
      { key: "alerts", class: "banner about-alerts" },
      h("p", {}, t("Want an alert on your move?")),
      button(t("Yes"), turnOn, { class: "primary", "aria-label": t("Yes, alert me") }),
      button(t("No"), () => preferences.set("notify", false), { "aria-label": t("No alerts") }),
    )
  );
}

const isUndecided = () =>
  preferences.get("notify", null) === null &&
  (mustInstallFirst() || (device.canNotify() && Notification.permission !== "denied"));
