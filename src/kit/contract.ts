import type { Draw, Rng, RngAlgorithm, Seed } from "./rng.js";

/** What every game's `create` takes. A game may take more. */
export interface GameSetup {
  readonly seed?: Seed;
  readonly difficulty?: number;
  readonly rng?: RngAlgorithm;
}

/** `type` is past-tense and kebab-case, such as `die-rolled`. */
export interface GameEvent {
  readonly type: string;
}

export type Outcome =
  | { readonly kind: "playing" }
  | {
      readonly kind: "won";
      readonly score: number;
      readonly winner?: string;
      readonly reasonKey?: string;
    }
  | { readonly kind: "lost"; readonly reasonKey: string }
  | { readonly kind: "drawn"; readonly reasonKey: string };

export interface Applied<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A key of the game's catalogues, and what fills its `{placeholders}`. */
export interface Message {
  readonly key: string;
  readonly values?: Readonly<Record<string, string | number>>;
}

export interface HudCounter {
  readonly key: string;
  readonly value: number;
  readonly max?: number;
}

export interface Hud {
  readonly status: Message;
  readonly counters: readonly HudCounter[];
}

/** What moving a finger or the pointer across the game means. Taps are sent in every mode. */
export const PAN_MODES = ["none", "swipe", "drag", "aim"] as const;
export type PanMode = (typeof PAN_MODES)[number];

export const SWIPE_DIRECTIONS = ["up", "down", "left", "right"] as const;

/** `option` settles what the regions leave open, such as the piece that a pawn becomes. */
export type Intent =
  | {
      readonly kind: "tap";
      readonly region: string;
      /** The region that the interface holds selected, if any. */
      readonly selected?: string;
      readonly option?: string;
    }
  | { readonly kind: "swipe"; readonly direction: (typeof SWIPE_DIRECTIONS)[number] }
  | { readonly kind: "drag"; readonly from: string; readonly to: string; readonly option?: string }
  | { readonly kind: "aim"; readonly dx: number; readonly dy: number };

/** An undo puts back an earlier state, generator and all, so the same move draws the same again. */
export interface UndoPolicy<Move> {
  /** Undos per game; null for any number. */
  readonly limit: number | null;
  /** True for a move that is taken back together with the one before it. */
  joinsPrevious?(move: Move): boolean;
}

export interface HintPolicy<State, Move> {
  /** Hints per game; null for any number. */
  readonly limit: number | null;
  suggest(state: State): Move | null;
}

export interface ContinuePolicy<State, Event> {
  /** Continues per game. */
  readonly limit: number;
  /** Turns a lost game into one that goes on, leaving its generator alone; null if it cannot. */
  resume(state: State): Applied<State, Event> | null;
}

/** A move that was played, with the states round it. */
export interface Step<State, Move, Event> {
  readonly before: State;
  readonly move: Move;
  /** The move as players were shown it, in a game that has a notation. */
  readonly notation?: string;
  readonly events: readonly Event[];
  readonly after: State;
}

export type Reopened<State> =
  | { readonly ok: true; readonly state: State }
  /** `problem` is a sentence that says what is wrong. */
  | { readonly ok: false; readonly problem: string };

/** For a game whose rules change between releases: what keeps its saves as they were played. */
export interface ArchivePolicy<State, Move, Event, Setup> {
  /** As `create`, with what happens before the first move. */
  begin(setup: Setup): Applied<State, Event>;
  notation(state: State, move: Move): string | undefined;
  parseEvent(json: unknown): Event | null;
  /** Reads a stored state of any version. The last of a game comes with its stored outcome. */
  reopen(json: unknown, outcome?: unknown): Reopened<State>;
  /** For a save that holds only moves: the steps from `first` to `last`; null if none lead there. */
  retrace(first: State, moves: readonly Move[], last: State): Step<State, Move, Event>[] | null;
}

export const EXAMPLE_NAMES = ["start", "middle", "win", "lose"] as const;

export interface GameTesting<State, Move> {
  /** Picks a listed move, drawing only from the generator that it is given. */
  bot(state: State, rng: Rng): Draw<Move>;
  readonly examples: Readonly<Record<(typeof EXAMPLE_NAMES)[number], State>>;
}

/** A turn-based game. States, moves and events are plain JSON, and every member is pure. */
export interface Game<
  State = unknown,
  Move = unknown,
  Event extends GameEvent = GameEvent,
  Setup extends GameSetup = GameSetup,
> {
  readonly identity: { readonly id: string; readonly nameId: string };
  /** The game has a run at `ENDLESS_DIFFICULTY` that is never won. */
  readonly endless?: boolean;

  create(setup: Setup): State;
  /** The only judge of legality. In a fixed order, and empty exactly when the game is over. */
  listMoves(state: State): readonly Move[];
  /** Throws `RangeError` for a move that is not listed. */
  applyMove(state: State, move: Move): Applied<State, Event>;
  outcome(state: State): Outcome;

  readonly panMode: PanMode;
  /** Every region that an intent can name. */
  regions(state: State): readonly string[];
  /** The regions where a tap selects. Selecting is the interface's state, never a move. */
  selectRegions(state: State): readonly string[];
  intentToMove(state: State, intent: Intent): Move | null;

  hud(state: State): Hud;
  /** The game drawn in characters, for a terminal. */
  textPicture?(state: State): string;
  readonly undo: UndoPolicy<Move> | null;
  readonly hints: HintPolicy<State, Move> | null;
  readonly continueRun: ContinuePolicy<State, Event> | null;

  readonly stateVersion: number;
  parseState(json: unknown): State | null;
  parseMove(json: unknown): Move | null;
  /** Brings a state saved under an earlier `stateVersion` up to date; null if it cannot. */
  migrateState(json: unknown, fromVersion: number): State | null;
  /** `parseGameSetup` serves a game that takes nothing beyond `GameSetup`. */
  parseSetup(json: unknown): Setup | null;
  /** The same setup with everything that it names spelled out, so a save outlives edits. */
  resolveSetup?(setup: Setup): Setup;
  readonly archive?: ArchivePolicy<State, Move, Event, Setup>;

  readonly testing: GameTesting<State, Move>;
}
