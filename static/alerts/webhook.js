/** A group's Discord or Slack channel, as its owner sets it up. */

import { api } from "../core/api.js";
import { button, dialog, field, form, submitButton, toggle } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/words.js";

/** @typedef {{ service: "discord" | "slack", kinds: string[], outcome: string | null }} Webhook */

const REFRESH_MS = 1500;
const SERVICES = { discord: t("Connected to Discord"), slack: t("Connected to Slack") };
const KINDS = [
  ["table", t("A table is open")],
  ["move", t("Whose move it is")],
  ["result", t("Who won")],
];
/** @type {Record<string, string>} */
const OUTCOMES = {
  sent: t("The last post arrived."),
  busy: t("The service is busy. The server will try again."),
  unreachable: t("The server cannot reach the service. It will try again."),
  unanswered: t("The service did not answer, so the last post may not have arrived."),
  refused: t("The service refused the last post. Make a webhook for an ordinary text channel."),
  gone: t("That webhook no longer works, so nothing is posted. Make a new one."),
};

/** @param {string} groupId */
export async function showWebhook(groupId) {
  const path = `/groups/${groupId}/webhook`;
  /** @type {{ available: boolean, webhook: Webhook | null }} */
  let info = await api("GET", path);

  const connect = async (/** @type {{ url: string }} */ { url }) => {
    info = await api("PUT", path, { url });
    followGreeting();
  };
  async function followGreeting() {
    for (let tries = 0; tries < 20 && info.webhook?.outcome === null; tries++) {
      await new Promise((resume) => setTimeout(resume, REFRESH_MS));
      const [before, latest] = [info, await api("GET", path).catch(() => null)];
      if (latest && info === before) info = latest;
      redraw();
    }
  }
  const choose = async (/** @type {string[]} */ kinds) => {
    const { webhook } = await api("PATCH", path, { kinds });
    if (info.webhook) info = { ...info, webhook }; // Unless it was disconnected meanwhile.
  };
  const disconnect = async () => {
    await api("DELETE", path);
    info = { ...info, webhook: null };
  };

  followGreeting();
  dialog(t("Discord or Slack"), () => {
    const { available, webhook } = info;
    if (webhook && webhook.outcome !== "gone" && available)
      return connected(webhook, choose, disconnect);
    return [
      available && webhook && h("p", { role: "status" }, OUTCOMES.gone),
      available
        ? addressForm(connect)
        : h("p", {}, t("This server calls no other site. Whoever runs it can change that.")),
      webhook && button(t("Disconnect"), disconnect, { class: "danger" }),
    ];
  });
}

/** @param {Webhook} webhook @param {(kinds: string[]) => unknown} choose @param {() => unknown} disconnect */
const connected = ({ service, kinds, outcome }, choose, disconnect) => [
  h("h3", {}, SERVICES[service]),
  h("p", { role: "status" }, outcome ? OUTCOMES[outcome] : t("Posting a greeting…")),
  h(
    "div",
    { role: "group", "aria-label": t("What is posted") },
    KINDS.map(([kind, label]) =>
      toggle(label, kinds.includes(kind), (on) =>
        choose(on ? [...kinds, kind] : kinds.filter((other) => other !== kind)),
      ),
    ),
  ),
  button(t("Disconnect"), disconnect, { class: "danger" }),
];

/** @param {(values: any) => unknown} connect */
const addressForm = (connect) =>
  form(
    connect,
    { class: "stack" },
    h("p", {}, t("Tell your channel when a table is open, whose move it is, and who won.")),
    field(
      t("The webhook's address"),
      h("input", { name: "url", type: "url", required: true, autocomplete: "off" }),
      t("Everybody in the channel gets the links to the group's tables."),
    ),
    submitButton(t("Connect")),
    h(
      "details",
      {},
      h("summary", {}, t("Where do I find it?")),
      h(
        "div",
        { class: "stack" },
        h("p", {}, t("In Discord, edit the channel, open Integrations, and make a webhook.")),
        h(
          "p",
          {},
          t("In Slack, make an app, turn on Incoming Webhooks, and add one to the channel."),
        ),
      ),
    ),
  );
