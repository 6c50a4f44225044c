// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export type Happening =
  | PrologueBegan
  | Opened
  | ScoreDealt
  | SceneBegan
  | CameToTheHeist
  | ScoreOpened
  | PlayedOn
  | StoryEnded
  | EpiloguesBegan
  | EpilogueTold
  | ThiefMade
  | JoinedAudience
  | TrustRated
  | TrustMoved
  | BondDeclared
  | BondRepeated
  | BondMoved
  | FellForThief
  | FellForPerson
  | SpellsLearned
  | Brought
  | GaolDrawn
  | Bribed
  | Freed
  | CardsShifted
  | PlacedElsewhere
  | Hunted
  | MarkerMoved
  | Culled
  | Briefed
  | RolesCast
  | DealingTold
  | Together
  | Deserted
  | HeistBegan
  | CalledOff
  | TroublePosed
  | Attempted
  | Backed
  | TriedAgain
  | SpellCast
  | Opposed
  | Slipped
  | AlarmRose
  | EdgeWon
  | EdgeUsed
  | Overcome
  | Thwarted
  | HeistFailed
  | WalkedAway
  | Drew
  | AcePlayed
  | WillHelp
  | WillHinder
  | AnswerGiven
  | QuestionAdded
  | QuestionAnswered
  | Outcome
  | MoveTold
  | Learned
  | Replied
  | WentToWork
  | Complied
  | Resisted
  | TokenFound
  | NothingFound
  | Gained
  | Passed
  | Presented
  | Parted
  | WagePaid
  | WageUnpaid
  | PowerUsed
  | PaidOff
  | Sacrificed
  | Lost
  | Befell
  | Harmed
  | Cursed
  | Faltered
  | LaidLow
  | Retired
  | Rested
  | CurseEased
  | Objected
  | Refused
  | Amended
  | Queried
  | ClaimStood
  | Rewound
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
  round: number;
  opens: number;
  last_round: number;
  most_setbacks: number;
  turn: number | null;
  cells: string[][];
  face_down: number[];
  targets: string[];
  aces: string[];
  deck: number;
  discards: number;
  lore: {
    [k: string]: string[];
  };
  thieves: ThiefView[];
  scene: SceneView | null;
  dealing: "first seat" | "house" | "rotating";
  alarm: number;
  watch: number;
  tries_left: number;
  edges: EdgeView[];
  ending: EndingView | null;
  correctable: Correctable[];
  message?: Record<string, any>;
}
export interface ThiefView {
  id: number;
  seat: number;
  name: string;
  look: string;
  ratings: {
    [k: string]: number;
  };
  slots: string[][];
  bonuses: string[];
  tokens: string[];
  card: string | null;
  trust: {
    [k: string]: number;
  };
  bonds: BondView[];
  bond_points: number;
  declared: string[];
  held: HeldView[];
  spells: SpellView[];
  harm: number;
  curse: number;
  at: number | null;
  scenes: number;
  retired: boolean;
  message?: Record<string, any>;
}
export interface BondView {
  name: string;
  rating: number;
  label: string;
  message?: Record<string, any>;
}
export interface HeldView {
  card: string;
  role: string;
  flipped: boolean;
  owed: boolean;
}
export interface SpellView {
  school: string;
  suit: string;
  source: string;
  message?: Record<string, any>;
}
export interface SceneView {
  lead: number;
  at: number;
  dealer: number | null;
  antagonist: number | null;
  cast: number[];
  out: number[];
  brief: string[];
  framed: boolean;
  guided: boolean;
  heist: boolean;
  obstacle: ObstacleView | null;
  overcome: number;
  setbacks: number;
  lost: boolean;
  successes: string[];
  swayed: boolean;
  draws: DrawView[];
  claims: string[];
  insight: number[];
  helped: [number, string][];
  done: string[];
  passing: [string, number][];
  beats: number;
  over: boolean;
  part: number | null;
  approaches: ApproachView[];
  prospects: Prospect[];
  find: FindView | null;
  wish: WishView | null;
  message?: Record<string, any>;
}
export interface ObstacleView {
  number: number;
  card: string;
  text: string;
  moves: string[];
  involves: string[];
  needs: number;
  hinders: number;
  wins: string;
  costs: string;
  message?: Record<string, any>;
}
export interface DrawView {
  thief: number;
  move: string;
  size: number;
  asks: AskView[];
  cards: string[];
  counted: string[];
  answers: number;
  ally: string;
  used: string[];
  mark: number | null;
  resisting: number | null;
  maybes: MaybeView[];
  against: number;
  against_cards: string[];
}
export interface AskView {
  text: string;
  settled: boolean | null;
  message?: Record<string, any>;
}
export interface MaybeView {
  card: string;
  state: "barred" | "counted" | "open" | "unused";
  why: string;
  message?: Record<string, any>;
}
export interface ApproachView {
  thief: number;
  move: string;
  deed: string;
  cards: number;
  odds: number;
  fits: boolean;
  offered: boolean;
  best: number | null;
  message?: Record<string, any>;
}
/**
 * The odds if the mover names this ally and this many extra cards. A page only looks it up.
 */
export interface Prospect {
  ally: string;
  extras: number;
  odds: number;
  best: number;
}
/**
 * A token's first find, which may be refused.
 */
export interface FindView {
  thief: number;
  card: string;
  token: string;
}
/**
 * What the dealer is being asked to allow.
 */
export interface WishView {
  topic: string;
  thief: number;
  card: string | null;
  earned: boolean;
}
export interface EdgeView {
  name: string;
  part: string;
  spent: boolean;
  thief: number;
  message?: Record<string, any>;
}
export interface EndingView {
  reason: string;
  text: string;
  crew: number[];
  message?: Record<string, any>;
}
/**
 * Typed words that their seat may correct, without a move.
 */
export interface Correctable {
  key: string;
  seat: number;
  label: string;
  min: number;
  max: number;
  message?: Record<string, any>;
}
/**
 * No seat knows anything that the others do not.
 */
export interface Private {
  role: "antagonist" | "audience" | "dealer" | "gm" | "thief";
  duty: string;
  message?: Record<string, any>;
}
export interface PrologueBegan {
  kind: "round";
  form: "prologue";
}
export interface Opened {
  kind: "opening";
  line: number;
}
export interface ScoreDealt {
  kind: "big_score";
  location: string;
  owner: string;
  prize: string;
  space: number;
  spares_matter: boolean;
  cards: string[];
}
export interface SceneBegan {
  kind: "round";
  number: number;
  actor: Character;
  origin: number | null;
  to: number | null;
  found: string | null;
  attempt: number;
  form: "scene";
}
/**
 * A thief, as events name one.
 */
export interface Character {
  id: number;
  seat: number;
  name: string;
  card: string | null;
  familiar?: string;
}
/**
 * A scene that began elsewhere, as in gaol, has moved to the Big Score.
 */
export interface CameToTheHeist {
  kind: "round";
  attempt: number;
  form: "heist";
}
export interface ScoreOpened {
  kind: "score_opens";
  round: number;
  keeper: string;
  prize: string;
}
/**
 * Somebody would not have the story end here.
 */
export interface PlayedOn {
  kind: "play_on";
}
/**
 * How it all came out, told before the epilogues.
 */
export interface StoryEnded {
  kind: "ending";
  reason: "all_retired" | "big_score" | "foiled" | "round_limit" | "vote";
  crew: Character[];
  prize: string;
}
export interface EpiloguesBegan {
  kind: "round";
  reason: string;
  form: "epilogues";
}
export interface EpilogueTold {
  kind: "epilogue";
  actor: Character;
  rich: boolean;
  line: number;
}
export interface ThiefMade {
  kind: "thief";
  seat: number;
  actor: Character;
  look: string;
}
export interface JoinedAudience {
  kind: "audience";
  seat: number;
}
export interface TrustRated {
  kind: "trust_rated";
  actor: Character;
  trust: {
    [k: string]: number;
  };
}
export interface TrustMoved {
  kind: "trust";
  actor: Character;
  other: Character;
  by: number;
  rating: number;
  wording: number;
}
export interface BondDeclared {
  kind: "bond";
  actor: Character;
  ally: string;
  by: number;
  rating: number;
  card: string | null;
  wording: number;
  form: "declared";
}
export interface BondRepeated {
  kind: "bond";
  actor: Character;
  ally: string;
  by: number;
  rating: number;
  wording: number;
  form: "repeated";
}
export interface BondMoved {
  kind: "bond";
  actor: Character;
  ally: string;
  by: number;
  rating: number;
  wording: number;
  form: "moved";
}
export interface FellForThief {
  kind: "romance";
  actor: Character;
  sweetheart: Character;
  by: number;
  form: "thief";
}
export interface FellForPerson {
  kind: "romance";
  actor: Character;
  sweetheart: string;
  by: number;
  form: "person";
}
export interface SpellsLearned {
  kind: "spells";
  actor: Character;
  school: string;
  source: string | null;
  line: number | null;
  wording: number;
  cards: string[];
}
export interface Brought {
  kind: "brought";
  actor: Character;
  others: Character[];
  origin: number | null;
  to: number;
}
/**
 * A thief who is locked up has drawn `card` to get out.
 */
export interface GaolDrawn {
  kind: "gaol";
  actor: Character;
  card: string;
  gaol: string;
  outcome: "another_leaves" | "beating" | "bribe" | "stay";
  wording: number;
  cards: string[];
}
export interface Bribed {
  kind: "bribe";
  actor: Character;
  card: string;
}
/**
 * A thief steps out of a gaol, and has this turn's scene where they go.
 */
export interface Freed {
  kind: "freed";
  actor: Character;
  gaol: string;
  origin: number;
  to: number;
  found: string | null;
}
export interface CardsShifted {
  kind: "stirs";
  moved: string[];
  origin: number | null;
  to: number;
  goal: Goal;
  form: "moved";
}
/**
 * Where a card or a marker is heading.
 */
export interface Goal {
  kind: "big_score" | "card" | "street" | "thief" | "wasteland";
  card: string | null;
  thief: Character | null;
  name: string;
}
/**
 * A script has put a card on a space other than the scene's, until the scene ends.
 */
export interface PlacedElsewhere {
  kind: "stirs";
  line: ScriptLine;
  space: number;
  cards: string[];
  form: "placed";
}
/**
 * How one step of a card's script came out.
 */
export interface ScriptLine {
  type: "script";
  card: string;
  occasion: string;
  step: number;
  result: string;
  actor: Character;
  drawn: string | null;
  person: string | null;
  aside: boolean;
}
export interface Hunted {
  kind: "hunt";
  hunter: string;
  thieves: Character[];
  cards: string[];
}
export interface MarkerMoved {
  kind: "drawn";
  actor: Character;
  origin: number | null;
  to: number;
  found: string | null;
  goal: Goal | null;
}
export interface Culled {
  kind: "culled";
  card: string;
  prize: string;
  space: number;
}
/**
 * A paragraph: all that one card's entry says before anything else happens.
 */
export interface Briefed {
  kind: "brief";
  card: string;
  lines: (Introduction | ScriptLine | UntypedLine)[];
  cards: string[];
  placed: Placement[];
  aside: boolean;
  slot: string;
  replaces: string;
}
/**
 * A card comes into a scene.
 */
export interface Introduction {
  type: "introduction";
  card: string;
  actor: Character;
  way: "again" | "also" | "first" | "inside" | "named" | "score";
  line: number | null;
  new: boolean;
  aside: boolean;
}
/**
 * Words from a game that was saved before they were kept as facts.
 */
export interface UntypedLine {
  type: "untyped";
  text: string;
}
export interface Placement {
  card: string;
  space: number;
}
/**
 * None is the house.
 */
export interface RolesCast {
  kind: "roles";
  dealer: number | null;
  antagonist: number | null;
}
/**
 * At a table where people deal, the story begins by saying who.
 */
export interface DealingTold {
  kind: "dealing";
  gm: number | null;
}
export interface Together {
  kind: "together";
  cast: Character[];
  wording: number;
}
/**
 * Whatever lay on the scene's space has moved off it, or is at peace with the thieves.
 */
export interface Deserted {
  kind: "deserted";
  actor: Character;
  peaceful: boolean;
  wording: number;
}
export interface HeistBegan {
  kind: "heist";
  cast: Character[];
  score: string[];
  attempt: number;
  absent: Character[];
}
/**
 * A heist ends with the prize neither won nor lost.
 */
export interface CalledOff {
  kind: "called_off";
  prize: string;
  wording: number;
}
export interface TroublePosed {
  kind: "trouble";
  actor: Character;
  trouble: number;
  card: string;
  hard: boolean;
  slot: string;
  replaces: string;
  score: string[];
}
/**
 * A thief sets about a trouble, before any card is drawn.
 */
export interface Attempted {
  kind: "deed";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
  told_as: string;
  stands_in_for: number;
  slot: string;
  replaces: string;
  score: string[];
  form: "trouble";
}
/**
 * Help that works, in the trouble's own words.
 */
export interface Backed {
  kind: "deed";
  actor: Character;
  trouble: number;
  card: string;
  helper: Character | null;
  ally: string | null;
  stands_in_for: number | null;
  slot: string;
  replaces: string;
  score: string[];
  form: "help";
}
/**
 * A thief sets about a trouble with a deed that the story has told already.
 */
export interface TriedAgain {
  kind: "deed";
  actor: Character;
  move: string;
  stands_in_for: number;
  in_turn: boolean;
  line: number | null;
  wording: number;
  form: "again";
}
/**
 * A thief turns a spell that they know on a trouble, for one more card.
 */
export interface SpellCast {
  kind: "cast";
  actor: Character;
  school: string;
  line: number | null;
  stands_in_for: number;
}
/**
 * The house hinders a move at the heist, or at a hard trouble.
 */
export interface Opposed {
  kind: "opposed";
  actor: Character;
  answers: number;
  cards: string[];
}
/**
 * A move has failed, and the trouble is not yet lost.
 */
export interface Slipped {
  kind: "setback";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
  slot: string;
  replaces: string;
  score: string[];
}
export interface AlarmRose {
  kind: "alarm";
  alarm: number;
  watch: number;
}
export interface EdgeWon {
  kind: "edge";
  actor: Character;
  trouble: number;
  card: string;
  slot: string;
  replaces: string;
  score: string[];
  form: "won";
}
/**
 * Its actor is the thief who won it, and its card is the part of the Big Score.
 */
export interface EdgeUsed {
  kind: "edge";
  actor: Character;
  trouble: number;
  card: string;
  slot: string;
  replaces: string;
  score: string[];
  form: "used";
}
export interface Overcome {
  kind: "overcome";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
  slot: string;
  replaces: string;
  score: string[];
}
export interface Thwarted {
  kind: "thwarted";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
  slot: string;
  replaces: string;
  score: string[];
}
export interface HeistFailed {
  kind: "heist_failed";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
  slot: string;
  replaces: string;
  score: string[];
}
/**
 * The scene ends with its trouble still in the way.
 */
export interface WalkedAway {
  kind: "walked_away";
  actor: Character;
  trouble: number;
  wording: number;
}
export interface Drew {
  kind: "draw";
  actor: Character;
  move: string;
  answers: number;
  maybes: number;
  cards: string[];
}
export interface AcePlayed {
  kind: "ace";
  actor: Character;
  card: string;
  covered: string | null;
}
export interface WillHelp {
  kind: "help";
  actor: Character;
  mover: Character;
  move: string;
  trust: number;
}
export interface WillHinder {
  kind: "hinder";
  actor: Character;
  mover: Character;
  move: string;
  trust: number;
}
export interface AnswerGiven {
  kind: "meddled";
  actor: Character;
  mover: Character;
  ally: string | null;
  form: "given";
}
export interface QuestionAdded {
  kind: "meddled";
  actor: Character;
  mover: Character;
  question: Asked;
  form: "added";
}
/**
 * One question of a move. Those past the move's own were added by a hinderer.
 */
export interface Asked {
  move: string;
  number: number;
  added_by: Character | null;
  written: string;
}
export interface QuestionAnswered {
  kind: "meddled";
  actor: Character;
  mover: Character;
  question: Asked;
  well: boolean;
  form: "answered";
}
/**
 * Every question of one draw is settled.
 */
export interface Outcome {
  kind: "outcome";
  thief: number;
  actor: Character;
  move: string;
  settled: boolean[];
  added: Asked[];
  ally: string | null;
}
/**
 * How the story has a move that no trouble words.
 */
export interface MoveTold {
  kind: "deed";
  actor: Character;
  move: string;
  well: boolean;
  line: number;
  mover: Character | null;
  ally: string | null;
  stands_in_for: number | null;
  slot: string;
  replaces: string;
  form: "plain";
}
/**
 * A question of one of the four horsemen is asked.
 */
export interface Learned {
  kind: "revelation";
  actor: Character;
  question: Asked;
  wording: number;
}
/**
 * Such a question is answered from the pack.
 */
export interface Replied {
  kind: "reply";
  actor: Character;
  question: Asked;
  line: number;
  slot: string;
  replaces: string;
}
export interface WentToWork {
  kind: "sway";
  actor: Character;
  mark: Character;
}
export interface Complied {
  kind: "complied";
  actor: Character;
  mark: Character;
}
export interface Resisted {
  kind: "resisted";
  actor: Character;
  mark: Character;
}
export interface TokenFound {
  kind: "token";
  actor: Character;
  card: string;
  token: string;
  wording: number;
  cards: string[];
}
/**
 * The thief keeps the token.
 */
export interface NothingFound {
  kind: "nothing_found";
  actor: Character;
  token: string;
  refused: string | null;
}
export interface Gained {
  kind: "gained";
  actor: Character;
  card: string;
  role: string;
  space: number | null;
  pressed: boolean;
  wording: number;
  cards: string[];
}
export interface Passed {
  kind: "gift";
  actor: Character;
  card: string;
  to: Character;
  form: "thief";
}
export interface Presented {
  kind: "gift";
  actor: Character;
  card: string;
  to: string;
  form: "person";
}
export interface Parted {
  kind: "parted";
  actor: Character;
  card: string;
}
export interface WagePaid {
  kind: "wage";
  actor: Character;
  card: string;
  to: string;
  form: "paid";
}
export interface WageUnpaid {
  kind: "wage";
  actor: Character;
  card: string;
  form: "unpaid";
}
export interface PowerUsed {
  kind: "power";
  actor: Character;
  card: string;
  power: number;
  companion: boolean;
  flipped: boolean;
  wording: number;
  cards: string[];
}
/**
 * A card that was gathered on the way is used in the heist, for the first time.
 */
export interface PaidOff {
  kind: "paid_off";
  actor: Character;
  card: string;
  role: string;
  wording: number;
  cards: string[];
}
export interface Sacrificed {
  kind: "sacrifice";
  actor: Character;
  card: string;
  role: string;
  power: number;
  wording: number;
  cards: string[];
}
export interface Lost {
  kind: "lost";
  actor: Character;
  card: string;
  explained: boolean;
  wording: number;
  cards: string[];
}
export interface Befell {
  kind: "consequence";
  actor: Character;
  price: string;
  line: number;
  does: string;
  ally: string | null;
  trouble: number | null;
  card: string | null;
  lead: number | null;
  slot: string;
  replaces: string;
}
export interface Harmed {
  kind: "harm";
  actor: Character;
  rating: number;
  answers: number;
  cards: string[];
}
export interface Cursed {
  kind: "curse";
  actor: Character;
  rating: number;
  answers: number;
  cards: string[];
}
export interface Faltered {
  kind: "falters";
  actor: Character;
  wound: string;
  line: number | null;
  slot: string;
  replaces: string;
}
export interface LaidLow {
  kind: "laid_low";
  actor: Character;
  wound: string;
  line: number | null;
  slot: string;
  replaces: string;
}
export interface Retired {
  kind: "retired";
  actor: Character;
  wound: string;
  line: number | null;
  held: string[];
  slot: string;
  replaces: string;
}
export interface Rested {
  kind: "rested";
  actor: Character;
  harm: number;
  successor: Character | null;
  wording: number;
}
export interface CurseEased {
  kind: "eased";
  actor: Character;
  curse: number;
}
export interface Objected {
  kind: "objection";
  seat: number;
  actor: Character;
  claims: string[];
}
export interface Refused {
  kind: "refused";
  seat: number;
  wish: Wish;
}
/**
 * Something that a thief, or the antagonist, needs the dealer's word for.
 */
export interface Wish {
  topic: "bribe" | "curse" | "gift" | "harm" | "rest" | "take" | "wrap_up";
  actor: Character;
  card: string | null;
  payment: string | null;
}
/**
 * The dealer has corrected a thief's harm or curse.
 */
export interface Amended {
  kind: "amended";
  seat: number;
  actor: Character;
  wound: string;
  rating: number;
  by: number;
}
export interface Queried {
  kind: "queried";
  actor: Character;
  claim: string;
  seat: number;
  form: "asked";
}
export interface ClaimStood {
  kind: "queried";
  actor: Character;
  claim: string;
  form: "stands";
}
/**
 * The story is as it was before the move `since`. The events from there on no longer count.
 */
export interface Rewound {
  kind: "rewound";
  seat: number;
  since: number;
  what: "claim" | "curse" | "harm" | "travel";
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
