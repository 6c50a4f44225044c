/**
 * What a player is writing into a table's story. It is kept on the device until the server has it.
 * @typedef {{ id: string, text: string, closing?: boolean }} Draft
 */

import { api, Refusal } from "../core/api.js";
import { preferences, UNSENT } from "../core/storage.js";
import { t } from "../core/words.js";

export const LONGEST_PASSAGE = 1000;

/** @param {string} text */
export const excessOf = (text) => [...text.trim()].length - LONGEST_PASSAGE;

const passageId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (n) => (n % 16).toString(16)).join("");

export class Desk {
  /** The line whose tools are out. @type {string | null} */
  picked = null;
  /** The unsent text that the player has chosen to keep for later. */
  keptBack = "";
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /** @param {string} tableId @param {() => unknown} [changed] Awaited after each change to the story. */
  constructor(tableId, changed = () => {}) {
    this.tableId = tableId;
    this.changed = changed;
  }

  /** The new passage. Its id lets it be sent again after an answer is lost. @returns {Draft} */
  get draft() {
    return preferences.get(`${UNSENT}${this.tableId}`, { id: passageId(), text: "" });
  }

  set draft(draft) {
    const empty = !draft.text && !draft.closing;
    preferences.set(`${UNSENT}${this.tableId}`, empty ? null : draft);
  }

  /** The passage that is being edited. @returns {Draft | null} */
  get edit() {
    return preferences.get(`${UNSENT}${this.tableId}:edit`, null);
  }

  set edit(edit) {
    preferences.set(`${UNSENT}${this.tableId}:edit`, edit);
  }

  /** One at a time, so that a move can wait for a passage that is already on its way. */
  send() {
    const sending = this.#sending.then(() => this.#sendDraft());
    this.#sending = sending.catch(() => {});
    return sending;
  }

  async #sendDraft() {
    const sent = this.draft;
    if (!sent.text.trim()) return;
    await this.#write(sent).catch((error) => {
      if (error.code === "struck") this.draft = { ...this.draft, id: passageId() };
      throw error;
    });
    // The player may have typed on meanwhile.
    const { text } = this.draft;
    const rest = text.startsWith(sent.text) ? text.slice(sent.text.length).trimStart() : text;
    this.draft = { id: passageId(), text: rest };
  }

  async save() {
    if (!this.edit) return;
    if (!this.edit.text.trim())
      throw new Refusal("invalid_request", t("To take a passage out, cancel and then strike it."));
    await this.#write(this.edit);
    this.edit = null;
  }

  /** @param {Draft} draft */
  async #write({ id, text, closing = false }) {
    if (excessOf(text) > 0)
      throw new Refusal("invalid_request", t("That is too long for one passage. Make two of it."));
    await api("PUT", `/tables/${this.tableId}/story/${id}`, { text: text.trim(), closing });
    await this.changed();
  }

  /** @param {string} id Of a passage, or of one of the house's lines. */
  async strike(id) {
    await api("DELETE", `/tables/${this.tableId}/story/${id}`);
    this.picked = null;
    await this.changed();
  }
}
