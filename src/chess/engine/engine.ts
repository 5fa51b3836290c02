import { sameJson } from "../../kit/same-json.js";
import { inCheck } from "../board/attacks.js";
import { encodeMove, PASS_MOVE, STEP } from "../board/encoded-move.js";
import { NO_SQUARE } from "../board/geometry.js";
import { PLY, type Position } from "../board/position.js";
import { keyText, moveKey, refuse } from "../board/refused.js";
import { type Observation, observe } from "../knowledge/known-state.js";
import { type Program, programOf } from "../rules/compiler/program.js";
import type { Color } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import type { ChessOutcome, Move } from "../types/moves.js";
import type { ChessState, History } from "../types/state.js";
import type { RunOptions } from "../types/trace.js";
import { makeMove } from "./encoded-moves.js";
import { withPosition } from "./history.js";
import {
  encodedMoveOf,
  type Halt,
  knownMovesOf,
  type LegalMoves,
  legalMovesOf,
  unbannedMovesOf,
} from "./legal-moves.js";
import { WorkingPosition } from "./working-position.js";

interface Observer {
  readonly observation: Observation;
  readonly engine: Engine;
}

/** Whether the position has been entered in the history already, and its player has yet to move. */
function isTurnUnderWay({ extras: { suspended } }: ChessState): boolean {
  return suspended?.agenda.some(({ step }) => step === "resume-turn" || step === "propose") ?? true;
}

/** Dropped directions are told once. Moves listed without fuel are told each time. */
function isNews(halt: Halt, before: LegalMoves): boolean {
  return halt.limit === "steps" || !before.halts.some((told) => sameJson(told, halt));
}

/**
 * One game at one state, with the working position that its moves are found and made on. An engine
 * shares nothing that changes with any other, so any number can be held and interleaved.
 */
export class Engine {
  private current: ChessState;
  private working: WorkingPosition;
  private legal: LegalMoves | null = null;
  /** Callers often go back one move, to write it down or to try another. */
  private previous: { readonly state: ChessState; readonly legal: LegalMoves } | null = null;
  private isBusy = false;
  /** What each viewer knows of one state, with an engine at that knowledge. */
  private observers: {
    readonly state: ChessState;
    readonly by: Map<Color | null, Observer>;
  } | null = null;

  constructor(state: ChessState) {
    this.current = state;
    this.working = new WorkingPosition(programOf(state.book), state);
  }

  /** A plain value, which later moves do not change. */
  get state(): ChessState {
    return this.current;
  }

  /** Goes to any state of any game. */
  load(state: ChessState): void {
    this.refuseIfBusy();
    if (state === this.current) return;
    const program = state.book === this.current.book ? this.program : programOf(state.book);
    if (program !== this.program) this.working = new WorkingPosition(program, state);
    this.legal = this.previous?.state === state ? this.previous.legal : null;
    this.current = state;
  }

  /**
   * Every decision open to a player, in a fixed order. Empty exactly when the game is over. Where
   * something is hidden, these are the moves that the player may try.
   */
  listMoves(): Move[] {
    return this.offerer().legalMoves().moves.slice();
  }

  outcome(): ChessOutcome {
    return this.legalMoves().outcome;
  }

  /** Plays a listed move and returns its events. Throws a RangeError for any other. */
  play(move: Move, { trace }: RunOptions = {}): ChessEvent[] {
    const { current: state, program } = this;
    if (state.known)
      throw new RangeError(
        "This state holds only what one player knows, so it cannot be played on.",
      );
    const legal = this.legalMoves();
    const code = this.codeOf(move);
    if (typeof code === "string") {
      this.advance((pos) => {
        refuse(pos, code);
        return state;
      });
      return [{ type: "move-refused", player: move.player, move: keyText(code) }];
    }
    const events: ChessEvent[] = [];
    this.advance((pos) => {
      makeMove(program, pos, code, events, trace);
      // A free action or a refusal leaves the position as it was, which is no repetition of it.
      const isSamePly = pos.mem[PLY] === state.ply && isTurnUnderWay(state);
      return isSamePly ? state : withPosition(program, pos, state);
    });
    this.previous = { state, legal };
    const { outcome, halts } = this.legalMoves();
    if (halts.length > 0 && !this.hidesSomething())
      events.push(...halts.filter((halt) => isNews(halt, legal)));
    if (outcome.kind !== "playing") events.push({ type: "game-ended", outcome });
    return events;
  }

  /** @internal */
  get program(): Program {
    return this.working.program;
  }

  /** @internal Whether going to this state would spare listing its moves. */
  knows(state: ChessState): boolean {
    return state === this.current || state === this.previous?.state;
  }

  /** @internal */
  legalMoves(): LegalMoves {
    const { known } = this.current;
    this.legal ??= this.inspect((pos, program) =>
      known ? knownMovesOf(program, pos, known) : legalMovesOf(program, pos, this.current),
    );
    return this.legal;
  }

  /** @internal Whether a player may not know all of the state. Once the game is over, everything is shown. */
  hidesSomething(): boolean {
    const { extras, known } = this.current;
    return (
      extras.secrets !== undefined &&
      !extras.secrets.isOpen &&
      !known &&
      this.outcome().kind === "playing"
    );
  }

  /** @internal An engine at what the viewer knows: this one, if nothing is hidden. */
  knownTo(viewer: Color | null): Engine {
    return this.hidesSomething() ? this.observer(viewer).engine : this;
  }

  /** @internal Only for a state with secrets. */
  observer(viewer: Color | null): Observer {
    const state = this.current;
    if (this.observers?.state !== state) this.observers = { state, by: new Map() };
    let found = this.observers.by.get(viewer);
    if (!found) {
      const observation = this.inspect((pos, program) => observe(program, pos, state, viewer));
      found = { observation, engine: new Engine(observation.state) };
      this.observers.by.set(viewer, found);
    }
    return found;
  }

  /** @internal The engine whose moves are offered. A choice's options were made from what its players see. */
  offerer(): Engine {
    return this.current.extras.suspended ? this : this.knownTo(this.current.turn);
  }

  /** @internal The code of a listed move, or its key if it proves impossible. Throws for one that is not listed. */
  codeOf(move: Move): number | string {
    const offerer = this.offerer();
    const tried = encodedMoveOf(offerer.legalMoves(), move);
    if (offerer === this) return tried;
    const key = offerer.inspect((pos) => moveKey(pos, tried));
    const { codes } = this.legalMoves();
    const code = this.inspect((pos) => codes.find((one) => moveKey(pos, one) === key));
    const isLastResort =
      tried === PASS_MOVE &&
      offerer.legalMoves().moves.every(({ type }) => type !== "move" && type !== "drop");
    return code ?? (isLastResort && this.current.extras.refused?.moves.length ? PASS_MOVE : key);
  }

  /** @internal For this state alone, lists the moves that prohibitions and obligations would bar too. */
  liftBans(): void {
    if (this.current.extras.suspended) return;
    this.legal = this.inspect((pos, program) => unbannedMovesOf(program, pos));
  }

  /** @internal For this state alone, lists a pass, as analysts write one. Null in check or in a choice. */
  allowNullMove(): Move | null {
    const legal = this.legalMoves();
    const { extras, turn } = this.current;
    if (legal.moves.length === 0 || extras.suspended) return null;
    if (this.inspect((pos) => inCheck(pos, pos.turn))) return null;
    const move: Move = { type: "pass", player: turn };
    this.allow(move, PASS_MOVE);
    return move;
  }

  /** @internal For this state alone, under rules with Betza notation, lists a step to any square but a friend's. */
  allowStep(move: Extract<Move, { type: "move" }>): boolean {
    const { board, book, turn, extras } = this.current;
    const [from, to] = [move.from, move.to].map((name) => this.program.geometry.named(name));
    const hasBetza = book.rules.some((rule) => JSON.stringify(rule).includes('"betza"'));
    const fits = board[from]?.color === turn && to !== NO_SQUARE && board[to]?.color !== turn;
    if (!hasBetza || !fits || extras.suspended) return false;
    this.allow(move, encodeMove(from, to, STEP));
    return true;
  }

  /** @internal Asks something of the position. Whatever `work` changes is taken back. */
  inspect<T>(work: (pos: Position, program: Program) => T): T {
    // Asked from inside a move, as by `trace`, when the position is half way to the next state.
    if (this.isBusy) return new Engine(this.current).inspect(work);
    this.isBusy = true;
    try {
      const result = work(this.working.open(this.current), this.program);
      this.working.revert(this.current);
      return result;
    } finally {
      this.isBusy = false;
    }
  }

  /** @internal Goes to the state that `change` leaves. If that throws, the state stays as it was. */
  advance(change: (pos: Position, program: Program) => History): ChessState {
    this.refuseIfBusy();
    this.isBusy = true;
    try {
      const history = change(this.working.open(this.current), this.program);
      this.current = this.working.commit(this.current, history);
      this.legal = null;
      return this.current;
    } finally {
      this.isBusy = false;
    }
  }

  private allow(move: Move, code: number): void {
    const legal = this.legalMoves();
    this.legal = { ...legal, codes: [...legal.codes, code], moves: [...legal.moves, move] };
  }

  private refuseIfBusy(): void {
    if (this.isBusy) throw new Error("This engine is in the middle of a move. Use another one.");
  }
}
