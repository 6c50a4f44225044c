/** What surrounds every page. @import { Child } from "./dom.js" */

import { address } from "./address.js";
import { anyGuest, api, Refusal, signIn, unknownGuest } from "./api.js";
import { button, field, link } from "./controls.js";
import { asset, h } from "./dom.js";
import { t } from "./words.js";

/** A game that has no emblem, or is no longer installed, gets the site's own. @param {string} game */
export function emblem(game) {
  const onerror = (/** @type {any} */ { target }) => {
    target.onerror = null;
    target.src = asset("icon.svg");
  };
  return h("img", { class: "emblem", src: asset(`games/${game}/emblem.svg`), alt: "", onerror });
}

/** A game's box art, which has its title on it. Without any, the title is written out.
 * @param {{ id: string, title: string }} info */
export function cover({ id, title }) {
  const onerror = (/** @type {any} */ { target }) => target.classList.add("missing");
  return h(
    "span",
    { class: "box-art" },
    h("img", { src: asset(`games/${id}/cover.svg`), alt: "", onerror }),
    h("b", {}, title),
  );
}

/** @param {Child} title @param {...Child} actions */
export const topBar = (title, ...actions) =>
  h(
    "header",
    { class: "top-bar" },
    h(
      "a",
      { class: "home", href: address("/"), "aria-label": t("Lobby") },
      h("img", { src: asset("icon.svg"), alt: "" }),
    ),
    h("h1", {}, title),
    actions,
  );

/** @param {string} title @param {...Child} children */
export const notice = (title, ...children) => [
  topBar("Thieves' Table"),
  h("main", { class: "narrow stack" }, h("h2", {}, title), children),
];

/** @param {unknown} error */
export function failure(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const passing =
    !(error instanceof Refusal) || ["unavailable", "rate_limited"].includes(error.code);
  if (passing) setTimeout(() => whenServerAnswers(error instanceof Refusal), 3000);
  return notice(
    passing
      ? t("That did not load")
      : // Translators: the title of a page that the server refused.
        t("No way in"),
    h(
      "p",
      {},
      error instanceof Refusal ? error.message : t("Check your connection and try again."),
    ),
    h(
      "div",
      { class: "row" },
      passing && button(t("Try again"), () => location.reload()),
      link(t("Go to the lobby"), "/"),
    ),
  );
}

/** @param {boolean} wasAway A page that broke while the server was up would only break again. */
async function whenServerAnswers(wasAway) {
  const ready = await fetch(address("/readyz")).then(
    (response) => response.ok,
    () => false,
  );
  if (!ready) setTimeout(() => whenServerAnswers(true), 3000);
  else if (wasAway) location.reload();
}

export const nameField = () =>
  field(
    t("Your name"),
    h("input", {
      name: "name",
      required: true,
      maxlength: 32,
      autocomplete: "nickname",
      dir: "auto",
    }),
  );

/** Become a guest. If another tab or an earlier try already has, the name typed last counts.
 * @param {{ name?: string }} values */
export async function introduce({ name }) {
  const guest = await anyGuest();
  if (!guest && name === undefined) throw unknownGuest();
  if (!guest) return signIn("/guests", { name });
  return name && name !== guest.name ? api("PATCH", "/guests/me", { name }) : guest;
}
