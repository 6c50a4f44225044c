/** Codes that bring a guest to another device. */

import { spokenAddress } from "../core/address.js";
import { api } from "../core/api.js";
import { button, copy, dialog } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";

/** @param {string} [table] The table that the other device should open. */
export async function showTransfer(table) {
  const { code, qr } = await api("POST", "/guests/me/transfer", { table });
  dialog(t("Move to another device"), () => [
    h(
      "p",
      {},
      t(
        "Scan this with the other device. Or open {address} there, tap “Played before?” and type the code.",
        { address: spokenAddress() },
      ),
    ),
    h(
      "div",
      { class: "row" },
      h("img", { class: "qr", src: qr, alt: t("QR code of the transfer") }),
      h("p", { class: "code" }, code),
    ),
    h(
      "small",
      {},
      t("It works once, for five minutes. Whoever uses it plays as you, so show it to nobody."),
    ),
  ]);
}

export async function showRecovery() {
  const { code } = await api("POST", "/guests/me/recovery");
  dialog(t("Your recovery code"), () => [
    h(
      "p",
      {},
      t("Keep this somewhere safe. It brings back your tables and history on any device."),
    ),
    h("p", { class: "code" }, code),
    button(t("Copy"), () => copy(code), { class: "primary" }),
    h("small", {}, t("We cannot show it again. Any earlier recovery code no longer works.")),
  ]);
}
