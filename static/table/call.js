/** The link to the group's voice call, which the host pins. @import { Session } from "./session.js" */

import { Refusal } from "../core/api.js";
import { button, dialog, field, form, link, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ICONS, icon } from "../core/icons.js";
import { t } from "../core/words.js";

/** It says where it leads. @param {Session} session */
export const callLink = ({ call }) =>
  call &&
  link([icon(ICONS.call), t("Join the call"), h("small", {}, new URL(call).hostname)], call, {
    class: "call-link",
    target: "_blank",
    rel: "noopener noreferrer",
  });

/** The link, and the host's way to change it. @param {Session} session */
export const voiceCall = (session) => [
  callLink(session),
  session.isHost &&
    button(
      session.call ? t("Change the call") : t("Pin a voice call"),
      () => showPinning(session),
      {
        class: "quiet",
      },
    ),
];

/** @param {Session} session */
function showPinning(session) {
  dialog(t("Voice call"), (close) => {
    const pin = (/** @type {string | null} */ url) =>
      session.request("PUT", "/call", { url }).then(close, (refusal) => {
        if (refusal.code !== "invalid_request") throw refusal;
        throw new Refusal(
          refusal.code,
          t("That is not a web link. It should start with https://."),
        );
      });
    return form(
      ({ url }) => pin(url.trim()),
      { class: "stack" },
      field(
        t("Link to the call"),
        h("input", { name: "url", required: true, inputmode: "url", placeholder: "https://" }),
        t("Everybody who takes a seat sees it, in rematches too. Spectators do not."),
      ),
      h(
        "div",
        { class: "row end" },
        // Translators: a button: remove the link.
        session.call && button(t("Take it down"), () => pin(null)),
        submitButton(t("Pin it")),
      ),
    );
  });
}
