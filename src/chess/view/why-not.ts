import { castlingRefusal, castlingRooks, kingLanding } from "../board/castling.js";
import { CASTLING_KING, SIDE_BITS, sideOf } from "../board/cell.js";
import type { Obligation } from "../board/compiled-rules.js";
import { MoveList } from "../board/encoded-move.js";
import { NO_SQUARE } from "../board/geometry.js";
import { goes, isSafeMove, lateRefusal, listLegalMoves } from "../board/legal-moves.js";
import { moveTablesOf } from "../board/move-tables.js";
import { addUncheckedMovesOf } from "../board/piece-moves.js";
import type { Position } from "../board/position.js";
import { partsOfKey, refusedMoves } from "../board/refused.js";
import { routeRefusal, routesOf } from "../board/routes.js";
import type { Engine } from "../engine/engine.js";
import { type StateOrEngine, withEngine } from "../engine/pool.js";
import { recompile } from "../rules/compiler/compile-rules.js";
import type { Program } from "../rules/compiler/program.js";
import type { SquareName } from "../types/basics.js";
import { REFUSALS, type Refusal, type WhyNot } from "../types/moves.js";
import type { Origin } from "../types/state.js";

function castlingAttempt(pos: Position, from: number, to: number): Refusal | null {
  const { mem, geometry, turn } = pos;
  const rooks = mem[from] & CASTLING_KING ? castlingRooks(pos, turn) : [];
  const rook = rooks.find(
    (square) => square === to || (kingLanding(pos, from, square) === to && Math.abs(to - from) > 1),
  );
  if (rook !== undefined) return castlingRefusal(pos, from, rook, "move") ?? "king-safety";
  const onBackRank = [from, to].every((square) => geometry.rankFor(turn, square) === 0);
  const looksLikeIt =
    pos.isRoyal(mem[from]) &&
    onBackRank &&
    geometry.fileOf(from) === geometry.files >> 1 &&
    kingLanding(pos, from, to) === to;
  return looksLikeIt && Math.abs(to - from) > 1 ? "cannot-castle" : null;
}

/** The obligation that takes an otherwise legal move off the list, if one does. */
function obligationAgainst(pos: Position, from: number, to: number): Obligation | null {
  if (pos.rules.obligations.length === 0) return null;
  let found: Obligation | null = null;
  listLegalMoves(pos, new MoveList(), (move, obligation) => {
    if (goes(pos, move, from, to)) found = obligation;
  });
  return found;
}

/** The piece could get there, but neither stay as it is nor promote. */
function isDeadEnd(pos: Position, from: number, to: number): boolean {
  const list = new MoveList();
  addUncheckedMovesOf(pos, from, list);
  return !list.toArray().some((move) => goes(pos, move, from, to));
}

function refusalOf(pos: Position, from: number, to: number): Refusal {
  const late = lateRefusal(pos, from, to);
  if (late) return late;
  const moveTables = moveTablesOf(pos, pos.mem[from], from);
  const refusals = routesOf(pos, moveTables, from, to).map(
    (route) => routeRefusal(pos, from, moveTables, route, "move") ?? "king-safety",
  );
  if (refusals.includes("king-safety") && isDeadEnd(pos, from, to)) return "forbidden";
  // Of several routes, the one that got furthest through the tests says the most.
  const furthest = REFUSALS.findLast((refusal) => refusals.includes(refusal));
  const ownPiece = (pos.mem[to] & pos.mem[from] & SIDE_BITS) !== 0 && from !== to;
  return furthest && !ownPiece
    ? furthest
    : (castlingAttempt(pos, from, to) ?? furthest ?? "cannot-reach");
}

function withoutRule(program: Program, pos: Position, instance: number): void {
  const stays = (origin: Origin): boolean => origin.instance !== instance;
  const { rules, grants, markers } = pos.extras;
  const left = {
    rules: rules.filter(({ origin }) => stays(origin)),
    grants: grants.filter(({ scope }) => stays(scope.origin)),
  };
  if (left.rules.length < rules.length || left.grants.length < grants.length)
    recompile(program, pos, left);
  pos.replace({ markers: markers.filter(({ origin }) => stays(origin)) });
}

/** The rule without which the move would be legal, found by asking the one move generator. */
function culprit(program: Program, pos: Position, from: number, to: number): string | null {
  const { rules, grants, markers } = pos.extras;
  const all = [...rules, ...markers, ...grants.map(({ scope }) => scope)].map(
    ({ origin }) => origin,
  );
  const origins = [...new Map(all.map((origin) => [origin.instance, origin])).values()].sort(
    (a, b) => b.instance - a.instance,
  );
  const freesMove = (origin: Origin, thenRestore: boolean): boolean => {
    const mark = pos.mark();
    withoutRule(program, pos, origin.instance);
    const legal = isSafeMove(pos, from, to);
    if (thenRestore) pos.undo(mark);
    return legal;
  };
  // When two rules each forbid it, neither alone is to blame: remove them one after another.
  const found =
    origins.find((origin) => freesMove(origin, true)) ??
    origins.find((origin) => freesMove(origin, false));
  return found ? program.rule(found).id : null;
}

function wasRefused(pos: Position, from: SquareName, to: SquareName): boolean {
  return refusedMoves(pos)
    .map(partsOfKey)
    .some((parts) => parts.from === from && parts.to === to);
}

function explain(engine: Engine, from: SquareName, to: SquareName): WhyNot | null {
  const { codes, outcome } = engine.legalMoves();
  return engine.inspect((pos, program) => {
    const because = (refusal: Refusal, rule: string | null = null): WhyNot => ({
      key: `chess.why-not.${refusal}`,
      rule,
    });
    const [start, end] = [pos.geometry.named(from), pos.geometry.named(to)];
    const asker = pos.extras.suspended?.choice.asker;
    if (outcome.kind !== "playing") return because("game-over", outcome.rule);
    if (pos.extras.suspended)
      return because("choice-pending", asker && program.rule(asker.scope.origin).id);
    if (start === NO_SQUARE || end === NO_SQUARE) return because("no-such-square");
    if (pos.mem[start] === 0) return because("no-piece");
    if (sideOf(pos.mem[start]) !== pos.turn) return because("not-your-turn");
    if (codes.some((code) => goes(pos, code, start, end))) return null;
    if (wasRefused(pos, from, to)) return because("refused");
    if (engine.state.known?.seesReach && engine.state.known.unseen.includes(end))
      return because("cannot-reach");
    const obligation = obligationAgainst(pos, start, end);
    const origin = obligation?.originIn(pos);
    if (obligation) return because(obligation.refusal, origin && program.rule(origin).id);
    return because(refusalOf(pos, start, end), culprit(program, pos, start, end));
  });
}

/** Why a move is not listed, and the rule responsible, as far as the player to move knows; null when it is listed. */
export function whyNot(source: StateOrEngine, from: SquareName, to: SquareName): WhyNot | null {
  return withEngine(source, (engine) => explain(engine.knownTo(engine.state.turn), from, to));
}
