import { typeOf } from "../board/cell.js";
import { BISHOP, KING, KNIGHT, USUAL_TYPES } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { factsOf } from "../rules/compiler/analysis.js";
import { type Program, scopeOf } from "../rules/compiler/program.js";
import type { Test } from "../rules/language/context.js";
import type { PrimitiveNode } from "../types/rule.js";

function isDeadInUsualChess({ mem, geometry, types }: Position): boolean {
  let knights = 0;
  let bishopShades = 0;
  for (const square of geometry.squares) {
    if (mem[square] === 0) continue;
    const type = typeOf(mem[square]);
    if (types[type] !== USUAL_TYPES[type]) return false;
    if (type === KNIGHT) knights++;
    else if (type === BISHOP)
      bishopShades |= 1 << ((geometry.fileOf(square) + geometry.rankOf(square)) % 2);
    else if (type !== KING) return false;
  }
  return knights === 0 ? bishopShades !== 3 : knights === 1 && bishopShades === 0;
}

function onlyBlocksSpecialMoves({ kind, params }: PrimitiveNode): boolean {
  const isSpecial = (type: unknown): boolean =>
    type === "double-step" || type === "en-passant" || type === "castle";
  return kind === "block-move-type" && [params?.moveType].flat().every(isSpecial);
}

/** A rule's own account of dead positions is true only of games that it shapes alone. */
function isDeadByRule(program: Program, pos: Position): boolean {
  const { book } = program;
  const { rules } = pos.extras;
  if (rules.length === 0 || book.draft || pos.geometry.hasHoles) return false;
  return rules.some(({ origin, until }) => {
    const node = program
      .compiled(origin)
      .top.find(({ definition }) => definition.kind === "set-dead-position");
    if (!node || until !== null || origin.filter !== undefined) return false;
    const isAlone = book.rules.every(
      (rule, index) => index === origin.rule || rule.primitives.every(onlyBlocksSpecialMoves),
    );
    return isAlone && (node.params.condition as Test)(program.context(pos, scopeOf(origin)));
  });
}

/** Neither side can mate, and no rule in force or in the deck could change that. */
export function hasInsufficientMaterial(program: Program, pos: Position): boolean {
  const { book } = program;
  if (isDeadByRule(program, pos)) return true;
  if (!isDeadInUsualChess(pos) || pos.geometry.hasHoles) return false;
  const { rules, grants, markers } = pos.extras;
  const origins = [...rules, ...markers, ...grants.map(({ scope }) => scope)].map(
    ({ origin }) => origin.rule,
  );
  return [...origins, ...(book.draft?.deck ?? [])].every(
    (rule) => factsOf(book.rules[rule]).harmless,
  );
}
