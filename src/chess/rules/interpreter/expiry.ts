import { inActingOrder } from "../../board/arrival.js";
import { fullAttribute, setSpent, spentOf } from "../../board/attributes.js";
import { dropLapsedCount } from "../../board/counting.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { destroy } from "../../board/pieces.js";
import { PLY, type Position } from "../../board/position.js";
import type { Expiry, Fallen, Grant, Marker, Origin, Values } from "../../types/state.js";
import { recompile } from "../compiler/compile-rules.js";
import { isPiece, markerValue, pieceValue, scalars } from "../language/values.js";
import { markerRef } from "../primitives/marker-effects.js";
import type { Interpreter } from "./interpreter.js";

// The end of a ply: every expiry trigger runs first, and only then is anything removed.

function isDue(pos: Position, until: Expiry | null, origin: Origin): boolean {
  if (until !== "rule") return typeof until === "number" && until <= pos.mem[PLY];
  const rule = pos.extras.rules.find((other) => other.origin.instance === origin.instance);
  return !rule || isDue(pos, rule.until, origin);
}

function dueMarkers(pos: Position): Marker[] {
  return pos.extras.markers.filter(({ until, origin }) => isDue(pos, until, origin));
}

export function expireMarkers(interpreter: Interpreter): void {
  const { pos } = interpreter;
  if (pos.extras.markers.length === 0) return;
  for (const marker of inActingOrder(dueMarkers(pos))) {
    const { square, origin } = marker;
    const cell = pos.mem[square];
    const event = {
      marker: markerValue(marker),
      square: { square },
      ...(cell !== 0 && { self: pieceValue(cell) }),
    };
    interpreter.raise({ trigger: "on-marker-expire", event, marker });
    if (marker.kind === "death-square" && !marker.inert)
      destroy(pos, square, "death-square", origin);
  }
}

export function expireRules(interpreter: Interpreter): void {
  for (const { origin, until } of interpreter.pos.extras.rules) {
    if (isDue(interpreter.pos, until, origin))
      interpreter.raise({ trigger: "on-rule-expire", event: {} }, 1, { instance: origin.instance });
  }
}

function removeMarkers(interpreter: Interpreter): void {
  const { pos } = interpreter;
  const due = dueMarkers(pos);
  if (due.length === 0) return;
  pos.replace({ markers: pos.extras.markers.filter((marker) => !due.includes(marker)) });
  for (const marker of due)
    interpreter.emit(
      { type: "marker-removed", marker: markerRef(pos, marker), cause: "expired" },
      marker.origin,
    );
}

function removeRulesAndGrants(interpreter: Interpreter): void {
  const { pos, program } = interpreter;
  const { rules, grants } = pos.extras;
  const isOver = ({ until, scope, target }: Grant): boolean =>
    isDue(pos, until, scope.origin) ||
    (typeof target === "number" && pos.squareOf(target) === NO_SQUARE);
  const ended = rules.filter(({ until, origin }) => isDue(pos, until, origin));
  const lapsed = grants.filter(isOver);
  if (ended.length + lapsed.length === 0) return;
  recompile(program, pos, {
    rules: rules.filter((rule) => !ended.includes(rule)),
    grants: grants.filter((grant) => !lapsed.includes(grant)),
  });
  for (const { scope, node, target, value } of lapsed.toReversed()) {
    const { definition, params } = program.node(scope.origin, node);
    if (typeof target === "number") definition.lapse?.(params, pos, target, value);
    interpreter.flushEvents(0, scope.origin);
  }
  for (const { origin } of ended)
    interpreter.emit({ type: "rule-expired", rule: program.rule(origin).id }, origin);
}

/** Wounds never outweigh what is left of an attribute, so the end of a rule kills nobody. */
function settleWounds(pos: Position): void {
  for (const [id, amounts] of Object.entries(pos.extras.spent)) {
    const square = pos.squareOf(Number(id));
    if (square === NO_SQUARE) {
      const { [id]: _, ...spent } = pos.extras.spent;
      pos.replace({ spent });
      continue;
    }
    const cell = pos.mem[square];
    for (const name of Object.keys(amounts)) {
      const full = Number(fullAttribute(pos, name, cell, square));
      setSpent(
        pos,
        cell,
        name,
        Math.max(0, Math.min(spentOf(pos, cell, name), name === "Hp" ? full - 1 : full)),
      );
    }
  }
  if (!pos.rules.modifiers.has("Hp")) return;
  // All are judged before any dies, or the death of an aura's source would save those after it.
  const doomed = pos.geometry.squares.filter((square) => {
    const full = pos.mem[square] === 0 ? null : fullAttribute(pos, "Hp", pos.mem[square], square);
    return typeof full === "number" && full <= 0;
  });
  for (const square of doomed) destroy(pos, square, "damage");
}

export function sweep(interpreter: Interpreter): void {
  const { extras, rules } = interpreter.pos;
  if (extras.markers.length > 0) removeMarkers(interpreter);
  if (extras.rules.length + extras.grants.length > 0) removeRulesAndGrants(interpreter);
  if (rules.hasDamage) settleWounds(interpreter.pos);
  if (rules.game.counting.length > 0) dropLapsedCount(interpreter.pos);
}

function refersTo(values: Values, pieceId: number): boolean {
  return Object.values(values).some((value) =>
    scalars(value).some((item) => isPiece(item) && item.piece === pieceId),
  );
}

/** Once nothing is left to run: drops the memories of ended rules, and the dead that nothing refers to. */
export function forget(pos: Position): void {
  const { rules, grants, memory, fallen } = pos.extras;
  const remembering = Object.entries(memory);
  if (remembering.length + fallen.length === 0) return;
  const kept = remembering.filter(([instance]) =>
    rules.some(({ origin }) => `${origin.instance}` === instance),
  );
  const isKnown = ({ piece }: Fallen): boolean =>
    pos.extras.lastMoves.some((move) => move.piece === piece.id) ||
    kept.some(([, values]) => refersTo(values, piece.id)) ||
    grants.some(({ scope }) => refersTo(scope.event, piece.id) || refersTo(scope.vars, piece.id));
  const stillKnown = fallen.filter(isKnown);
  if (kept.length < remembering.length) pos.replace({ memory: Object.fromEntries(kept) });
  if (stillKnown.length < fallen.length) pos.replace({ fallen: stillKnown });
}
