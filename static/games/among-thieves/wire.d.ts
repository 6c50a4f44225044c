// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export type Happening =
  | PursesDealt
  | HeistBegan
  | OfferMade
  | OfferWithdrawn
  | PriceAsked
  | PriceWithdrawn
  | Bribed
  | HonorPromised
  | PlacePromised
  | PromiseKept
  | PromiseBroken
  | TeamChosen
  | TargetChosen
  | DiscsRevealed
  | CardStashed
  | CardsTurnedUp
  | EventResolved
  | Fined
  | Rewarded
  | ScreensLifted
  | Eliminated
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
  honor: number[];
  decks: DeckView[];
  team_size: number;
  heist: HeistView;
  last_heist: HeistView | null;
  screens: Screen[] | null;
  haggling?: Haggling;
}
export interface DeckView {
  key: string;
  name: string;
  size: number;
  tier: number | null;
  isk: number;
  message?: Record<string, any>;
}
export interface HeistView {
  number: number;
  heistmaster: number;
  terms: TermsView;
  bribes: BribeView[];
  sworn: number[];
  promised_places: number[];
  team: number[];
  corporation: string | null;
  honorable: number[];
  dishonorable: number[];
  cards: string[];
  events: string[];
  adjustment: number;
  payout: number;
  reward: number;
  hits?: number[][];
}
export interface TermsView {
  events: string[];
  multiplier: number;
  honor_stake: number;
  loyalty_bonus: number;
  extra_members: number;
  bribes: boolean;
  heistmaster_home: boolean;
}
/**
 * All that one seat has paid another in a heist.
 */
export interface BribeView {
  payer: number;
  payee: number;
  amount: number;
}
export interface Screen {
  isk: number;
  stash: string[];
}
export interface Haggling {
  offers: OfferView[];
  price: number | null;
  no_offer: number[];
  undecided: number[];
  places: number;
}
/**
 * What a seat stands ready to pay the Heistmaster for a place.
 */
export interface OfferView {
  seat: number;
  amount: number;
}
export interface Private {
  isk: number;
  stash: string[];
  disc: ("dishonorable" | "honorable") | null;
}
export interface PursesDealt {
  kind: "setup";
  isk: number[];
}
export interface HeistBegan {
  kind: "round";
  heist: number;
  heistmaster: number;
  team_size: number;
  events: string[];
}
export interface OfferMade {
  kind: "offer";
  seat: number;
  to: number;
  amount: number;
}
export interface OfferWithdrawn {
  kind: "offer_withdrawn";
  seat: number;
}
export interface PriceAsked {
  kind: "price";
  seat: number;
  amount: number;
}
export interface PriceWithdrawn {
  kind: "price_withdrawn";
  seat: number;
}
export interface Bribed {
  kind: "bribe";
  payer: number;
  payee: number;
  amount: number;
  deal: ("offer" | "price") | null;
}
export interface HonorPromised {
  kind: "promise";
  seat: number;
}
export interface PlacePromised {
  kind: "promise_place";
  seat: number;
  to: number;
}
export interface PromiseKept {
  kind: "promise_kept";
  seat: number;
  promise: "honor" | "place";
  to: number | null;
}
export interface PromiseBroken {
  kind: "promise_broken";
  seat: number;
  promise: "honor" | "place";
  to: number | null;
}
export interface TeamChosen {
  kind: "team";
  seat: number;
  team: number[];
}
export interface TargetChosen {
  kind: "target";
  seat: number;
  corporation: string;
  amount: number;
  stakes: Stake[];
}
/**
 * ISK that the reserve puts on a corporation's deck.
 */
export interface Stake {
  corporation: string;
  amount: number;
}
/**
 * Each list of seats goes clockwise from the Heistmaster.
 */
export interface DiscsRevealed {
  kind: "reveal";
  honorable: number[];
  dishonorable: number[];
  corporation: string;
  stashers: number[];
}
/**
 * Shows a stasher the card that all saw them take face down.
 */
export interface CardStashed {
  kind: "stash";
  seat: number;
  card: string;
}
export interface CardsTurnedUp {
  kind: "cards";
  cards: string[];
  turned: PayoutCard[];
}
/**
 * A corporation card that is turned up for the payout.
 */
export interface PayoutCard {
  card: string;
  corporation: string;
  seat: number | null;
  isk: number;
  draws_event: boolean;
  ends_game: boolean;
}
export interface EventResolved {
  kind: "event";
  card: string;
  isk: number[];
  outcomes: Outcome[];
  drawn_by: string | null;
  seats: number[];
}
/**
 * What one effect of an event card came to. What the effect leaves alone is empty.
 */
export interface Outcome {
  verb: string;
  seats: number[];
  payments: Payment[];
  honor: HonorMove[];
  adjustment: number;
  added: PayoutCard[];
  stakes: Stake[];
  next_heistmaster: number | null;
  next_terms: {
    [k: string]: number | boolean;
  };
}
/**
 * ISK from the reserve, or a fine if it is below 0.
 */
export interface Payment {
  seat: number;
  amount: number;
}
/**
 * A marker's move along the honor track.
 */
export interface HonorMove {
  seat: number;
  by: number;
  to: number;
}
/**
 * Tells a player alone how much of a fine their purse could pay.
 */
export interface Fined {
  kind: "fine";
  seat: number;
  card: string;
  due: number;
  amount: number;
}
export interface Rewarded {
  kind: "reward";
  seats: number[];
  amount: number;
  payout: PayoutSum | null;
  honor: HonorMove[];
  terms: string[];
}
/**
 * How a reward comes about: cards and bonus together, times the multiplier, are the total.
 */
export interface PayoutSum {
  cards: number;
  bonus: number;
  loyalty_bonus: number;
  multiplier: number;
  total: number;
}
/**
 * The game ends, so nothing in this event is a secret any longer.
 */
export interface ScreensLifted {
  kind: "ending";
  card: string | null;
  eliminate: (
    | "below_average_honor"
    | "below_average_isk"
    | "big_stash"
    | "far_behind_in_honor"
    | "least_honor"
    | "least_isk"
    | "most_honor"
    | "most_stash"
  )[];
  win: "most_honor" | "most_isk";
  counts: FinalCount[];
}
/**
 * What lay behind one seat's screen, and how the stash moved its honor.
 */
export interface FinalCount {
  seat: number;
  isk: number;
  stash: string[];
  icons: number;
  honor: HonorMove;
}
export interface Eliminated {
  kind: "eliminated";
  seats: number[];
  rule:
    | "below_average_honor"
    | "below_average_isk"
    | "big_stash"
    | "far_behind_in_honor"
    | "least_honor"
    | "least_isk"
    | "most_honor"
    | "most_stash";
  average: number | null;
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
