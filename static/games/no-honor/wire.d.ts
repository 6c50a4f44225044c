// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export type Happening =
  | SetupBegan
  | DraftBegan
  | Imprisoned
  | Drafted
  | RoundBegan
  | TurnBegan
  | Recruited
  | DidLegwork
  | Headhunted
  | Rested
  | DrewAtRest
  | Gave
  | Offered
  | OfferSentBack
  | ExchangeCollapsed
  | SchemesHanded
  | Exchanged
  | SchemePlayed
  | NoHonorPlayed
  | AbilityUsed
  | DeclaredTogether
  | CameTooLate
  | Countered
  | Stood
  | Fizzled
  | Rolled
  | CoinsGained
  | CoinsStolen
  | ActionsGained
  | Silenced
  | SchemesDrawn
  | SchemesLost
  | SchemesTaken
  | Lifted
  | Peeked
  | HandSeen
  | Recovered
  | Readied
  | Attached
  | Stripped
  | Poached
  | Enlisted
  | Sweetened
  | Swapped
  | Shifted
  | Unveiled
  | HeistPlanned
  | CalledOff
  | Invited
  | InvitationSentBack
  | InvitationWithdrawn
  | AnswerTakenBack
  | Joined
  | Demanded
  | Refused
  | WentAlone
  | WentTogether
  | TruthBegan
  | TurnedOver
  | JailBroken
  | Robbed
  | Betrayed
  | Failed
  | HonorBroken
  | HedgePaid
  | TreasureWon
  | TreasureLost
  | Freed
  | PenaltyRolled
  | RolledOff
  | Fined
  | Exhausted
  | Fired
  | Arrested
  | Killed
  | Reshuffled
  | Drew
  | Discarded
  | IncomePaid
  | PoolFilled
  | HaulGrew
  | Veiled
  | JobDone
  | JobCameUp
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
  turn: TurnView;
  last_round: number | null;
  honor: boolean;
  bosses: Boss[];
  jobs: JobView[];
  robbed: string[];
  pool: MemberView[];
  novices: MemberView[];
  jailor: string;
  jail: MemberView[];
  graveyard: MemberView[];
  deck: number;
  discards: string;
  chain: PlayView[];
  roll: RollView | null;
  heist: HeistView | null;
  standings: Standing[];
  outcome: OutcomeView | null;
  offers: Offer[];
  open_offer: number | null;
  declared: PlayView[];
}
export interface TurnView {
  seat: number;
  round: number;
  actions: number;
  heisted: boolean;
  logistics: boolean;
  drafts: number;
  offers: number;
  invitations: number;
  refusers: number[];
  silenced: number[];
}
export interface Boss {
  coins: number;
  cards: number;
  crew: MemberView[];
  treasures: string[];
  deeds: DeedsView;
  agendas: string[];
}
export interface MemberView {
  id: string;
  card: string;
  skills: number[];
  modifiers: string[];
  exhausted: boolean;
  uses: number;
  spent: boolean;
}
export interface DeedsView {
  betrayals: number;
  wronged_by: number[];
  led: number;
  joined: number;
  jailbreaks: number;
  losses: number;
}
export interface JobView {
  card: string;
  coins: number;
  defenses: string[];
}
export interface PlayView {
  seat: number;
  use: "ability" | "no_honor" | "play";
  card: string;
  member: string;
  target: string;
  aim: string;
  aimed: Aim | null;
  message?: Record<string, any>;
}
/**
 * What a play is aimed at, as far as each field applies to it.
 */
export interface Aim {
  ref: string;
  seat: number | null;
  card: string | null;
  skill: ("lies" | "muscle" | "stealth" | "tinker") | null;
}
export interface RollView {
  seat: number;
  card: string;
  faces: ("blank" | "one" | "two" | "x")[];
}
export interface HeistView {
  leader: number;
  job: number | null;
  posts: PostView[];
  phase: "aftermath" | "complications" | "offer" | "plan" | "truth";
  party: number[];
  shares: {
    [k: string]: number;
  };
  treasure_to: number;
  joined: number[];
  demands: {
    [k: string]: DemandView;
  };
  refused: number[];
  allies: AllyView[];
  haul: number;
  keeps: number;
  short: number;
}
export interface PostView {
  defense: string;
  line: number;
  members: string[];
  senders: number[];
  shifts: {
    [k: string]: number[];
  };
}
export interface DemandView {
  coins: number;
  treasure: boolean;
}
/**
 * What somebody was last offered, and what they said.
 */
export interface AllyView {
  seat: number;
  coins: number;
  treasure: boolean;
  answer: "demand" | "join" | "lapsed" | "pending" | "refuse";
  price: DemandView | null;
}
/**
 * How a Post measures up to its line.
 */
export interface Standing {
  have: number[];
  need: number[];
  met: boolean;
  extras: {
    [k: string]: number[][];
  };
  short: number;
  lines: LineView[];
  fits: {
    [k: string]: Fit;
  };
}
export interface LineView {
  need: number[];
  short: number;
}
/**
 * What sending one more Character would do. At a full Defense, it is judged alone.
 */
export interface Fit {
  short: number;
  helps: boolean;
}
export interface OutcomeView {
  number: number;
  title: string;
  verdict: "betrayal" | "failure" | "success";
  takes: TakeView[];
  notes: string[];
  leader: number | null;
  objective: string | null;
  haul: number;
  posts: AttemptView[];
  ledger: Account[];
  harms: HarmView[];
  message?: Record<string, any>;
}
export interface TakeView {
  seat: number;
  coins: number;
  card: string | null;
}
export interface AttemptView {
  defense: string;
  bypassed: boolean;
  have: number[];
  need: number[];
}
export interface Account {
  seat: number;
  promised: number | null;
  lines: Entry[];
  total: number;
  stash: number | null;
  treasure: string | null;
}
export interface Entry {
  why: "betrayal" | "consolation" | "damages" | "fine" | "hedge" | "income" | "leftovers" | "share";
  label: string;
  coins: number;
  card: string | null;
  other: number | null;
  message?: Record<string, any>;
}
export interface HarmView {
  seat: number;
  character: string;
  fate: "arrested" | "exhausted" | "killed";
}
export interface Offer {
  offered: SideView;
  asked: SideView;
  agreed: boolean;
}
export interface SideView {
  seat: number;
  coins: number;
  members: string[];
  treasures: string[];
  schemes: number;
}
export interface Private {
  hand: string[];
  agendas: string[];
  bonuses: number[];
  sealed: string[];
  declared: string;
  glimpse: GlimpseView | null;
  giving: string[];
  objection: string;
  barred: {
    [k: string]: string;
  };
  message?: Record<string, any>;
}
export interface GlimpseView {
  seat: number;
  hand: string[];
}
export interface SetupBegan {
  kind: "round";
  form: "setup";
}
export interface DraftBegan {
  kind: "draft";
  seat: number;
  pool: string[];
}
export interface Imprisoned {
  kind: "prisoners";
  characters: string[];
}
export interface Drafted {
  kind: "drafted";
  seat: number;
  member: string;
  character: string;
  source: "characters" | "graveyard" | "jail" | "novices" | "pool";
  cost: number;
}
export interface RoundBegan {
  kind: "round";
  round: number;
}
export interface TurnBegan {
  kind: "turn";
  seat: number;
  round: number;
}
export interface Recruited {
  kind: "recruit";
  seat: number;
  member: string;
  character: string;
  source: "characters" | "graveyard" | "jail" | "novices" | "pool";
  cost: number;
}
export interface DidLegwork {
  kind: "legwork";
  seat: number;
  count: number;
}
export interface Headhunted {
  kind: "headhunt";
  seat: number;
  old_pool: string[];
  pool: string[];
  modifiers: {
    [k: string]: string[];
  };
}
export interface Rested {
  kind: "rest";
  seat: number;
  readied: string[];
}
export interface DrewAtRest {
  kind: "rest_draw";
  seat: number;
  count: number;
}
export interface Gave {
  kind: "gift";
  seat: number;
  to: number;
  amount: number;
}
export interface Offered {
  kind: "offer";
  seat: number;
  to: number;
  offered: Goods;
  asked: Goods;
}
/**
 * What one party hands to another. Schemes go face down, so they are only counted.
 */
export interface Goods {
  seat: number;
  to: number;
  coins: number;
  members: string[];
  characters: string[];
  treasures: string[];
  schemes: number;
}
export interface OfferSentBack {
  kind: "bad_offer";
  seat: number;
  obstacle: Obstacle;
}
/**
 * Why an Exchange cannot happen, and whom that concerns.
 */
export interface Obstacle {
  why: "crew_limit" | "empty" | "hand_limit" | "overdrawn" | "refused" | "withdrawn";
  seat: number | null;
}
export interface ExchangeCollapsed {
  kind: "no_deal";
  seat: number;
  obstacle: Obstacle;
}
/**
 * The faces, for the two parties.
 */
export interface SchemesHanded {
  kind: "traded_schemes";
  seat: number;
  to: number;
  cards: string[];
}
export interface Exchanged {
  kind: "exchange";
  parties: number[];
  goods: Goods[];
}
export interface SchemePlayed {
  kind: "play";
  seat: number;
  card: string;
  member: string;
  target:
    | (RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget)
    | null;
  cost: number;
  against: Play | null;
}
export interface RivalTarget {
  type: "rival";
  seat: number;
}
export interface CharacterTarget {
  type: "character";
  member: string;
  card: string;
  seat: number | null;
}
/**
 * A Scheme in the discard pile.
 */
export interface DiscardTarget {
  type: "discard";
  card: string;
}
/**
 * An Objective on the table.
 */
export interface JobTarget {
  type: "job";
  job: number;
  card: string;
}
export interface DefenseTarget {
  type: "defense";
  job: number;
  slot: number;
  card: string;
}
/**
 * One skill of a Character on a heist or, with no `member`, of the Defense at that slot.
 */
export interface SkillTarget {
  type: "skill";
  slot: number;
  skill: "lies" | "muscle" | "stealth" | "tinker";
  card: string;
  member: string;
  seat: number | null;
}
/**
 * A Scheme or an ability, with its target.
 */
export interface Play {
  seat: number;
  use: "ability" | "no_honor" | "play";
  card: string;
  member: string;
  target:
    | (RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget)
    | null;
}
export interface NoHonorPlayed {
  kind: "no_honor";
  seat: number;
  card: string;
  member: string;
  target:
    | (RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget)
    | null;
  cost: number;
  against: Play | null;
}
export interface AbilityUsed {
  kind: "ability";
  seat: number;
  card: string;
  member: string;
  target:
    | (RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget)
    | null;
  cost: number;
  against: Play | null;
}
export interface DeclaredTogether {
  kind: "declared";
  plays: Play[];
}
export interface CameTooLate {
  kind: "too_late";
  seat: number;
  card: string;
  target:
    | (RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget)
    | null;
}
export interface Countered {
  kind: "countered";
  seat: number;
  card: string;
  target:
    | (RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget)
    | null;
  by: Play;
  discarded: string[];
}
export interface Stood {
  kind: "stands";
  seat: number;
  card: string;
  member: string;
  discarded: boolean;
}
export interface Fizzled {
  kind: "fizzle";
  seat: number;
  card: string;
  target:
    | (RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget)
    | null;
}
export interface Rolled {
  kind: "roll";
  seat: number;
  card: string;
  faces: ("blank" | "one" | "two" | "x")[];
  luck: number;
}
export interface CoinsGained {
  kind: "effect";
  seat: number;
  card: string;
  amount: number;
  form: "gain";
}
export interface CoinsStolen {
  kind: "effect";
  seat: number;
  card: string;
  victim: number;
  amount: number;
  form: "steal";
}
export interface ActionsGained {
  kind: "effect";
  seat: number;
  card: string;
  count: number;
  form: "hurry";
}
export interface Silenced {
  kind: "effect";
  seat: number;
  card: string;
  victim: number;
  form: "silence";
}
export interface SchemesDrawn {
  kind: "effect";
  seat: number;
  card: string;
  count: number;
  form: "draw";
}
/**
 * It follows the `discard` that moves the cards.
 */
export interface SchemesLost {
  kind: "effect";
  seat: number;
  card: string;
  victim: number;
  count: number;
  form: "discard";
}
export interface SchemesTaken {
  kind: "effect";
  seat: number;
  card: string;
  victim: number;
  count: number;
  form: "pickpocket";
}
/**
 * The faces of the Schemes that are taken, for the thief and the victim.
 */
export interface Lifted {
  kind: "pickpocket";
  seat: number;
  card: string;
  victim: number;
  cards: string[];
}
export interface Peeked {
  kind: "effect";
  seat: number;
  card: string;
  victim: number;
  form: "peek";
}
export interface HandSeen {
  kind: "peek";
  seat: number;
  card: string;
  victim: number;
  cards: string[];
}
export interface Recovered {
  kind: "effect";
  seat: number;
  card: string;
  scheme: string;
  form: "recover";
}
export interface Readied {
  kind: "effect";
  seat: number;
  card: string;
  owner: number;
  member: string;
  character: string;
  form: "ready";
}
export interface Attached {
  kind: "attach";
  seat: number;
  card: string;
  owner: number;
  member: string;
  character: string;
  skills: number[];
}
export interface Stripped {
  kind: "effect";
  seat: number;
  card: string;
  owner: number;
  member: string;
  character: string;
  modifiers: string[];
  form: "strip";
}
export interface Poached {
  kind: "effect";
  seat: number;
  card: string;
  owner: number;
  member: string;
  character: string;
  cost: number;
  form: "poach";
}
export interface Enlisted {
  kind: "effect";
  seat: number;
  card: string;
  member: string;
  character: string;
  source: "characters" | "graveyard" | "jail" | "novices" | "pool";
  form: "enlist";
}
export interface Sweetened {
  kind: "effect";
  seat: number;
  card: string;
  job: number;
  objective: string;
  amount: number;
  form: "sweeten";
}
export interface Swapped {
  kind: "effect";
  seat: number;
  card: string;
  replacement: Replacement;
  form: "swap";
}
/**
 * One Defense in place of another.
 */
export interface Replacement {
  job: number;
  slot: number;
  old: string;
  new: string;
}
export interface Shifted {
  kind: "effect";
  seat: number;
  card: string;
  target: SkillTarget;
  by: number;
  met: boolean;
  form: "shift";
}
export interface Unveiled {
  kind: "unveiled";
  job: number;
  objective: string;
  defenses: string[];
}
export interface HeistPlanned {
  kind: "plan";
  leader: number;
  job: number | null;
  objective: string | null;
  defenses: string[];
}
export interface CalledOff {
  kind: "call_off";
  leader: number;
  job: number | null;
  objective: string | null;
}
export interface Invited {
  kind: "invite";
  leader: number;
  job: number | null;
  objective: string | null;
  haul: number;
  shares: Share[];
}
/**
 * An ally's part of the haul.
 */
export interface Share {
  seat: number;
  coins: number;
  treasure: boolean;
}
export interface InvitationSentBack {
  kind: "bad_invite";
  seat: number;
  overpromise: Overpromise;
}
/**
 * Shares that come to more than there is.
 */
export interface Overpromise {
  promised: number;
  haul: number;
}
export interface InvitationWithdrawn {
  kind: "withdraw";
  leader: number;
  job: number | null;
  objective: string | null;
}
export interface AnswerTakenBack {
  kind: "take_back";
  seat: number;
  leader: number;
}
export interface Joined {
  kind: "join";
  seat: number;
  leader: number;
  coins: number;
  treasure: boolean;
}
export interface Demanded {
  kind: "demand";
  seat: number;
  leader: number;
  coins: number;
  treasure: boolean;
}
export interface Refused {
  kind: "refuse";
  seat: number;
  leader: number;
  coins: number;
  treasure: boolean;
}
export interface WentAlone {
  kind: "solo_heist";
  leader: number;
  job: number | null;
  objective: string | null;
  party: number[];
  shares: Share[];
  posts: Assignment[];
}
/**
 * Who faces one Defense, and by which of its lines.
 */
export interface Assignment {
  defense: string;
  line: number;
  members: string[];
}
export interface WentTogether {
  kind: "joint_heist";
  leader: number;
  job: number | null;
  objective: string | null;
  party: number[];
  shares: Share[];
  posts: Assignment[];
}
export interface TruthBegan {
  kind: "truth";
  leader: number;
  job: number | null;
  objective: string | null;
  party: number[];
}
export interface TurnedOver {
  kind: "reveal";
  seat: number;
  card: string;
  betrayal: number;
  spent: boolean;
}
export interface JailBroken {
  kind: "success";
  leader: number;
  job: number | null;
  objective: string | null;
  takes: Take[];
  form: "jailbreak";
}
/**
 * What one player gets from a heist.
 */
export interface Take {
  seat: number;
  coins: number;
  card: string | null;
}
export interface Robbed {
  kind: "success";
  leader: number;
  job: number;
  objective: string | null;
  takes: Take[];
  haul: number;
}
export interface Betrayed {
  kind: "betrayal";
  leader: number;
  job: number;
  objective: string | null;
  takes: Take[];
  haul: number;
  traitors: number[];
  promised: {
    [k: string]: number;
  };
}
/**
 * Its takes are the consolation for the Defenses that were bypassed.
 */
export interface Failed {
  kind: "failure";
  leader: number;
  job: number | null;
  objective: string | null;
  takes: Take[];
  bypassed: boolean[];
  replacements: Replacement[];
}
export interface HonorBroken {
  kind: "honor_broken";
  traitors: number[];
}
export interface HedgePaid {
  kind: "hedge";
  seat: number;
  card: string;
  reward: "coins" | "damages" | "schemes";
  amount: number;
  damages: {
    [k: string]: number;
  };
}
export interface TreasureWon {
  kind: "treasure";
  seat: number;
  card: string;
}
export interface TreasureLost {
  kind: "treasure_lost";
  traitors: number[];
}
export interface Freed {
  kind: "jailbreak";
  seat: number;
  member: string;
  character: string;
}
export interface PenaltyRolled {
  kind: "consequence";
  defense: string;
  members: string[];
  face: "blank" | "one" | "two" | "x";
  penalty:
    "arrest_all" | "arrest_one" | "exhaust_all" | "exhaust_one" | "kill_all" | "kill_one" | "none";
}
export interface RolledOff {
  kind: "roll_off";
  seats: number[];
  faces: ("blank" | "one" | "two" | "x")[];
  losers: number[];
}
export interface Fined {
  kind: "fine";
  seat: number;
  defense: string;
  amount: number;
}
export interface Exhausted {
  kind: "exhaust";
  seat: number;
  member: string;
  character: string;
  cause: Cause;
}
/**
 * The rule by which something happened, and any card and player behind it.
 */
export interface Cause {
  rule:
    | "card"
    | "failure"
    | "hand_limit"
    | "legwork"
    | "objective"
    | "rest"
    | "setup"
    | "slipped"
    | "used";
  card: string | null;
  seat: number | null;
}
export interface Fired {
  kind: "fire";
  seat: number;
  member: string;
  character: string;
  to: "characters" | "graveyard" | "jail" | "novices" | "pool";
  modifiers: string[];
}
export interface Arrested {
  kind: "arrest";
  seat: number;
  member: string;
  character: string;
  to: "characters" | "graveyard" | "jail" | "novices" | "pool";
  modifiers: string[];
  cause: Cause;
}
export interface Killed {
  kind: "kill";
  seat: number;
  member: string;
  character: string;
  to: "characters" | "graveyard" | "jail" | "novices" | "pool";
  modifiers: string[];
  cause: Cause;
  of_exhaustion: boolean;
}
export interface Reshuffled {
  kind: "reshuffle";
  count: number;
}
/**
 * The faces, for the one who drew. A public event moves the cards, except a first hand.
 */
export interface Drew {
  kind: "drawn";
  seat: number;
  cards: string[];
  cause: Cause;
}
export interface Discarded {
  kind: "discard";
  seat: number;
  cards: string[];
  cause: Cause;
}
export interface IncomePaid {
  kind: "income";
  seat: number;
  card: string;
  occasion: "arrest" | "betrayal" | "failure" | "kill" | "recruit" | "success" | "turn";
  reward: "coins" | "schemes";
  amount: number;
}
export interface PoolFilled {
  kind: "pool";
  characters: string[];
  returned: string[];
}
export interface HaulGrew {
  kind: "haul_grows";
  job: number;
  objective: string;
  amount: number;
}
export interface Veiled {
  kind: "tower_veiled";
  job: number;
  objective: string;
  defenses: string[];
}
export interface JobDone {
  kind: "job_done";
  job: number;
  objective: string;
  defenses: string[];
  spent: string[];
}
export interface JobCameUp {
  kind: "objective";
  job: number;
  objective: string;
  stage: number;
  haul: number;
  defenses: string[];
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
