/** Dropping a subject, which stops play for everybody. @import { Session } from "../table/session.js" */

import { button, dialog } from "../core/controls.js";
import { h } from "../core/dom.js";
import { thisTab } from "../core/storage.js";
import { t } from "../core/words.js";

export const HAND =
  "M8 13V5.5a1.5 1.5 0 0 1 3 0V11M11 11V4a1.5 1.5 0 0 1 3 0v7M14 11V5.5a1.5 1.5 0 0 1 3 0V12M17 12V8.5a1.5 1.5 0 0 1 3 0V15a6.5 6.5 0 0 1-11.7 4L4.3 13.5a1.5 1.5 0 0 1 2.3-1.9L8 13";

/** @param {Session} session */
export function askToStop(session) {
  dialog(t("Drop a subject?"), (close) => {
    const stop = () => session.request("POST", "/stop").then(close);
    return [
      h(
        "p",
        {},
        t(
          "Play stops for everybody, and the story steers away from what was just told. Nobody is told who asked, and nobody needs a reason.",
        ),
      ),
      h(
        "p",
        { class: "muted" },
        t("To strike one line, tap it in the story. That is anonymous too."),
      ),
      h(
        "div",
        { class: "row end" },
        button(t("Cancel"), close),
        button(t("Stop play"), stop, { class: "primary" }),
      ),
    ];
  });
}

/** What the table is told during a stop, and a player's button. @param {Session} session */
export function stopNotice(session) {
  const { id, seat, skew, table } = session;
  if (!table.stop) return null;
  const { ready, needed, one_is_enough_at: late } = table.stop;
  const asked = t("Somebody has asked to drop the subject.");
  if (seat === null) return { text: asked };
  const alone = needed === 1 || Date.parse(late) <= Date.now() + skew;
  const waiting = !alone && thisTab.get(`ready:${id}`, "") === late;
  const goOn = async () => {
    await session.request("POST", "/go-on");
    thisTab.set(`ready:${id}`, late);
  };
  const next =
    ready && !alone
      ? t("Ready to go on: {ready} of the {needed} needed.", { ready, needed })
      : t("Tap a line to strike it, or steer the story elsewhere.");
  return {
    text: `${asked} ${next}`,
    action: button(alone ? t("Go on") : t("I'm ready"), goOn, { "aria-pressed": waiting }),
  };
}
