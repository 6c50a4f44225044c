/**
 * A phase in which something happens: the cards turn over, and then each thing in turn. A quiet
 * phase has no show, and its figures simply walk. At the end, every thief's path is retraced.
 * @import { GameEvent } from "../../../core/types.js"
 * @import { Beat, Material } from "../../../kit/director.js"
 * @import { Guard, Highlights, Mark, Moment } from "../types.js"
 * @import { Private, Public } from "../wire.js"
 */

import { t, tn } from "../../../core/words.js";
import { around } from "../map/geometry.js";
import { floorOf } from "../map/ground.js";
import { chainOf, noiseAt } from "./capture.js";
import { hexOf, SIGHTINGS } from "./glance.js";
import { piecesOf } from "./moment.js";
import { readingTime } from "./timing.js";

/** The events that make a show, with their sounds. @type {Record<string, string>} */
const DRAMATIC = {
  aimed: "twang",
  alerted: "clatter",
  baited: "alarm",
  caught: "chains",
  diligent: "steps",
  sent: "steps",
  spotted: "alarm",
  status: "count",
  treasure: "treasure",
  vault_guard: "steps",
  wasted: "bad",
};
/** These have a beat in a show that there is anyway. */
const LESSER = ["rest", "stayed", "pickpocketed"];
const PATH_MS = 2600;

/** @param {Material} material @returns {Beat[] | null} */
export function script({ before, after, events, cards }) {
  /** @type {Public} */
  const table = after.public;
  const ends = table.thieves[0].path.length > 0;
  const dramatic = events.some((event) => DRAMATIC[event.kind] && !event.private);
  if (!(dramatic || ends) || events.some((event) => !event.message)) return null;
  const show = new Show(before.public, table);
  for (const event of events) {
    if (event.kind === "reveal") show.reveal(event, before.private, after.private);
    else if (event.kind === "guards_moved") show.walk(event, events.slice(events.indexOf(event)));
    else if (event.kind === "alerted") show.hear(event);
    else if (DRAMATIC[event.kind] || LESSER.includes(event.kind)) show.tell(event, events);
  }
  if (ends) show.retrace(floorOf(cards, table.layout));
  // A player's own capture is played in full, however far ahead the others have run.
  const vital = before.private?.hand.length > 0 && after.private.hand.length === 0;
  return show.beats.map((beat) => ({ ...beat, vital }));
}

class Show {
  /** @type {Beat[]} */
  beats = [];

  /** @param {Public} before @param {Public} after */
  constructor(before, after) {
    this.tables = [before, after];
    /** What stays on the map from one beat to the next. @type {Moment} */
    this.moment = {
      ...piecesOf(before),
      trails: [],
      caught: before.thieves.flatMap(({ caught }, seat) => (caught ? seat : [])),
    };
  }

  /** @param {Omit<Beat, "picture">} beat @param {Partial<Highlights>} highlights */
  #add(beat, highlights) {
    this.beats.push({ ...beat, picture: { ...this.moment, ...highlights } });
  }

  /** @param {Partial<Moment>} change */
  #update(change) {
    this.moment = { ...this.moment, ...change };
  }

  /** A guard's sight is known only as it was before the move, and as it is after it.
   * @param {Pick<Guard, "number" | "hex" | "status" | "walked"> & { facing?: number }} news */
  #place({ number, hex, status, walked, facing }) {
    const [was, later] = [this.moment.guards[number], this.tables[1].watch.guards[number]];
    const guard = { ...(was ?? later), number, hex, status, walked };
    guard.facing =
      facing ?? (later.hex === hex && walked?.length !== 1 ? later.facing : guard.facing);
    const alike = this.tables.find(({ watch }) => {
      const other = watch.guards[number];
      return other?.hex === hex && other.facing === guard.facing && other.status === status;
    });
    const guards = [...this.moment.guards];
    guards[number] = { ...guard, sees: alike?.gazes[number].sees ?? [] };
    this.#update({ guards });
  }

  /** @param {GameEvent} event @param {Private | null} earlier @param {Private | null} own */
  reveal(event, earlier, own) {
    /** @type {(string | null)[]} */
    const played = event.cards;
    const trails = [...this.moment.trails];
    // A thief who could not be followed until now would give away a capture that is still to come.
    const [followed] = earlier?.watching.filter(({ trail }) => trail.length) ?? [];
    if (followed) trails[followed.seat] = own?.watching[0]?.trail;
    this.#update({ played, trails, own: own?.trail });
    const cards = played.flatMap((card, seat) => (card ? { seat, card } : []));
    this.#add({ caption: t("The cards turn over."), ms: 1400, sound: "cards" }, { cards });
  }

  /** Guards who have a beat of their own to come make their move in it.
   * @param {GameEvent} event @param {GameEvent[]} later */
  walk({ moves }, later) {
    const busy = later.flatMap(({ kind, guard }) => (DRAMATIC[kind] ? guard?.number : []));
    for (const move of moves)
      if (!busy.includes(move.number)) this.#place({ ...move, hex: move.walked.at(-1) });
  }

  /** Guards who hear a noise one after another share a beat. @param {GameEvent} event */
  hear(event) {
    const earlier = this.beats.at(-1)?.sound === DRAMATIC.alerted ? this.beats.pop() : undefined;
    /** @type {Mark[]} */
    const marks = [
      ...(earlier?.picture.marks ?? []),
      ...noiseAt(event.causes[0].hex, event.guard.hex),
    ];
    const hearers = marks.filter(({ kind }) => kind === "ear").length;
    const caption = earlier
      ? tn(
          "{count} guard hears a noise, and is Alert.",
          "{count} guards hear a noise, and are Alert.",
          { count: hearers },
        )
      : event;
    this.#place(event.guard);
    this.#add(
      { caption, ms: readingTime(event.text), sound: DRAMATIC.alerted },
      { marks, focus: marks.flatMap(({ hexes }) => hexes), cards: event.causes },
    );
  }

  /** @param {GameEvent} event @param {GameEvent[]} all */
  tell(event, all) {
    const { kind, seat, guard, cause } = event;
    const hex = hexOf(event);
    if (guard) this.#place({ ...guard, facing: event.facing ?? event.chain?.at(-1)?.facing });
    // A capture's own chain tells the sighting that led straight to it.
    const captured = all.some((other) => other.kind === "caught" && other.seat === seat);
    if (kind === "spotted" && captured) return;
    if (hex !== undefined) this.#locate(event, hex);
    const { seat: holder, card } = cause ?? { seat, card: event.treasure ?? event.card };
    const focus = [guard?.walked ?? [], hex ?? []].flat();
    const ms = readingTime(event.text) + (kind === "caught" ? 900 : 0);
    this.#add(
      { caption: event, ms, sound: event.private ? undefined : DRAMATIC[kind] },
      {
        focus: focus.length ? focus : undefined,
        marks: marksOf(event, hex),
        cards: card && kind !== "caught" ? [{ seat: holder, card }] : [],
        stamp: kind === "caught" ? "caught" : undefined,
      },
    );
    if (kind !== "caught") return;
    const { played, caught } = this.moment;
    for (const beat of chainOf(event))
      this.beats.push({ ...beat, picture: { ...beat.picture, played, out: caught } });
  }

  /** What an event shows of a thief. @param {GameEvent} event @param {number} hex */
  #locate({ kind, seat, trail }, hex) {
    const [markers, trails] = [[...this.moment.markers], [...this.moment.trails]];
    if (kind === "spotted" || kind === "rest")
      markers[seat] = { hex, why: kind === "rest" ? "resting" : "seen" };
    if (kind === "treasure") markers[seat] = { hex, why: "exposed" };
    if (SIGHTINGS.includes(kind)) this.#update({ found: { ...this.moment.found, [seat]: hex } });
    if (kind === "caught") {
      [markers[seat], trails[seat]] = [null, trail ?? [hex]];
      this.#update({ caught: [...(this.moment.caught ?? []), seat] });
    }
    this.#update({ markers, trails });
  }

  /** @param {number[]} floor */
  retrace(floor) {
    const paths = this.tables[1].thieves.map(({ path }) => path);
    const escaped = paths.findIndex((path) => !floor.includes(path[path.length - 1]));
    if (escaped >= 0) {
      const trails = [...this.moment.trails];
      trails[escaped] = paths[escaped];
      this.#add(
        {
          caption: t("{player} slips away into the night!", { player: `{seat:${escaped}}` }),
          ms: 2400,
          sound: "escape",
        },
        { trails, focus: paths[escaped].slice(-4), stamp: "escaped" },
      );
    }
    paths.forEach((path, seat) => {
      this.#add(
        {
          caption: t("Where {player} really went.", { player: `{seat:${seat}}` }),
          ms: PATH_MS,
          sound: "steps",
        },
        {
          trails: paths.map((one, n) => (n <= seat ? one : undefined)),
          focus: path.flatMap(around),
          retraced: seat,
        },
      );
    });
  }
}

/** @param {GameEvent} event @param {number | undefined} hex @returns {Mark[]} */
function marksOf({ kind, guard, chase }, hex) {
  if (kind === "caught") return [{ kind: "run", hexes: chase }];

  /** @type {Mark[]} */
  const spot = (hex ?? guard) === undefined ? [] : [{ kind: "spot", hexes: [hex ?? guard.hex] }];
  return guard && hex !== undefined ? [...spot, { kind: "look", hexes: [guard.hex, hex] }] : spot;
}
