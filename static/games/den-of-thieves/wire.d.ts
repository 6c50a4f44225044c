// Generated from the server's types by `python -m rig.client_types`. Do not edit.

export type Happening =
  | PrologueBegan
  | Opened
  | ScoreDealt
  | SceneBegan
  | ScoreOpened
  | PlayedOn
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
  | CardsShifted
  | PlacedElsewhere
  | Hunted
  | MarkerMoved
  | Culled
  | Briefed
  | RolesCast
  | Together
  | HeistBegan
  | TroublePosed
  | Overcome
  | Thwarted
  | HeistFailed
  | WalkedAway
  | Drew
  | AcePlayed
  | WillHelp
  | WillHinder
  | QuestionAdded
  | QuestionAnswered
  | Outcome
  | Learned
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
  | Sacrificed
  | Lost
  | Befell
  | Harmed
  | Cursed
  | Faltered
  | LaidLow
  | Retired
  | Rested
  | Objected
  | Refused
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
  message?: Record<string, any>;
}
export interface ObstacleView {
  number: number;
  card: string;
  text: string;
  moves: string[];
  involves: string[];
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
}
export interface AskView {
  text: string;
  settled: boolean | null;
  message?: Record<string, any>;
}
/**
 * No seat knows anything that the others do not.
 */
export interface Private {}
export interface PrologueBegan {
  kind: "round";
  form: "prologue";
}
export interface Opened {
  kind: "opening";
}
export interface ScoreDealt {
  kind: "big_score";
  location: string;
  owner: string;
  prize: string;
  space: number;
  cards: string[];
}
export interface SceneBegan {
  kind: "round";
  number: number;
  actor: Character;
  origin: number | null;
  to: number | null;
  found: string | null;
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
}
export interface ScoreOpened {
  kind: "score_opens";
  round: number;
}
/**
 * Somebody would not have the story end here.
 */
export interface PlayedOn {
  kind: "play_on";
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
}
export interface BondDeclared {
  kind: "bond";
  actor: Character;
  ally: string;
  by: number;
  rating: number;
  card: string | null;
  form: "declared";
}
export interface BondRepeated {
  kind: "bond";
  actor: Character;
  ally: string;
  by: number;
  rating: number;
  form: "repeated";
}
export interface BondMoved {
  kind: "bond";
  actor: Character;
  ally: string;
  by: number;
  rating: number;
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
  cards: string[];
}
export interface Bribed {
  kind: "bribe";
  actor: Character;
  card: string;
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
  placed: Placement[];
  cards: string[];
}
/**
 * A card comes into a scene.
 */
export interface Introduction {
  type: "introduction";
  card: string;
  again: boolean;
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
export interface Together {
  kind: "together";
  cast: Character[];
}
export interface HeistBegan {
  kind: "heist";
  cast: Character[];
}
export interface TroublePosed {
  kind: "trouble";
  actor: Character;
  trouble: number;
  card: string;
}
export interface Overcome {
  kind: "overcome";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
}
export interface Thwarted {
  kind: "thwarted";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
}
export interface HeistFailed {
  kind: "heist_failed";
  actor: Character;
  trouble: number;
  card: string;
  move: string;
}
/**
 * The scene ends with its trouble still in the way.
 */
export interface WalkedAway {
  kind: "walked_away";
  actor: Character;
  trouble: number;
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
  wording: number;
}
/**
 * A question of one of the four horsemen is asked.
 */
export interface Learned {
  kind: "revelation";
  actor: Character;
  question: Asked;
  reply: number | null;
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
  cards: string[];
}
export interface Sacrificed {
  kind: "sacrifice";
  actor: Character;
  card: string;
  power: number;
  cards: string[];
}
export interface Lost {
  kind: "lost";
  actor: Character;
  card: string;
  cards: string[];
}
export interface Befell {
  kind: "consequence";
  actor: Character;
  price: string;
  line: number;
  does: string;
  ally: string | null;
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
}
export interface LaidLow {
  kind: "laid_low";
  actor: Character;
  wound: string;
  line: number | null;
}
export interface Retired {
  kind: "retired";
  actor: Character;
  wound: string;
  line: number | null;
  held: string[];
}
export interface Rested {
  kind: "rested";
  actor: Character;
  harm: number;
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
 * Something that a thief needs the dealer's word for.
 */
export interface Wish {
  topic: "bribe" | "gift" | "rest" | "take" | "wrap_up";
  actor: Character;
  card: string | null;
  payment: string | null;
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
