import { drawInt, type Rng, seedRng } from "../../kit/rng.js";
import { KIND_BITS, type Side, sideFor } from "../board/cell.js";
import type { MoveList } from "../board/encoded-move.js";
import { endingByCount } from "../board/endings.js";
import { listLegalMoves } from "../board/legal-moves.js";
import { beginPly, passTurn } from "../board/make-move.js";
import { firstSquare, SETS } from "../board/occupancy.js";
import { HALFMOVES, type Position } from "../board/position.js";
import { encodeAnswer, makeMove, waitingFor } from "../engine/encoded-moves.js";
import { withPosition } from "../engine/history.js";
import { type LegalMoves, legalMovesOf } from "../engine/legal-moves.js";
import { positionKey, rulesKey } from "../engine/repetition.js";
import { WorkingPosition } from "../engine/working-position.js";
import { recompile } from "../rules/compiler/compile-rules.js";
import { type Program, programOf } from "../rules/compiler/program.js";
import type { Move } from "../types/moves.js";
import type { ChessState, Choice, Extras, History } from "../types/state.js";

/** No answer to these is better than another, so search plays them at random. */
export function isPureChance({ kind }: Choice): boolean {
  return kind === "rps" || kind === "coin-flip";
}

/**
 * The game as the bot may know it: with a generator of its own in place of the game's, no sealed
 * answer, and no offer of cards still to come.
 */
export class SearchPosition {
  readonly pos: Position;
  /** The moves of the state that the search starts from. */
  readonly rootMoves: LegalMoves;
  private readonly program: Program;
  private readonly root: Extras;
  /** Null when something is counting down, so that no position can come again. */
  private readonly rootRulesKey: number | null;

  constructor(private readonly state: ChessState) {
    const { suspended, rules, grants, markers } = state.extras;
    const program = programOf(state.book);
    const pos = new WorkingPosition(program, state).open(state);
    this.program = program;
    this.pos = pos;
    this.rootMoves = legalMovesOf(program, pos, state);
    pos.drafts = false;
    pos.replace({
      rng: seedRng(0),
      suspended: suspended && { ...suspended, choice: { ...suspended.choice, sealed: {} } },
    });
    this.root = pos.extras;
    const timed = [...rules, ...grants, ...markers].some(({ until }) => typeof until === "number");
    this.rootRulesKey = timed ? null : rulesKey(pos);
  }

  /** One object for all the games that have equal rulebooks. */
  get rulebook(): object {
    return this.program;
  }

  /** With drops a capture can be undone, so any earlier position may come again. */
  get hasDrops(): boolean {
    return this.program.usesHands;
  }

  get isDrawnByCount(): boolean {
    return endingByCount(this.program.book, this.pos) !== null;
  }

  useGenerator(rng: Rng): void {
    this.pos.replace({ rng });
  }

  /** Asks something under the rules that last for ever, without the cards and grants in force. */
  underLastingRules<T>(ask: (pos: Position) => T): T {
    const { pos } = this;
    const mark = pos.mark();
    const rules = pos.extras.rules.filter(({ until }) => until === null);
    recompile(this.program, pos, { rules, grants: [] });
    const answer = ask(pos);
    pos.undo(mark);
    return answer;
  }

  makeNullMove(): void {
    beginPly(this.pos);
    passTurn(this.pos);
    this.pos.write(HALFMOVES, 0);
  }

  /** Who decides next. When both players must answer, they do so one after the other. */
  get actor(): Side {
    const { suspended } = this.pos.extras;
    return suspended ? sideFor(waitingFor(suspended.choice)[0]) : this.pos.turn;
  }

  /** Whether making or listing moves may run rules, and so take long. */
  get runsRules(): boolean {
    const { rules, terrain } = this.pos;
    return (
      !rules.quiet ||
      rules.conditional ||
      rules.prohibits ||
      rules.endings.length > 0 ||
      terrain.any !== 0
    );
  }

  /** With nothing but pawns and royals, having to move may well be a burden. */
  get moverHasOfficers(): boolean {
    const { mem, sets, turn, rules, setsLength } = this.pos;
    for (let at = 0; at < setsLength; at += SETS) {
      for (let bits = sets[at + turn]; bits !== 0; bits &= bits - 1)
        if (rules.roles[mem[firstSquare(at, bits)] & KIND_BITS] === 0) return true;
    }
    return false;
  }

  /** The actor's moves. The caller has already ruled out an ending by rule. */
  list(list: MoveList): void {
    const { suspended } = this.pos.extras;
    if (!suspended) {
      listLegalMoves(this.pos, list);
      return;
    }
    const [player] = waitingFor(suspended.choice);
    list.count = 0;
    for (const option of suspended.choice.options[player].keys())
      list.add(encodeAnswer(player, option));
  }

  make(move: number): void {
    const { program, pos } = this;
    makeMove(program, pos, move, null);
    for (
      let choice = pos.extras.suspended?.choice;
      choice && isPureChance(choice);
      choice = pos.extras.suspended?.choice
    ) {
      const [player] = waitingFor(choice);
      const [option, rng] = drawInt(pos.extras.rng, 0, choice.options[player].length - 1);
      pos.replace({ rng });
      makeMove(program, pos, encodeAnswer(player, option), null);
    }
  }

  /**
   * The moves that follow a root move, as far as they can be played in the real game: chance, an
   * offer of cards or a sealed answer may take that game elsewhere.
   */
  decodeSequel(first: number, sequel: readonly number[]): Move[] {
    const { program, pos, state } = this;
    const decoded: Move[] = [];
    if (Object.keys(state.extras.suspended?.choice.sealed ?? {}).length > 0) return decoded;
    const mark = pos.mark();
    const { rng } = pos.extras;
    let history: History = state;
    let last = first;
    pos.drafts = true;
    for (const code of sequel) {
      makeMove(program, pos, last, null);
      if (pos.extras.rng !== rng) break;
      history = withPosition(program, pos, history);
      const { codes, moves } = legalMovesOf(program, pos, history);
      if (!codes.includes(code)) break;
      decoded.push(moves[codes.indexOf(code)]);
      last = code;
    }
    pos.drafts = false;
    pos.undo(mark);
    return decoded;
  }

  /** The game's own key, so that repetitions are seen. The rules' share seldom has to be made anew. */
  key(): number {
    const { pos, root, rootRulesKey } = this;
    const { rules, grants, markers, memory, spent, lastMoves } = pos.extras;
    const same =
      rules === root.rules &&
      grants === root.grants &&
      markers === root.markers &&
      memory === root.memory &&
      lastMoves === root.lastMoves &&
      spent === root.spent;
    return positionKey(this.program, pos, (same ? rootRulesKey : null) ?? rulesKey(pos));
  }
}
