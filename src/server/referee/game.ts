import {
  type ByColor,
  type ChessOutcome,
  type ChessState,
  type ChessView,
  type ChoiceView,
  COLORS,
  type Color,
  Engine,
  moveToText,
  type PieceType,
  pieceTypesOf,
  reopenState,
  rulesOf,
  toFen,
  view,
  withoutSecrets,
} from "../../chess/index.js";
import { type Patch, patchJson } from "../../kit/patch.js";
import { canWin } from "./can-win.js";
import { type Document, parsed } from "./documents.js";
import { type ByWitness, byWitness } from "./witnesses.js";

/** All that a room must know of a position without asking the engine. */
export interface Facts {
  /** Whoever has a legal move, which may be both players. */
  readonly actors: readonly Color[];
  readonly choiceId?: string;
  readonly outcome?: Exclude<ChessOutcome, { kind: "playing" }>;
  readonly cannotWin?: readonly Color[];
}

/** A position as it is stored. Its state is secret, and is in the form of the engine that wrote it. */
export interface Game {
  readonly bookHash: string;
  readonly state: object;
  readonly facts: Facts;
}

/** From one stored position to the next. */
export interface GameChange {
  readonly patch: Patch;
  readonly facts: Facts;
  /** Only when a new engine has had to write the rulebook anew. */
  readonly bookHash?: string;
}

/** A position as it is seen. `view` is JSON without its `viewer`, so that viewers can share it. */
export interface Board {
  readonly fen: string;
  readonly view: string;
}

export interface Sight extends Board {
  readonly choice: ChoiceView | null;
}

export interface KnownSight extends Sight {
  /** By their places in the rulebook. */
  readonly rules: readonly number[];
  readonly pieceTypes: readonly PieceType[];
}

/** The whole truth. While a game with secrets lasts, only `known` and a seat's own moves are sent. */
export interface Shown extends Sight {
  readonly moves: ByColor<readonly string[]>;
  readonly known?: ByWitness<KnownSight>;
}

/** What the engine makes of a position. */
export interface Position extends Pick<Game, "state" | "facts"> {
  readonly shown: Shown;
  /** A `HeldEngine`, unless the position has come from another thread. */
  readonly held?: unknown;
}

export interface AtGame extends Pick<Position, "state" | "held"> {
  readonly book: Document;
}

/** `state` is what the patch would give, where that is known already. */
export function changed(game: Game, change: GameChange, state?: object): Game {
  return {
    bookHash: change.bookHash ?? game.bookHash,
    state: state ?? (patchJson(game.state, change.patch) as object),
    facts: change.facts,
  };
}

/** A room's engine, and a state of its game. The fields are private, so no copy to a thread takes them along. */
class HeldEngine {
  readonly #engine: Engine;
  readonly #state: ChessState;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#state = engine.state;
  }

  /** The engine may since have played a move that could not be stored. */
  recall(): Engine {
    this.#engine.load(this.#state);
    return this.#engine;
  }
}

/** With the outcome that was stored, that ending stands, and a game that cannot go on is ended. */
export function reopen(book: Document, state: object, storedOutcome?: ChessOutcome): ChessState {
  const reopened = reopenState({ ...state, book: parsed(book) }, storedOutcome);
  if (!reopened.ok) throw new Error(`A stored game cannot be opened. ${reopened.problem}`);
  return reopened.state;
}

export function engineAt({ book, state, held }: AtGame): Engine {
  return held instanceof HeldEngine ? held.recall() : new Engine(reopen(book, state));
}

/** A position that a room holds between moves. Its `shown` can be let go where it has its engine. */
export interface KeptPosition extends Pick<Position, "held"> {
  readonly shown?: Shown;
}

/** What the players see is most of a position's size, and is seldom needed twice. */
export function lightened(position: KeptPosition): KeptPosition {
  return position.held instanceof HeldEngine ? { held: position.held } : position;
}

export function shownOf({ shown, held }: KeptPosition): Shown | null {
  return shown ?? (held instanceof HeldEngine ? positionOf(held.recall()).shown : null);
}

export function withoutBook(whole: ChessState): object {
  return { ...whole, book: undefined };
}

function sightOf(engine: Engine, seen: ChessView): Sight {
  const json = JSON.stringify({ ...seen, viewer: undefined });
  return { fen: toFen(engine), view: json, choice: seen.choice };
}

function knownSight(engine: Engine, viewer: Color | null): KnownSight {
  const known = engine.knownTo(viewer);
  return {
    ...sightOf(known, view(known, viewer)),
    rules: rulesOf(known).map((rule) => known.state.book.rules.indexOf(rule)),
    pieceTypes: pieceTypesOf(known),
  };
}

export function positionOf(engine: Engine): Position {
  const whole = engine.state;
  const moves: Record<Color, string[]> = { white: [], black: [] };
  for (const move of engine.listMoves()) moves[move.player].push(moveToText(whole, move));
  const isHiding = engine.hidesSomething();
  const seen = view(isHiding ? withoutSecrets(whole) : engine);
  const { choice, outcome } = seen;
  const cannotWin = COLORS.filter((color) => !canWin(whole, seen, color));
  return {
    state: withoutBook(whole),
    facts: {
      actors: COLORS.filter((color) => moves[color].length > 0),
      choiceId: choice?.choiceId,
      outcome: outcome.kind === "playing" ? undefined : outcome,
      cannotWin: cannotWin.length > 0 ? cannotWin : undefined,
    },
    shown: Object.assign(sightOf(engine, seen), {
      moves,
      known: isHiding ? byWitness((viewer) => knownSight(engine, viewer)) : undefined,
    }),
    held: new HeldEngine(engine),
  };
}
