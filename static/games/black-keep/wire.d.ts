// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export type Happening =
  | SetUpBegan
  | VaultLaid
  | TileLaid
  | WaysChosen
  | SlippedIn
  | TurnBegan
  | Cleared
  | Bought
  | BoughtFaceDown
  | Drew
  | GuardsMoved
  | VaultGuardAppeared
  | Alerted
  | TurnedToNoise
  | TurnedToLight
  | StatusSet
  | Baited
  | GuardSent
  | PressedOn
  | GaveUp
  | FoundMarker
  | Resumed
  | Relit
  | Spotted
  | Pickpocketed
  | Overlooked
  | PassedBy
  | Caught
  | CardsRevealed
  | Aimed
  | Wasted
  | Rested
  | TookTreasure
  | Exposed
  | Forbidden
  | Blocked
  | FoundNothing
  | GameOver
  | TimeRanOut
  | StandInChose
  | Undone;

export interface Wire {
  public: Public;
  private: Private;
  event: Happening;
}
export interface Public {
  turn: number;
  phase: number;
  dawn: number;
  first: number;
  layout: PlacementView[];
  outside: number[][];
  shields: number[];
  watch: WatchView;
  gazes: Gaze[];
  thieves: Rival[];
  market: string[];
  deck: number;
  discards: number;
  blind_cost: number;
  lasting: LastingView[];
}
export interface PlacementView {
  side: string;
  slot: number | null;
  turns: number;
}
export interface WatchView {
  guards: GuardView[];
  markers: (MarkerView | null)[];
  dark: number[];
  rocks: number[];
  diligent: number;
}
export interface GuardView {
  kind: "patrolling" | "stationary" | "wandering";
  tile: number;
  hex: number;
  facing: number;
  status: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  outward: boolean;
  target: number | null;
  mover: number;
  chase: number[];
}
export interface MarkerView {
  hex: number;
  why: "decoy" | "exposed" | "resting" | "seen";
}
/**
 * What a guard sees now, and after the guards' next move if nothing disturbs them.
 */
export interface Gaze {
  sees: number[];
  next_hex: number;
  next_sees: number[];
  sure: boolean;
  next_walk: number[];
}
export interface Rival {
  entry: number | null;
  exit: number | null;
  spent: string[];
  guard_cards: number;
  played: string | null;
  treasure: string | null;
  carrying: boolean;
  slowed: boolean;
  caught: boolean;
  hiding: boolean;
  unburdened: boolean;
  silent: boolean;
  path: number[];
  guards: ("patrolling" | "stationary" | "wandering")[];
  rested_at: number | null;
}
export interface LastingView {
  card: string;
  seat: number;
  aim: number | null;
}
export interface Private {
  treasure: string;
  trail: number[];
  hand: string[];
  guard_cards: string[];
  unlocked: number | null;
  sealed: PlayView | null;
  foresight: Foresight | null;
  watching: Watched[];
}
export interface PlayView {
  card: string;
  aim: number | null;
}
export interface Foresight {
  warnings: ChoiceWarning[];
  futile: string[];
  responses: Response[];
}
/**
 * What would befall the thief before their next choice, if no rival had a hand in it.
 */
export interface ChoiceWarning {
  card: string;
  aims: number[];
  risk: "caught" | "heard" | "safe" | "seen";
  text: string;
  odds: number;
  guard: number | null;
  when: "next" | "now";
  route: number[];
  facing: number;
  message?: Record<string, any>;
}
/**
 * The aims of a card to which a guard would react. With no guard, those that do nothing.
 */
export interface Response {
  card: string;
  guard: number | null;
  aims: number[];
  text: string;
  message?: Record<string, any>;
}
/**
 * What a caught player is shown of a thief at large.
 */
export interface Watched {
  seat: number;
  hexes: number[];
  odds: number[];
  trail: number[];
  treasure: string | null;
}
export interface SetUpBegan {
  kind: "round";
  first: number;
  form: "set_up";
}
export interface VaultLaid {
  kind: "laid";
  seat: number;
  side: string;
  form: "vault";
}
export interface TileLaid {
  kind: "laid";
  seat: number;
  side: string;
  tile: number;
  slot: number;
  turns: number;
  guards: ("patrolling" | "stationary" | "wandering")[];
  form: "tile";
}
export interface WaysChosen {
  kind: "ways";
  seat: number;
  entry: number;
  entry_side: string;
  exit: number;
  exit_side: string;
}
export interface SlippedIn {
  kind: "inside";
}
export interface TurnBegan {
  kind: "round";
  turn: number;
  first: number;
  last: boolean;
  form: "turn";
}
export interface Cleared {
  kind: "cleared";
  markers: LiftedMarker[];
  calmed: number[];
}
export interface LiftedMarker {
  seat: number;
  hex: number;
  why: "decoy" | "exposed" | "resting" | "seen";
}
export interface Bought {
  kind: "bought";
  seat: number;
  coins: string[];
  card: string;
  form: "face_up";
}
export interface BoughtFaceDown {
  kind: "bought";
  seat: number;
  coins: string[];
  form: "face_down";
}
/**
 * Tells the buyer of a face-down card what it is.
 */
export interface Drew {
  kind: "drawn";
  seat: number;
  card: string;
}
/**
 * Told ahead of whatever came of the move.
 */
export interface GuardsMoved {
  kind: "guards_moved";
  turn: number;
  phase: number;
  moves: GuardMove[];
}
export interface GuardMove {
  number: number;
  walked: number[];
  facing: number;
  status: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
}
export interface VaultGuardAppeared {
  kind: "vault_guard";
  guard: GuardFacts;
  seat: number;
}
/**
 * A guard, just after the event.
 */
export interface GuardFacts {
  number: number;
  kind: "patrolling" | "stationary" | "wandering";
  side: string;
  status: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  hex: number;
  walked: number[];
}
export interface Alerted {
  kind: "alerted";
  guard: GuardFacts;
  before: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  causes: Cause[];
}
/**
 * Whose card or marker set a guard off.
 */
export interface Cause {
  seat: number;
  card: string | null;
  hex: number | null;
}
export interface TurnedToNoise {
  kind: "turned";
  guard: GuardFacts;
  causes: Cause[];
  form: "noise";
}
export interface TurnedToLight {
  kind: "turned";
  guard: GuardFacts;
  causes: Cause[];
  form: "light";
}
export interface StatusSet {
  kind: "status";
  guard: GuardFacts;
  before: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  cause: Cause;
}
export interface Baited {
  kind: "baited";
  guard: GuardFacts;
  to: number;
  marker: "decoy" | "exposed" | "resting" | "seen";
  cause: Cause;
}
export interface GuardSent {
  kind: "sent";
  guard: GuardFacts;
  to: number;
  place: GridReference;
  cause: Cause;
}
/**
 * What players call a hex, such as Great Hall E4.
 */
export interface GridReference {
  tile: string;
  square: string;
  hex: number;
}
export interface PressedOn {
  kind: "diligent";
  guard: GuardFacts;
  to: number;
  cause: Cause | null;
}
export interface GaveUp {
  kind: "returning";
  guard: GuardFacts;
  chase: number[];
  form: "gave_up";
}
export interface FoundMarker {
  kind: "returning";
  guard: GuardFacts;
  owners: number[];
  form: "found_marker";
}
export interface Resumed {
  kind: "resumed";
  guard: GuardFacts;
}
export interface Relit {
  kind: "relit";
  guard: GuardFacts;
}
export interface Spotted {
  kind: "spotted";
  seat: number;
  hex: number;
  place: GridReference;
  guard: GuardFacts;
  before: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  during: "guards_move" | "players_move";
  facing: number;
}
/**
 * Told to the thief alone.
 */
export interface Pickpocketed {
  kind: "pickpocketed";
  guard: GuardFacts;
  seat: number;
  hex: number;
  card: string;
}
export interface Overlooked {
  kind: "near_miss";
  guard: GuardFacts;
  seat: number;
  hex: number;
  form: "in_sight";
}
export interface PassedBy {
  kind: "near_miss";
  guard: GuardFacts;
  seat: number;
  hex: number;
  form: "beside";
}
export interface Caught {
  kind: "caught";
  seat: number;
  hex: number;
  place: GridReference;
  guard: GuardFacts;
  before: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  during: "guards_move" | "players_move";
  chase: number[];
  discarded: number;
  how: "blundered" | "ran_down" | "walked_in" | "woke";
  card: string | null;
  trail: number[];
  chain: Link[];
}
/**
 * One moment of the way to a catch: a lead, or the catch itself.
 */
export interface Link {
  kind:
    | (
        | "card"
        | "gave_up"
        | "light"
        | "marker"
        | "noise"
        | "posted"
        | "pressed_on"
        | "sent"
        | "sighting"
      )
    | "catch";
  text: string;
  turn: number;
  phase: number;
  guard_hex: number;
  facing: number;
  status: "alert" | "bored" | "distracted" | "interested" | "pursuing" | "returning";
  sees: number[];
  path: number[];
  seats: number[];
  card: string | null;
  hex: number | null;
  place: GridReference | null;
  message?: Record<string, any>;
}
export interface CardsRevealed {
  kind: "reveal";
  cards: (string | null)[];
  first: number;
  turn: number;
  phase: number;
}
export interface Aimed {
  kind: "aimed";
  seat: number;
  card: string;
  to: number;
  place: GridReference;
}
/**
 * A Guard card did nothing. Only its player is told, if the reason rests on their hex.
 */
export interface Wasted {
  kind: "wasted";
  seat: number;
  card: string;
  why:
    | "already_dark"
    | "exposed"
    | "forbidden"
    | "no_locks"
    | "no_penalty"
    | "no_run"
    | "no_target"
    | "out_of_range"
    | "unheard";
}
export interface Rested {
  kind: "rest";
  seat: number;
  hex: number;
  place: GridReference;
  cards: string[];
}
export interface TookTreasure {
  kind: "treasure";
  seat: number;
  hex: number;
  place: GridReference;
  treasure: string;
}
export interface Exposed {
  kind: "exposed";
  seat: number;
  hex: number;
  place: GridReference;
  treasure: string;
  came_from: number | null;
}
export interface Forbidden {
  kind: "stayed";
  seat: number;
  hex: number;
  card: string;
  treasure: string;
  form: "forbidden";
}
export interface Blocked {
  kind: "stayed";
  seat: number;
  hex: number;
  card: string;
  form: "blocked";
}
export interface FoundNothing {
  kind: "stayed";
  seat: number;
  hex: number;
  card: string;
  form: "empty_handed";
}
/**
 * Its sentence is the result's.
 */
export interface GameOver {
  kind: "game_over";
  winners: number[];
  reason: string;
}
export interface TimeRanOut {
  kind: "stand_in";
  seat: number;
  form: "clock";
}
/**
 * Tells a seat's player what was done in their name.
 */
export interface StandInChose {
  kind: "stand_in";
  seat: number;
  timed_out: boolean;
  prompt: string;
  answer: Record<string, any>;
  form: "chose";
}
/**
 * The game is as it was before the move `move`, whose events no longer count.
 */
export interface Undone {
  kind: "undo";
  seat: number;
  move: number;
}
