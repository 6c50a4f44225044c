/**
 * The cards for a new table: the house's, a pack that was uploaded before, or a file.
 * @import { GameInfo } from "../core/types.js"
 * @typedef {{ id: string, game: string, name: string }} Pack
 */

import { address } from "../core/address.js";
import { api, Refusal } from "../core/api.js";
import { field, select } from "../core/controls.js";
import { h, redraw } from "../core/dom.js";
import { preferences } from "../core/storage.js";
import { rich, t } from "../core/words.js";

const [HOUSE, FILE] = ["house", "file"];

export class PackChoice {
  /** @type {Pack[]} */
  mine = [];
  /** `HOUSE`, `FILE` or a pack's id. */
  #chosen = HOUSE;
  /** @type {HTMLInputElement | undefined} */
  #input;

  /** @param {GameInfo} info */
  constructor(info) {
    this.info = info;
  }

  async load() {
    /** @type {{ packs: Pack[] }} */
    const { packs } = await api("GET", "/packs");
    this.mine = packs.filter(({ game }) => game === this.info.id);
  }

  /** The chosen pack, uploaded if need be. @returns {Promise<{ id?: string, warnings?: string[] }>} */
  async settle() {
    if (this.#chosen !== FILE) return this.#chosen === HOUSE ? {} : { id: this.#chosen };
    const pack = await api("POST", "/packs", await this.#read());
    if (pack.game !== this.info.id) return { id: pack.id }; // The server will say whose it is.
    preferences.set(`pack ${pack.game}`, pack.id);
    await this.load();
    this.#choose(pack.id);
    return pack;
  }

  /** A browser will not read a file that was saved again after it was chosen. */
  async #read() {
    const file = this.#input?.files?.[0];
    if (!file) throw new Refusal("no_file", t("Choose the pack's file, or other cards."));
    try {
      return new Blob([await file.arrayBuffer()]);
    } catch {
      this.#forgetFile();
      throw new Refusal(
        "no_file",
        t("{file} has changed or moved. Choose it again.", { file: file.name }),
      );
    }
  }

  /** @param {string} choice */
  #choose(choice) {
    this.#chosen = choice;
    if (choice !== FILE) this.#forgetFile();
  }

  #forgetFile() {
    if (this.#input) this.#input.value = "";
  }

  /** Each edit of a file is a pack of its own, often under the same name. @param {Pack} pack */
  #label({ id, game, name }) {
    if (this.mine.filter((other) => other.name === name).length === 1)
      return t("Yours: {pack}", { pack: name });
    const latest = id === preferences.get(`pack ${game}`, "");
    return latest
      ? t("Yours: {pack} (latest)", { pack: name })
      : t("Yours: {pack} ({id})", { pack: name, id: id.slice(0, 4) });
  }

  draw() {
    const { id } = this.info;
    /** @type {[string, string][]} */
    const mine = this.mine.map((pack) => [pack.id, this.#label(pack)]);
    const onchange = (/** @type {any} */ { target }) => {
      this.#input = target;
      this.#choose(FILE);
      redraw();
    };
    const house = { href: address(`/api/v1/games/${id}/pack`), download: `${id}.toml` };
    return [
      field(
        t("Cards"),
        select(
          [[HOUSE, t("The house pack")], ...mine, [FILE, t("A file")]],
          this.#chosen,
          (choice) => this.#choose(choice),
        ),
      ),
      field(
        t("Pack file"),
        h("input", { type: "file", onchange }),
        // Translators: {download} is a link that reads “Download the house pack”.
        rich("{download}, edit it in any text editor, and choose it here.", {
          download: h("a", house, t("Download the house pack")),
        }),
      ),
    ];
  }
}
