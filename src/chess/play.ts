import { listLegalMoves } from "./board/legal.js";
import { beginPly, makeCertain, passTurn } from "./board/make.js";
import type { MoveList } from "./board/move-code.js";
import type { Position } from "./board/position.js";
import { forget } from "./rules/interpreter/expiry.js";
import { Machine } from "./rules/interpreter/machine.js";
import { advanceFrame, Running } from "./rules/interpreter/running.js";
import { FIRST_TURN, runStep, startPly } from "./rules/interpreter/steps.js";
import type { Program } from "./rules/program.js";
import { COLORS, type Color } from "./types/basics.js";
import type { ChessEvent } from "./types/events.js";
import type { Choice, Option, Step, Suspension } from "./types/state.js";
import type { Tracer } from "./types/trace.js";
import { endIfRoyalLost, endingByRule } from "./verdict.js";

// A play is a move's code or, below zero, an answer's. Games, perft and search all list and make
// plays here, and `pos.undo` takes one back with all that it set off.

export function encodeAnswer(player: Color, option: number): number {
  return -1 - (option * 2 + COLORS.indexOf(player));
}

export function decodeAnswer(choice: Choice, play: number): { player: Color; option: Option } {
  const player = COLORS[(-1 - play) & 1];
  return { player, option: choice.options[player][(-1 - play) >> 1] };
}

export function waitingFor({ options, sealed }: Choice): Color[] {
  return COLORS.filter((color) => options[color].length > 0 && sealed[color] === undefined);
}

/** Every play, ignoring the draw rules. None means that the game is over. */
export function listPlays(pos: Position, list: MoveList): void {
  const { suspended } = pos.extras;
  list.count = 0;
  if (suspended) {
    for (const player of waitingFor(suspended.choice)) {
      for (const option of suspended.choice.options[player].keys())
        list.add(encodeAnswer(player, option));
    }
  } else if (endingByRule(pos) === null) listLegalMoves(pos, list);
}

function runUntilChoice(machine: Machine): void {
  const { pos } = machine;
  while (machine.choice === null && pos.extras.ended === null) {
    const frame = machine.frames.at(-1);
    if (frame) advanceFrame(machine, frame);
    else if (machine.queue.length > 0) machine.frames = machine.queue.splice(0, 1);
    else {
      const step = machine.agenda.shift();
      if (!step) break;
      runStep(machine, step);
    }
  }
  // A game that ends in mid-ply is still left with the other side to move, as its FEN should show.
  if (pos.extras.ended && machine.agenda.some(({ step }) => step === "pass-turn")) passTurn(pos);
  machine.release();
  if (!pos.extras.suspended) forget(pos);
}

function takeCard(machine: Machine, choice: Choice, player: Color, option: Option): void {
  const plies = choice.cards?.find(({ id }) => id === option.text)?.plies ?? null;
  machine.emit({
    type: "choice-resolved",
    choiceId: choice.id,
    kind: "card",
    answers: { [player]: option.text },
  });
  machine.agenda.unshift({ step: "activate", rule: Number(option.value), chooser: player, plies });
}

function answer(machine: Machine, suspended: Suspension, play: number): void {
  const { player, option } = decodeAnswer(suspended.choice, play);
  const choice = {
    ...suspended.choice,
    sealed: { ...suspended.choice.sealed, [player]: option.text },
  };
  const { asker, options, sealed } = choice;
  machine.restore(suspended);
  if (waitingFor(choice).length > 0) {
    machine.choice = choice;
    machine.emit({ type: "choice-sealed", choiceId: choice.id, player }, asker?.scope.origin);
  } else if (asker) {
    const node = machine.program.node(asker.scope.origin, asker.node);
    const [white, black] = COLORS.map((color) =>
      options[color].find(({ text }) => text === sealed[color]),
    );
    const run = new Running(machine, node, asker.scope, asker.depth);
    node.definition.resume?.(node.params, run, { choiceId: choice.id, picked: { white, black } });
  } else takeCard(machine, choice, player, option);
}

function isQuiet({ book }: Program, pos: Position): boolean {
  return pos.laws.quiet && pos.terrain.any === 0 && pos.shortcuts && !(pos.drafts && book.draft);
}

/** Makes a listed play. `events` collects what happened; search passes null. */
export function makePlay(
  program: Program,
  pos: Position,
  play: number,
  events: ChessEvent[] | null,
  trace?: Tracer,
): void {
  if (play >= 0 && events === null && isQuiet(program, pos)) {
    // The short cut: with nothing to trigger, expire or tell, a ply is only its certain part.
    beginPly(pos);
    makeCertain(pos, play);
    endIfRoyalLost(pos);
    passTurn(pos);
    return;
  }
  const machine = new Machine(program, pos, events);
  machine.trace = trace;
  const { suspended } = pos.extras;
  if (suspended) answer(machine, suspended, play);
  else startPly(machine, play);
  runUntilChoice(machine);
}

/** Activates a setup's rules in order, and starts the first turn. */
export function startGame(
  program: Program,
  pos: Position,
  activations: readonly Step[],
  events: ChessEvent[] | null,
  trace?: Tracer,
): void {
  const machine = new Machine(program, pos, events);
  machine.trace = trace;
  machine.agenda = [...activations, ...FIRST_TURN];
  runUntilChoice(machine);
}
