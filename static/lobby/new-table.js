/** Opening a table. Its other rules are set in the waiting room, where everybody can read them. */

import { go } from "../core/address.js";
import { api, Refusal } from "../core/api.js";
import { dialog, field, form, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { introduce, nameField } from "../core/site.js";
import { t } from "../core/words.js";
import { paceField } from "../slow/pace.js";
import { PackChoice } from "./pack-choice.js";

const GO_ON = t("If that reads right, press “Open a table” again.");

/** @param {import("../core/types.js").GameInfo} info @param {boolean} known */
export async function showNewTable(info, known) {
  const cards = new PackChoice(info);
  if (known) await cards.load();
  const hasPacks = cards.mine.length > 0;
  /** A pack's faults can be many, so they stay on the sheet. */
  let faults = "";
  /** @type {import("../core/types.js").Table["pace"]} */
  let pace = "live";
  const setPace = (/** @type {typeof pace} */ chosen) => {
    pace = chosen;
  };
  const create = async (/** @type {{ name?: string, seed: string }} */ values) => {
    faults = "";
    try {
      await introduce(values);
      const pack = await cards.settle();
      if (pack.warnings) {
        faults = [...pack.warnings, GO_ON].join("\n");
        return;
      }
      const table = await api("POST", "/tables", {
        game: info.id,
        pack: pack.id,
        pace,
        seed: values.seed || undefined,
      });
      go(`/t/${table.id}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults = error.message;
    }
  };
  dialog(info.title, () =>
    form(
      create,
      { class: "stack" },
      h(
        "p",
        {},
        info.blurb,
        " ",
        t("You get a link to send to friends, and bots can fill any seat."),
      ),
      !known && nameField(),
      paceField(pace, setPace),
      hasPacks && cards.draw(),
      h(
        "details",
        {},
        h("summary", {}, hasPacks ? t("A chosen deal") : t("Your own cards, or a chosen deal")),
        h(
          "div",
          { class: "stack" },
          !hasPacks && cards.draw(),
          field(
            // Translators: any text, from which the shuffle is worked out.
            t("Seed"),
            h("input", { name: "seed", maxlength: 200, autocomplete: "off" }),
            t("The same seed gives the same deal. Everybody is shown it."),
          ),
        ),
      ),
      faults && h("p", { class: "faults", role: "alert" }, faults),
      submitButton(t("Open a table")),
    ),
  );
}
