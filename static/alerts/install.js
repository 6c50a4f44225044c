/** The site as an app on a home screen. Apple gives such an app cookies of its own. */

import { go, showAddress } from "../core/address.js";
import { api, signIn, whoami } from "../core/api.js";
import { button, dialog } from "../core/controls.js";
import { h, loadStyles, redraw } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { preferences } from "../core/storage.js";
import { t } from "../core/words.js";

const SHARE = "M12 15V3M8 7l4-4 4 4M8 10H5v11h14V10h-3";

/** Only Apple's browsers have this, and it is true in an installed app. @type {boolean | undefined} */
const standalone = /** @type {any} */ (navigator).standalone;

const isInstalled = () => standalone || matchMedia("(display-mode: standalone)").matches;

/** An iPhone or iPad offers notifications to an installed app, and to no tab. */
export const mustInstallFirst = () =>
  window.isSecureContext && standalone === false && !("Notification" in window);

/** The browser's offer to install, where it makes one. @type {any} */
let offer = null;
addEventListener("beforeinstallprompt", (event) => {
  offer = event;
  redraw();
});

export function installButton() {
  const accept = () => {
    offer.prompt();
    offer = null;
  };
  if (isInstalled()) return null;
  if (offer) return button(t("Install the app"), accept);
  return mustInstallFirst() && button(t("Add to the Home Screen"), showHowToInstall);
}

export async function showHowToInstall() {
  // Its address for starting the app signs the guest in, and there may have been none at first.
  const manifest = document.querySelector('link[rel="manifest"]');
  manifest?.replaceWith(manifest.cloneNode());
  await loadStyles("alerts/alerts.css");
  let code = "";
  const showCode = async () => {
    ({ code } = await api("POST", "/guests/me/transfer", {}));
  };
  dialog(t("Add to the Home Screen"), () => [
    h("p", {}, t("An iPhone or iPad gets alerts only from the app. Your games come with you.")),
    h(
      "ol",
      { class: "install-steps" },
      // Translators: “Share” and, below, “Add to Home Screen” are named as iOS names them.
      h("li", {}, h("span", {}, t("Tap Share in the browser's bar or menu.")), icon(SHARE)),
      h("li", {}, t("Choose “Add to Home Screen”.")),
      h("li", {}, t("Open the app, and turn alerts on there.")),
    ),
    code
      ? [
          h("p", { class: "code" }, code),
          h("small", {}, t("In the app, tap “Played before?” and type this within five minutes.")),
        ]
      : button(t("The app does not know me"), showCode),
  ]);
}

/** The app starts at an address with a code. A tab ignores that, so no link can sign anybody in.
 * @param {string} code */
export async function arrive(code) {
  showAddress("/");
  if (!isInstalled() || preferences.get("arrived with", "") === code) return;
  try {
    if (!(await whoami())) await signIn("/sessions", { code });
  } catch (error) {
    if (/** @type {any} */ (error).code !== "not_found") return; // The next start tries again.
    go("/me");
  }
  preferences.set("arrived with", code);
}
