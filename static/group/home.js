/**
 * What a group's page knows, and keeps current.
 * @import { GameInfo } from "../core/types.js"
 * @import { Group, GroupSeat, Standings } from "./types.js"
 * @import { Person } from "./people.js"
 */

import { showAddress } from "../core/address.js";
import { api } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { titleOf } from "../core/game.js";

export class Home {
  /** The game whose figures are shown, or "" for all. */
  game = "";
  /** The player whose betrayals are followed, or "" for all. */
  suspect = "";
  /** Rises with each request for the group, so that a slow answer cannot undo a later one. */
  #asked = 0;

  /** @param {Group} group @param {string} me @param {GameInfo[]} games */
  constructor(group, me, games) {
    this.group = group;
    this.me = me;
    this.games = games;
  }

  get path() {
    return `/groups/${this.group.id}`;
  }

  get isOwner() {
    return this.group.owner === this.me;
  }

  /** @returns {Standings} */
  get standings() {
    return this.group.by_game[this.game] ?? this.group;
  }

  /** @param {string} game */
  info(game) {
    return this.games.find(({ id }) => id === game);
  }

  /** @param {string} game */
  title(game) {
    return titleOf(this.info(game), game);
  }

  /** A member or a bot, as they look all over the page. @param {string} id @returns {Person} */
  person(id) {
    const { members, bots } = this.group;
    const place = members.findIndex((member) => member.id === id);
    const { name, portrait, bot } = members[place] ?? bots.find((one) => one.id === id);
    return { name, portrait, bot, place: place < 0 ? null : place };
  }

  /** @param {GroupSeat} seat @returns {Person} */
  sitter(seat) {
    const known = this.group.members.find(({ id }) => id === seat.member);
    return known ? this.person(known.id) : { ...seat, place: null };
  }

  async refresh() {
    const asked = ++this.#asked;
    const group = await api("GET", this.path).catch((error) => {
      if (asked === this.#asked) throw error;
    });
    if (asked === this.#asked) this.#adopt(group);
  }

  /** Use one of the owner's powers. @param {string} method @param {string} path @param {object} [body] */
  async change(method, path, body) {
    this.#asked++;
    const group = await api(method, this.path + path, body);
    this.#asked++;
    this.#adopt(group);
  }

  /** @param {Group} group */
  #adopt(group) {
    if (group.id !== this.group.id) showAddress(`/g/${group.id}${location.hash}`);
    this.group = group;
    redraw();
  }
}
