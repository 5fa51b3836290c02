import { typeOf } from "./board/cell.js";
import { BISHOP, KING, KNIGHT, USUAL_TYPES } from "./board/piece-types.js";
import type { Position } from "./board/position.js";
import { factsOf } from "./rules/analysis.js";
import type { Program } from "./rules/program.js";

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

/** Neither side can mate, and no rule in force or in the deck could change that. */
export function hasInsufficientMaterial({ book }: Program, pos: Position): boolean {
  if (!isDeadInUsualChess(pos) || pos.geometry.squares.length < pos.geometry.size) return false;
  const { rules, grants, markers } = pos.extras;
  const origins = [...rules, ...markers, ...grants.map(({ scope }) => scope)].map(
    ({ origin }) => origin.rule,
  );
  return [...origins, ...(book.draft?.deck ?? [])].every(
    (rule) => factsOf(book.rules[rule]).harmless,
  );
}
