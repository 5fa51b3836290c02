import { drawInt, type Rng, seedRng } from "../../kit/rng.js";
import { colorOf, KIND_BITS, type Side, sideFor } from "../board/cell.js";
import type { CompiledRules } from "../board/compiled-rules.js";
import { type MoveList, PASS_MOVE } from "../board/encoded-move.js";
import { drawn, endingByCount } from "../board/endings.js";
import { listLegalMoves } from "../board/legal-moves.js";
import { firstSquare, SETS } from "../board/occupancy.js";
import { HALFMOVES, PLY, type Position, TURNS } from "../board/position.js";
import { encodeAnswer, makeMove, waitingFor } from "../engine/encoded-moves.js";
import { endingByRepetition, NO_HISTORY, withPosition } from "../engine/history.js";
import { type LegalMoves, legalMovesOf } from "../engine/legal-moves.js";
import { withEngine } from "../engine/pool.js";
import { positionKey } from "../engine/repetition.js";
import { WorkingPosition } from "../engine/working-position.js";
import { factsOf } from "../rules/compiler/analysis.js";
import { recompile } from "../rules/compiler/compile-rules.js";
import { type Program, programOf } from "../rules/compiler/program.js";
import { hasDrawn } from "../rules/interpreter/chance.js";
import type { Ending, Move } from "../types/moves.js";
import type { ChessState, Choice, Extras, History, RuleInForce } from "../types/state.js";
import { type ForeseeableCard, foreseeableCards, playCard } from "./deck.js";
import type { Influence } from "./influence.js";
import { type Outlook, outlookOf } from "./outlook.js";
import { isPlainPly, makePlainPly } from "./plain-ply.js";
import { KeyMaker, SearchKey } from "./search-key.js";

/** No answer to these is better than another, so search plays them at random. */
export function isPureChance({ kind }: Choice): boolean {
  return kind === "rps" || kind === "coin-flip";
}

/** The game's own keys are dear to make, and a return to its past seldom takes more plies than this. */
const PLIES_TO_THE_PAST = 4;

const REPEATED = { ending: drawn("chess.draw.repetition"), isFinal: false };

/** One position of the line that is being searched. */
interface Visit {
  readonly key: SearchKey;
  outlook: Outlook;
  /** The move that led here, with the generator that it was given. */
  move: number;
  rng: Rng | undefined;
  drew: boolean;
  /** The game's own history at this point. It is dear, so it is made only when it is asked for. */
  history: History | null;
  /** The journal's mark from before that move. */
  mark: number;
  /** How many positions back the last null move was, or the root. */
  sinceNull: number;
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
  private readonly keyMaker: KeyMaker;
  private readonly line: Visit[];
  private height = 0;
  private here: Visit;

  constructor(private readonly state: ChessState) {
    const { suspended } = state.extras;
    const program = programOf(state.book);
    const pos = new WorkingPosition(program, state).open(state);
    this.program = program;
    this.pos = pos;
    this.rootMoves = withEngine(state, (engine) => engine.legalMoves());
    pos.drafts = false;
    pos.compilations = [];
    pos.replace({
      suspended: suspended && { ...suspended, choice: { ...suspended.choice, sealed: {} } },
    });
    this.useGenerator(seedRng(0));
    pos.commit();
    this.keyMaker = new KeyMaker(program, pos);
    const outlook = outlookOf(program, pos);
    this.here = {
      key: this.keyMaker.full(outlook),
      outlook,
      move: 0,
      rng: undefined,
      drew: false,
      history: state,
      mark: 0,
      sinceNull: 0,
    };
    this.line = [this.here];
  }

  /** One object for all the games that have equal rulebooks. */
  get rulebook(): object {
    return this.program;
  }

  /** It is kept up to date as moves are made, and is overwritten by later lines. */
  get key(): SearchKey {
    return this.here.key;
  }

  /** Whether the last move drew from a generator. */
  get drew(): boolean {
    return this.here.drew;
  }

  get influence(): Influence {
    return this.here.outlook.influence;
  }

  get usesHands(): boolean {
    return this.program.usesHands;
  }

  /** Whether a side with too little to mate may yet get more. */
  get addsPieces(): boolean {
    const { book, usesHands } = this.program;
    return usesHands || book.rules.some((rule) => factsOf(rule).addsPieces);
  }

  /** How many turns begin until one that has an offer of cards. Null when there are no offers. */
  get turnsToOffer(): number | null {
    const { draft } = this.program.book;
    return draft && !draft.hold ? draft.every - (this.pos.mem[TURNS] % draft.every) : null;
  }

  get handSize(): number {
    return this.program.book.draft?.hand ?? 0;
  }

  get foreseeableCards(): readonly ForeseeableCard[] {
    return foreseeableCards(this.program);
  }

  get endingByCount(): Ending | null {
    return endingByCount(this.program.book, this.pos);
  }

  /** Where passing is a move with a meaning, search cannot use it as a trial. */
  get allowsNullMove(): boolean {
    const { mayPass, facingAllowsPass } = this.pos.rules.game;
    return mayPass === 0 && !facingAllowsPass && this.moverHasOfficers;
  }

  /** Whether the position has come before, in this line or in the game. */
  get isRepetition(): boolean {
    const { line, height, program, pos } = this;
    const { key, sinceNull } = this.here;
    // With drops a capture can be undone, so any earlier position may come again.
    const reversible = program.usesHands ? height : pos.mem[HALFMOVES];
    for (let back = 2; back <= reversible + 1 && back <= sinceNull; back++) {
      const earlier = line[height - back].key;
      if (earlier.low === key.low && earlier.high === key.high) return true;
    }
    if (height > PLIES_TO_THE_PAST || sinceNull < height || reversible < height) return false;
    return this.state.seen.includes(positionKey(program, pos));
  }

  /**
   * For a position that has come before: how the game ends if both sides keep this up, and whether it
   * has ended. Null when the side to move would lose by it, and still has time to do something else.
   */
  repetitionVerdict(): { readonly ending: Ending; readonly isFinal: boolean } | null {
    const { pos } = this;
    const { repetition, tiebreak } = pos.rules.game;
    if (
      repetition.result === "draw" &&
      !repetition.perpetualCheck &&
      !repetition.chase &&
      !tiebreak
    )
      return REPEATED;
    const history = this.history();
    const final = endingByRepetition(pos, history);
    if (final) return { ending: final, isFinal: true };
    const ending = repetition.count > 0 ? endingByRepetition(pos, history, 2) : null;
    if (ending?.kind !== "won") return REPEATED;
    return ending.winner === colorOf(pos.turn) ? { ending, isFinal: false } : null;
  }

  /** The rules that last for ever, without the cards and grants in force. */
  lastingRules(): CompiledRules {
    const { pos } = this;
    const rules = pos.extras.rules.filter(({ until }) => until === null);
    if (rules.length === pos.extras.rules.length && pos.extras.grants.length === 0)
      return pos.rules;
    const mark = pos.mark();
    recompile(this.program, pos, { rules, grants: [] });
    const lasting = pos.rules;
    pos.undo(mark);
    return lasting;
  }

  actsAtEnd({ origin, until }: RuleInForce): boolean {
    return until !== null && factsOf(this.program.rule(origin)).actsAtEnd;
  }

  /** Does what the rule will do as it ends, as if no other were in force. `pos.undo` takes it back. */
  runOut(rule: RuleInForce): void {
    const { program, pos } = this;
    const markers = pos.extras.markers.filter(({ origin }) => origin === rule.origin);
    const rules = [{ ...rule, until: pos.mem[PLY] + 1 }];
    recompile(program, pos, { rules, grants: [], markers, suspended: null });
    makeMove(program, pos, PASS_MOVE, null);
  }

  /** Who decides next. When both players must answer, they do so one after the other. */
  get actor(): Side {
    const { suspended } = this.pos.extras;
    return suspended ? sideFor(waitingFor(suspended.choice)[0]) : this.pos.turn;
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

  /** With `rng`, the move and all that follow draw from that generator. */
  make(move: number, rng?: Rng): void {
    const { program, pos, here: from } = this;
    const { extras } = pos;
    const mark = pos.mark();
    if (rng) this.useGenerator(rng);
    const seeded = pos.extras;
    if (isPlainPly(pos, from.outlook, move)) makePlainPly(program, pos, move);
    else this.interpret(move);
    this.arrive(mark, extras);
    this.here.move = move;
    this.here.rng = rng;
    this.here.drew = pos.extras !== seeded && hasDrawn(seeded, pos.extras);
  }

  /** As if the side to move had been offered the card. `unmake` takes it back. */
  makeCard({ rule }: ForeseeableCard): void {
    const { extras } = this.pos;
    const mark = this.pos.mark();
    playCard(this.program, this.pos, rule);
    this.arrive(mark, extras);
    this.here.sinceNull = 0;
    this.here.history = NO_HISTORY;
  }

  /** Adds the position to the line. It had these extras at the mark. */
  private arrive(mark: number, extras: Extras): void {
    const { program, pos, line, here: from } = this;
    if (++this.height === line.length) line.push({ ...from, key: new SearchKey() });
    const here = line[this.height];
    here.history = null;
    here.mark = mark;
    here.sinceNull = from.sinceNull + 1;
    here.outlook = pos.extras === extras ? from.outlook : outlookOf(program, pos);
    this.keyMaker.update(here.key, from.key, mark, extras, here.outlook);
    this.here = here;
  }

  /** Gives up the move. Timers run on, and the turn's triggers fire. */
  makeNullMove(): void {
    this.make(PASS_MOVE);
    this.here.sinceNull = 0;
  }

  unmake(): void {
    this.pos.undo(this.here.mark);
    this.here = this.line[--this.height];
  }

  /** Goes back to the root, even from the middle of a move that `pos.watch` has broken off. */
  rewind(): void {
    this.pos.undo(0);
    this.pos.reset();
    this.pos.drafts = false;
    this.height = 0;
    this.here = this.line[0];
  }

  /** The key as it would be made from nothing. */
  fullKey(): SearchKey {
    return this.keyMaker.full(outlookOf(this.program, this.pos));
  }

  /**
   * The moves that follow a root move, as far as they can be played in the real game: chance, an
   * offer of cards or a sealed answer may take that game elsewhere. `rewind` must follow.
   */
  *decodeSequel(first: number, sequel: readonly number[]): Generator<Move> {
    const { program, pos, state } = this;
    if (Object.keys(state.extras.suspended?.choice.sealed ?? {}).length > 0) return;
    const { extras } = pos;
    let history: History = state;
    let last = first;
    pos.drafts = true;
    for (const code of sequel) {
      makeMove(program, pos, last, null);
      if (hasDrawn(extras, pos.extras)) return;
      history = withPosition(program, pos, history);
      const { codes, moves } = legalMovesOf(program, pos, history);
      if (!codes.includes(code)) return;
      yield moves[codes.indexOf(code)];
      last = code;
    }
  }

  /** It stands in for the secret generators too. */
  private useGenerator(rng: Rng): void {
    const { secrets } = this.pos.extras;
    const rngs = { white: rng, black: rng, nobody: rng };
    this.pos.replace(secrets ? { rng, secrets: { ...secrets, rngs } } : { rng });
  }

  private history(): History {
    const { here } = this;
    if (here.history) return here.history;
    const { move, rng, sinceNull } = here;
    this.unmake();
    const before = this.history();
    this.make(move, rng);
    here.sinceNull = sinceNull;
    here.history = withPosition(this.program, this.pos, before);
    return here.history;
  }

  private interpret(move: number): void {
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
}
