/** Opening a table. Its other rules are set in the waiting room, where everybody can read them. */

import { api, Refusal } from "../core/api.js";
import { dialog, field, form, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { introduce, nameField } from "../core/site.js";

/** @param {import("../core/types.js").GameInfo} info @param {boolean} known */
export function showNewTable(info, known) {
  /** A pack's faults can be many, so they stay on the sheet. */
  let faults = "";
  const create = async (/** @type {{ name?: string, seed: string, pack: File }} */ values) => {
    await introduce(values);
    faults = "";
    try {
      const pack = values.pack.name ? await api("POST", "/packs", values.pack) : null;
      const table = await api("POST", "/tables", {
        game: info.id,
        pack: pack?.id,
        seed: values.seed || undefined,
      });
      location.assign(`/t/${table.id}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults = error.message;
    }
  };
  const house = h(
    "a",
    { href: `/api/v1/games/${info.id}/pack`, download: `${info.id}.toml` },
    "Download the house pack",
  );
  dialog(info.title, () =>
    form(
      create,
      { class: "stack" },
      h("p", {}, info.blurb, " You get a link to send to friends, and bots can fill any seat."),
      !known && nameField(),
      h(
        "details",
        {},
        h("summary", {}, "Your own cards, or a chosen deal"),
        h(
          "div",
          { class: "stack" },
          field("Pack file", h("input", { type: "file", name: "pack" }), [
            house,
            ", edit it in any text editor, and choose it here.",
          ]),
          field(
            "Seed",
            h("input", { name: "seed", maxlength: 200, autocomplete: "off" }),
            "The same seed gives the same deal. Everybody is shown it.",
          ),
        ),
      ),
      faults && h("p", { class: "faults", role: "alert" }, faults),
      submitButton("Open a table"),
    ),
  );
}
