import { SIDES, typeOf } from "../board/cell.js";
import { KING, USUAL_TYPES } from "../board/piece-types.js";
import { handSizeSlot, type Position } from "../board/position.js";
import { factsOf } from "../rules/compiler/analysis.js";
import { type Program, scopeOf } from "../rules/compiler/program.js";
import type { Node } from "../rules/compiler/rule-tree.js";
import type { DeadPosition } from "../rules/primitives/endings.js";
import type { PrimitiveNode } from "../types/rule.js";
import type { Origin } from "../types/state.js";

/** How little each type can do towards a mate. Any type that is not named can force one. */
interface Weakness {
  readonly harmless: (cell: number) => boolean;
  /** It mates only with another piece on the board. */
  readonly minor: readonly string[];
  /** Any number of these on one shade cannot mate. */
  readonly colorBound: readonly string[];
}

function isDeadWith({ mem, geometry, types }: Position, weakness: Weakness): boolean {
  let minors = 0;
  let shades = 0;
  for (const square of geometry.squares) {
    if (mem[square] === 0 || weakness.harmless(mem[square])) continue;
    const { id } = types[typeOf(mem[square])];
    if (weakness.minor.includes(id)) minors++;
    else if (weakness.colorBound.includes(id))
      shades |= 1 << ((geometry.fileOf(square) + geometry.rankOf(square)) % 2);
    else return false;
  }
  return minors === 0 ? shades !== 3 : minors === 1 && shades === 0;
}

const USUAL_WEAKNESS: Weakness = {
  harmless: (cell) => typeOf(cell) === KING,
  minor: ["knight"],
  colorBound: ["bishop"],
};

function isDeadInUsualChess(pos: Position): boolean {
  const { mem, types } = pos;
  const isUsual = (square: number): boolean =>
    mem[square] === 0 || types[typeOf(mem[square])] === USUAL_TYPES[typeOf(mem[square])];
  return isDeadWith(pos, USUAL_WEAKNESS) && pos.geometry.squares.every(isUsual);
}

function holds(program: Program, pos: Position, { params }: Node, origin: Origin): boolean {
  const { condition, harmless, minor, colorBound } = params as DeadPosition;
  if (harmless || minor || colorBound) {
    const isHarmless = (cell: number): boolean =>
      pos.isRoyal(cell) || harmless?.includes(pos.types[typeOf(cell)].id) === true;
    const weakness = { harmless: isHarmless, minor: minor ?? [], colorBound: colorBound ?? [] };
    const hasHands = SIDES.some((side) => pos.mem[handSizeSlot(side)] > 0);
    if (hasHands || !isDeadWith(pos, weakness)) return false;
  }
  return condition?.(program.context(pos, scopeOf(origin))) ?? true;
}

function onlyBlocksSpecialMoves({ kind, params }: PrimitiveNode): boolean {
  const isSpecial = (type: unknown): boolean =>
    type === "double-step" || type === "en-passant" || type === "castle";
  return kind === "block-move-type" && [params?.moveType].flat().every(isSpecial);
}

/** A rule's own account of dead positions is true only of games that it shapes alone. */
export function isDeadByRule(program: Program, pos: Position, onlyIfStrict: boolean): boolean {
  const { book } = program;
  const { rules } = pos.extras;
  if (rules.length === 0 || book.draft) return false;
  return rules.some(({ origin, until }) => {
    const node = program
      .compiled(origin)
      .top.find(({ definition }) => definition.kind === "set-dead-position");
    if (!node || until !== null || origin.filter !== undefined) return false;
    if (onlyIfStrict && !(node.params as DeadPosition).strict) return false;
    const isAlone = book.rules.every(
      (rule, index) => index === origin.rule || rule.primitives.every(onlyBlocksSpecialMoves),
    );
    return isAlone && holds(program, pos, node, origin);
  });
}

/** Neither side can mate, and no rule in force or in the deck could change that. */
export function hasInsufficientMaterial(program: Program, pos: Position): boolean {
  const { book } = program;
  if (isDeadByRule(program, pos, pos.geometry.hasHoles)) return true;
  if (!isDeadInUsualChess(pos) || pos.geometry.hasHoles) return false;
  const { rules, grants, markers } = pos.extras;
  const origins = [...rules, ...markers, ...grants.map(({ scope }) => scope)].map(
    ({ origin }) => origin.rule,
  );
  return [...origins, ...(book.draft?.deck ?? [])].every(
    (rule) => factsOf(book.rules[rule]).harmless,
  );
}
