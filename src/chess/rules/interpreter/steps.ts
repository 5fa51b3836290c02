import { meetMarkers } from "../../board/arrival.js";
import { attackersOf, checkedRoyals, inCheck } from "../../board/attacks.js";
import { colorOf, idOf, otherSide, SIDE_BITS } from "../../board/cell.js";
import type { Action } from "../../board/compiled-rules.js";
import { advanceCount } from "../../board/counting.js";
import {
  ACTION,
  actionOf,
  DROP,
  EN_PASSANT,
  encodeMove,
  fromOf,
  gatedTypeOf,
  hasThirdSquare,
  kindOf,
  MoveList,
  moveTypeOf,
  PASS,
  STEP,
  thirdSquareOf,
  toOf,
  withGate,
  withMoveType,
  withWall,
} from "../../board/encoded-move.js";
import { endIfRoyalLost } from "../../board/endings.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { listLegalMoves } from "../../board/legal-moves.js";
import {
  beginPly,
  carryOut,
  destinationOf,
  passTurn,
  routeOf,
  stopOf,
  victimOf,
} from "../../board/make-move.js";
import { setPassedSquares } from "../../board/passed-squares.js";
import { NO_TYPE, typeIndex } from "../../board/piece-types.js";
import type { Position } from "../../board/position.js";
import { checksSlot, EN_PASSANT_VICTIM, PLIES_THIS_TURN, PLY } from "../../board/position.js";
import { moveKey, refusedMoves } from "../../board/refused.js";
import { changeTurns, movesInTurn, turnChangesOf } from "../../board/turns.js";
import type { LastMove, Step } from "../../types/state.js";
import { lengthOf } from "../compiler/analysis.js";
import { hasOwnLength, recompile } from "../compiler/compile-rules.js";
import { scopeOf } from "../compiler/program.js";
import { journeyFacts } from "../language/event-facts.js";
import { pieceValue } from "../language/values.js";
import { VERDICTS } from "../primitives/turns.js";
import { offerCards, playCard } from "./draft.js";
import { expireMarkers, expireRules, sweep } from "./expiry.js";
import type { Interpreter } from "./interpreter.js";
import { PrimitiveRun } from "./primitive-run.js";
import { captureFacts } from "./reactions.js";

// The order of a ply. Each step waits until the triggers that the last one raised have run.

const EXPIRY: readonly Step[] = [
  { step: "expire-markers" },
  { step: "expire-rules" },
  { step: "sweep" },
];
const AFTER_MOVE: readonly Step[] = [{ step: "turn-end" }, ...EXPIRY, { step: "pass-turn" }];
const NEW_TURN: readonly Step[] = [{ step: "turn-start" }, { step: "checks" }, { step: "draft" }];
export const FIRST_TURN: readonly Step[] = [{ step: "turn-start" }, { step: "draft" }];

type StepOf<Name extends Step["step"]> = Extract<Step, { step: Name }>;

function movePieces(interpreter: Interpreter, move: number): void {
  const { pos } = interpreter;
  const landed: number[] = [];
  carryOut(pos, move, landed);
  endIfRoyalLost(pos);
  if (!pos.terrain.any) return;
  const arrivals = landed
    .filter((square) => pos.mem[square] !== 0)
    .map((square) => ({ piece: idOf(pos.mem[square]), square }));
  interpreter.agenda.unshift({ step: "arrive", arrivals, before: pos.extras.serial });
}

function thirdOf({ types }: Position, move: number): StepOf<"strike">["third"] {
  const [square, type] = [thirdSquareOf(move), gatedTypeOf(move)];
  return type === NO_TYPE ? { square } : { square, gate: types[type].id };
}

/** Gives the triggers that can cancel a capture their chance. Returns whether any takes it. */
function challengeCapture(interpreter: Interpreter, move: number): boolean {
  const { pos } = interpreter;
  if (!pos.rules.listeners.has("on-captured")) return false;
  const victim = victimOf(pos, move);
  if (victim === NO_SQUARE || stopOf(pos, move) !== toOf(move)) return false;
  const [attacker, defender] = [pos.mem[fromOf(move)], pos.mem[victim]];
  const journey = journeyFacts(pos, attacker, fromOf(move), toOf(move), routeOf(pos, move));
  const event = {
    ...journey,
    ...captureFacts(attacker, defender),
    cause: "move",
    self: pieceValue(defender),
    square: { square: victim },
  };
  interpreter.raise({ trigger: "on-captured", event, cells: [defender], square: victim }, 1, {
    beforeCapture: true,
  });
  if (interpreter.queue.length === 0) return false;
  interpreter.agenda.unshift({
    step: "strike",
    from: fromOf(move),
    to: toOf(move),
    ...(kindOf(move) === EN_PASSANT && { enPassant: true }),
    ...(moveTypeOf(move) !== NO_TYPE && { promotion: pos.types[moveTypeOf(move)].id }),
    ...(hasThirdSquare(move) && { third: thirdOf(pos, move) }),
    attacker: idOf(attacker),
    defender: idOf(defender),
  });
  return true;
}

function lastMoveOf(pos: Position, move: number): LastMove {
  const player = colorOf(pos.turn);
  if (kindOf(move) > DROP) return { player };
  const to = destinationOf(pos, move);
  if (kindOf(move) === DROP) return { player, to };
  const from = fromOf(move);
  const isCapture = victimOf(pos, move) !== NO_SQUARE;
  return { player, piece: idOf(pos.mem[from]), from, to, isCapture };
}

/** After the move's own triggers, for which the last move is still the one before. */
function noteMove({ pos }: Interpreter, { move }: StepOf<"note-move">): void {
  const others = pos.extras.lastMoves.filter(({ player }) => player !== move.player);
  pos.replace({ lastMoves: [...others, move] });
}

function endRule({ program, pos, agenda }: Interpreter, { instance }: StepOf<"end-rule">): void {
  const ending = pos.extras.rules.find(({ origin }) => origin.instance === instance);
  if (!ending) return;
  const due = { ...ending, until: pos.mem[PLY] };
  recompile(program, pos, {
    rules: pos.extras.rules.map((rule) => (rule === ending ? due : rule)),
  });
  const next = agenda.find(({ step }) => step !== "end-rule");
  if (next?.step !== "expire-markers") agenda.unshift(...EXPIRY);
}

function takeAction(interpreter: Interpreter, { label, node, scope }: Action): void {
  const player = colorOf(interpreter.pos.turn);
  interpreter.emit({ type: "action-taken", player, label }, scope.origin);
  interpreter.queue.push({
    node,
    branch: "primitives",
    next: 0,
    scope: { ...scope, event: { player } },
    depth: 1,
  });
}

/** It begins no ply, so nothing counts down. What it changes may make a refused move possible. */
function takeFreeAction(interpreter: Interpreter, action: Action): void {
  const { pos } = interpreter;
  if (pos.rules.game.refusals.length === 0) pos.drop("refused");
  interpreter.agenda = [{ step: "resume-turn" }];
  if (action.card !== null) playCard(interpreter, action.card);
  else {
    changeTurns(pos, { taken: [...turnChangesOf(pos).taken, action.id] });
    takeAction(interpreter, action);
  }
}

function legalMoves(pos: Position): number[] {
  const list = new MoveList();
  listLegalMoves(pos, list);
  return list.toArray().filter((move) => kindOf(move) <= DROP);
}

/** Asks the opponent first, if they may still refuse a move and this is not the only one. */
function propose(interpreter: Interpreter, move: number): boolean {
  const { pos, program } = interpreter;
  const rule = pos.rules.game.refusals.findLast(({ sides }) => sides & otherSide(pos.turn));
  if (!rule || kindOf(move) > DROP || pos.lookAheads > 0) return false;
  if (refusedMoves(pos).length >= rule.count || legalMoves(pos).length < 2) return false;
  interpreter.agenda = [{ step: "propose", move: moveKey(pos, move) }];
  new PrimitiveRun(interpreter, program.node(rule.scope.origin, rule.node), rule.scope, 1).ask(
    "option",
    { white: [], black: [], [colorOf(otherSide(pos.turn))]: VERDICTS },
  );
  return true;
}

function playProposed(interpreter: Interpreter, step: StepOf<"propose">): void {
  const { pos } = interpreter;
  const move = legalMoves(pos).find((one) => moveKey(pos, one) === step.move);
  if (move !== undefined) startPly(interpreter, move);
}

/** What a listed move begins with: a ply, unless it is a free action or waits for the opponent. */
export function startMove(interpreter: Interpreter, move: number): void {
  const { rules } = interpreter.pos;
  const action = kindOf(move) === ACTION ? rules.actions[actionOf(move)] : null;
  if (action?.isFree) takeFreeAction(interpreter, action);
  else if (rules.game.refusals.length === 0 || !propose(interpreter, move))
    startPly(interpreter, move);
}

function startPly(interpreter: Interpreter, move: number): void {
  const { pos } = interpreter;
  pos.drop("refused");
  const player = colorOf(pos.turn);
  const noted = interpreter.program.readsLastMove ? lastMoveOf(pos, move) : null;
  beginPly(pos);
  interpreter.agenda = [...AFTER_MOVE];
  if (kindOf(move) === PASS) {
    carryOut(pos, move, null);
    interpreter.emit({ type: "turn-passed", player });
  } else if (kindOf(move) === ACTION) takeAction(interpreter, pos.rules.actions[actionOf(move)]);
  else if (!challengeCapture(interpreter, move)) movePieces(interpreter, move);
  if (noted) {
    const dropped = kindOf(move) === DROP && { piece: idOf(pos.mem[toOf(move)]) };
    const step = { step: "note-move", move: { ...noted, ...dropped } } as const;
    interpreter.agenda.splice(-AFTER_MOVE.length, 0, step);
  }
  interpreter.flushEvents(0);
}

/** The triggers did not cancel the capture, but they may have left nothing to carry out. */
function strike(interpreter: Interpreter, step: StepOf<"strike">): void {
  const { pos } = interpreter;
  const { from, to, enPassant, promotion, third, attacker, defender } = step;
  const plain = encodeMove(from, to, enPassant ? EN_PASSANT : STEP);
  let move = withMoveType(plain, typeIndex(pos.types, promotion));
  if (third?.gate) move = withGate(move, typeIndex(pos.types, third.gate), third.square);
  else if (third) move = withWall(move, third.square);
  const mover = pos.mem[fromOf(move)];
  // A state that waited for a choice no longer holds the right, which this ply has spent.
  // Engine 1 lost the capture there, and its saves have only their moves to be rebuilt from.
  const finds = enPassant && interpreter.program.book.engineVersion !== "1";
  const passer = finds ? pos.squareOf(defender) : NO_SQUARE;
  if (passer !== NO_SQUARE && pos.mem[EN_PASSANT_VICTIM] === 0)
    pos.count(EN_PASSANT_VICTIM, passer);
  const victim = victimOf(pos, move);
  if (idOf(mover) !== attacker || (mover & SIDE_BITS) !== pos.turn || pos.isBlocked(toOf(move)))
    return;
  const inTheWay = pos.mem[toOf(move)] !== 0 && victim !== toOf(move);
  const cell = victim === NO_SQUARE ? 0 : pos.mem[victim];
  const offLimits =
    cell !== 0 && (idOf(cell) !== defender || (cell & pos.rules.checkedSides && pos.isRoyal(cell)));
  if (!inTheWay && !offLimits) movePieces(interpreter, move);
}

function arrive({ pos }: Interpreter, { arrivals, before }: StepOf<"arrive">): void {
  for (const { piece, square } of arrivals) {
    if (idOf(pos.mem[square]) === piece) meetMarkers(pos, square, before);
  }
}

function endTurn(interpreter: Interpreter): void {
  const { pos } = interpreter;
  const player = colorOf(pos.turn);
  const { checkEndsTurn } = pos.rules.turns[player];
  const allowed = movesInTurn(interpreter.program.book, pos);
  interpreter.turnOver =
    pos.mem[PLIES_THIS_TURN] + 1 >= allowed || (checkEndsTurn && inCheck(pos, otherSide(pos.turn)));
  if (interpreter.turnOver) interpreter.raise({ trigger: "on-turn-end", event: { player } });
}

/** A player in check misses a later turn instead. */
function settleTurnChanges(interpreter: Interpreter): void {
  const { pos } = interpreter;
  let { skips } = turnChangesOf(pos);
  for (
    let player = colorOf(pos.turn);
    skips[player] > 0 && !inCheck(pos, pos.turn);
    player = colorOf(pos.turn)
  ) {
    skips = { ...skips, [player]: skips[player] - 1 };
    interpreter.emit({ type: "turn-skipped", player });
    setPassedSquares(pos, []);
    passTurn(pos);
  }
  changeTurns(pos, { extraMoves: 0, taken: [], skips });
}

function handOver(interpreter: Interpreter): void {
  if (!interpreter.turnOver) {
    interpreter.pos.add(PLIES_THIS_TURN, 1);
    return;
  }
  passTurn(interpreter.pos);
  if (interpreter.pos.extras.turnChanges) settleTurnChanges(interpreter);
  if (interpreter.pos.rules.game.counting.length > 0) advanceCount(interpreter.pos);
  interpreter.agenda.unshift(...NEW_TURN);
}

function noteChecks(interpreter: Interpreter): void {
  const { pos, program } = interpreter;
  const side = pos.turn;
  const { listeners, checkLimit, conditional, prohibits } = pos.rules;
  const isHeard = listeners.has("on-check-received") || listeners.has("on-check-delivered");
  const isCounted = checkLimit !== null || program.readsChecks;
  // Under conditions, looking for check burns fuel, and that has to be the same in a look-ahead.
  if (!(interpreter.recordsEvents || isHeard || isCounted || conditional || prohibits)) return;
  const royals = checkedRoyals(pos, side);
  if (royals.length === 0) return;
  if (isCounted) pos.add(checksSlot(otherSide(side)), 1);
  interpreter.emit({
    type: "check-given",
    player: colorOf(side),
    squares: royals.map((square) => pos.geometry.names[square]),
  });
  if (listeners.size === 0) return;
  const checks = royals.map((royal) => ({
    royal,
    checkers: attackersOf(pos, royal, otherSide(side)),
  }));
  const raise = (trigger: string, square: number, checker: number, royal: number): void => {
    const cell = pos.mem[square];
    const pair = { attacker: pieceValue(pos.mem[checker]), defender: pieceValue(pos.mem[royal]) };
    interpreter.raise({
      trigger,
      event: { ...pair, self: pieceValue(cell), player: colorOf(cell), square: { square } },
      cells: [cell],
      square,
    });
  };
  for (const { royal, checkers } of checks)
    if (checkers.length > 0) raise("on-check-received", royal, checkers[0], royal);
  for (const { royal, checkers } of checks)
    for (const checker of checkers) raise("on-check-delivered", checker, checker, royal);
}

function activate(
  interpreter: Interpreter,
  { rule, chooser, plies, filter }: StepOf<"activate">,
): void {
  const { pos, program } = interpreter;
  const origin = {
    rule,
    instance: interpreter.nextPublicSerial(),
    chooser,
    ...(filter !== undefined && { filter }),
  };
  const length = lengthOf(program.rule(origin), plies);
  // A setup's rules share the first turn's start and one budget; a drafted one has missed both.
  const drafted = !interpreter.agenda.some(({ step }) => step === "turn-start");
  if (drafted) interpreter.refuel();
  interpreter.choicesAsked = 0;
  recompile(program, pos, {
    rules: [...pos.extras.rules, { origin, until: length === null ? null : pos.mem[PLY] + length }],
  });
  interpreter.emit(
    {
      type: "rule-activated",
      rule: program.rule(origin).id,
      chooser,
      plies: length,
    },
    origin,
  );
  for (const node of program.compiled(origin).top.filter(hasOwnLength))
    new PrimitiveRun(interpreter, node, scopeOf(origin), 1).execute();
  interpreter.raise(
    {
      trigger: "on-rule-activated",
      event: { player: chooser, ...(program.rule(origin).sides === "alike" && { begins: true }) },
    },
    1,
    {
      instance: origin.instance,
    },
  );
  const catchUp: Step[] = drafted ? [{ step: "own-turn-start", instance: origin.instance }] : [];
  interpreter.agenda.unshift(...(length === 0 ? EXPIRY : catchUp));
}

function startTurn(interpreter: Interpreter, instance?: number): void {
  interpreter.raise(
    { trigger: "on-turn-start", event: { player: colorOf(interpreter.pos.turn) } },
    1,
    {
      instance,
    },
  );
}

export function runStep(interpreter: Interpreter, step: Step): void {
  if (step.step === "strike") strike(interpreter, step);
  else if (step.step === "propose") playProposed(interpreter, step);
  else if (step.step === "arrive") arrive(interpreter, step);
  else if (step.step === "activate") activate(interpreter, step);
  else if (step.step === "own-turn-start") startTurn(interpreter, step.instance);
  else if (step.step === "end-rule") endRule(interpreter, step);
  else if (step.step === "note-move") noteMove(interpreter, step);
  else PLAIN[step.step](interpreter);
  interpreter.flushEvents(0);
}

const PLAIN = {
  "turn-end": endTurn,
  "expire-markers": expireMarkers,
  "expire-rules": expireRules,
  sweep,
  "pass-turn": handOver,
  "turn-start": startTurn,
  checks: noteChecks,
  draft: offerCards,
  "resume-turn": sweep,
} as const;
