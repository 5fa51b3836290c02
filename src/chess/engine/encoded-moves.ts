import type { Listener } from "../board/compiled-rules.js";
import { advanceCount } from "../board/counting.js";
import type { MoveList } from "../board/encoded-move.js";
import { endIfRoyalLost, endingByRule } from "../board/endings.js";
import { listLegalMoves } from "../board/legal-moves.js";
import { beginPly, makeCertain, passTurn } from "../board/make-move.js";
import type { Position } from "../board/position.js";
import { recrown } from "../board/royals.js";
import type { Program } from "../rules/compiler/program.js";
import { hasDrawn } from "../rules/interpreter/chance.js";
import { dealCards } from "../rules/interpreter/draft.js";
import { forget } from "../rules/interpreter/expiry.js";
import { Interpreter } from "../rules/interpreter/interpreter.js";
import { advanceFrame, PrimitiveRun } from "../rules/interpreter/primitive-run.js";
import { FIRST_TURN, runStep, startMove } from "../rules/interpreter/steps.js";
import { COLORS, type Color } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import type { Choice, Frame, Option, Step, Suspension } from "../types/state.js";
import type { Tracer } from "../types/trace.js";

// An encoded move is one integer: see encoded-move.ts or, below zero, an answer. Games, perft and
// search all list and make moves here, and `pos.undo` takes one back with all that it set off.

export function encodeAnswer(player: Color, option: number): number {
  return -1 - (option * 2 + COLORS.indexOf(player));
}

export function decodeAnswer(choice: Choice, code: number): { player: Color; option: Option } {
  const player = COLORS[(-1 - code) & 1];
  return { player, option: choice.options[player][(-1 - code) >> 1] };
}

export function waitingFor({ options, sealed }: Choice): Color[] {
  return COLORS.filter((color) => options[color].length > 0 && sealed[color] === undefined);
}

/** Every move, ignoring the draw rules. None means that the game is over. */
export function listEncodedMoves(pos: Position, list: MoveList): void {
  const { suspended } = pos.extras;
  list.count = 0;
  if (suspended) {
    for (const player of waitingFor(suspended.choice)) {
      for (const option of suspended.choice.options[player].keys())
        list.add(encodeAnswer(player, option));
    }
  } else if (endingByRule(pos) === null) listLegalMoves(pos, list);
}

/** In a look-ahead, a trigger goes no further than its first draw or choice. */
function advanceIfCertain(interpreter: Interpreter, frame: Frame): void {
  const { pos } = interpreter;
  const mark = pos.mark();
  const { extras } = pos;
  advanceFrame(interpreter, frame);
  if (interpreter.choice === null && !hasDrawn(extras, pos.extras)) return;
  pos.undo(mark);
  interpreter.choice = null;
  interpreter.frames = [];
}

function runUntilChoice(interpreter: Interpreter): void {
  const { pos } = interpreter;
  let crownedAt = -1;
  while (interpreter.choice === null && pos.extras.ended === null) {
    // An effect may have changed how many pieces of a royal type a side has.
    if (pos.rules.spareRoyals !== 0 && pos.mark() !== crownedAt) recrown(pos);
    crownedAt = pos.mark();
    const frame = interpreter.frames.at(-1);
    if (frame) (pos.lookAheads > 0 ? advanceIfCertain : advanceFrame)(interpreter, frame);
    else if (interpreter.queue.length > 0) interpreter.frames = interpreter.queue.splice(0, 1);
    else {
      const step = interpreter.agenda.shift();
      if (!step) break;
      runStep(interpreter, step);
    }
  }
  // A game that ends in mid-ply is still left with the other side to move, as its FEN should show.
  if (pos.extras.ended && interpreter.agenda.some(({ step }) => step === "pass-turn"))
    passTurn(pos);
  interpreter.release();
  if (!pos.extras.suspended) forget(pos);
}

function takeCard(interpreter: Interpreter, choice: Choice, player: Color, option: Option): void {
  const plies = choice.cards?.find(({ id }) => id === option.text)?.plies ?? null;
  interpreter.emit({
    type: "choice-resolved",
    choiceId: choice.id,
    kind: "card",
    answers: { [player]: option.text },
  });
  interpreter.agenda.unshift({
    step: "activate",
    rule: Number(option.value),
    chooser: player,
    plies,
  });
}

function answer(interpreter: Interpreter, suspended: Suspension, code: number): void {
  const { player, option } = decodeAnswer(suspended.choice, code);
  const choice = {
    ...suspended.choice,
    sealed: { ...suspended.choice.sealed, [player]: option.text },
  };
  const { asker, options, sealed } = choice;
  interpreter.restore(suspended);
  if (waitingFor(choice).length > 0) {
    interpreter.choice = choice;
    interpreter.emit({ type: "choice-sealed", choiceId: choice.id, player }, asker?.scope.origin);
  } else if (asker) {
    const node = interpreter.program.node(asker.scope.origin, asker.node);
    const [white, black] = COLORS.map((color) =>
      options[color].find(({ text }) => text === sealed[color]),
    );
    const run = new PrimitiveRun(interpreter, node, asker.scope, asker.depth);
    node.definition.resume?.(node.params, run, { choiceId: choice.id, picked: { white, black } });
  } else takeCard(interpreter, choice, player, option);
}

function isQuiet({ book }: Program, pos: Position): boolean {
  return (
    pos.rules.quiet &&
    pos.terrain.any === 0 &&
    pos.shortcuts &&
    !pos.extras.turnChanges &&
    !pos.extras.refused &&
    !(pos.drafts && book.draft)
  );
}

/** Makes a listed move. `events` collects what happened; search passes null. */
export function makeMove(
  program: Program,
  pos: Position,
  code: number,
  events: ChessEvent[] | null,
  trace?: Tracer,
): void {
  if (code >= 0 && events === null && isQuiet(program, pos)) {
    // The short cut: with nothing to trigger, expire or tell, a ply is only its certain part.
    beginPly(pos);
    makeCertain(pos, code);
    endIfRoyalLost(pos);
    passTurn(pos);
    if (pos.rules.game.counting.length > 0) advanceCount(pos);
    return;
  }
  const interpreter = new Interpreter(program, pos, events);
  interpreter.trace = trace;
  const { suspended } = pos.extras;
  if (suspended) answer(interpreter, suspended, code);
  else startMove(interpreter, code);
  runUntilChoice(interpreter);
}

/** What a look-ahead plays. It may be asked for while a choice is waiting, which it leaves aside. */
export function playOut(program: Program, pos: Position, code: number): void {
  if (pos.extras.suspended) pos.replace({ suspended: null });
  makeMove(program, pos, code, null);
}

/** Activates a setup's rules in order, and starts the first turn. Returns where the budget ran out, if it did. */
export function startGame(
  program: Program,
  pos: Position,
  activations: readonly Step[],
  events: ChessEvent[] | null,
  trace?: Tracer,
): Listener | null {
  const interpreter = new Interpreter(program, pos, events);
  interpreter.trace = trace;
  for (const player of COLORS) dealCards(interpreter, player, program.book.draft?.hand ?? 0);
  interpreter.agenda = [...activations, ...FIRST_TURN];
  runUntilChoice(interpreter);
  return interpreter.stoppedAt;
}
