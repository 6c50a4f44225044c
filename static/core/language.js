/** Choosing a language. A cookie keeps it, since the server words the page's shell and the rules. */

import { address } from "./address.js";
import { language } from "./catalog.js";
import { select } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { capital, t } from "./words.js";

const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18";
const LASTS_SECONDS = 400 * 86_400;

/** Each is named in its own words, for somebody who cannot read the page as it is. */
export function languagePicker() {
  /** @type {[string, string][]} */
  const choices = (document.documentElement.dataset.languages ?? "en")
    .split(" ")
    .map((code) => [
      code,
      capital(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code),
    ]);
  const props = { "aria-label": t("Language"), translate: "no" };
  return h(
    "span",
    { class: "row language" },
    icon(GLOBE),
    select(choices, language, choose, props),
  );
}

/** @param {string} code */
function choose(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `thieves_language=${code}; max-age=${LASTS_SECONDS}; path=${address("/")}; samesite=lax`;
  location.reload();
}
