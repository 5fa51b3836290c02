import {
  COLORS,
  create,
  type LayoutPiece,
  type Rule,
  type Setup,
  type Variant,
  variants,
  view,
} from "../../chess/index.js";
import { USUAL_TYPES } from "../../chess/rules/authoring.js";

/** Between them: captures for most pieces, a pawn one step from each rank, and open files. */
export const POSITIONS = {
  middlegame: "r2qk2r/pp1n1ppp/2pb1n2/3p4/2B1P1b1/2N2N2/PPP2PPP/R1BQK2R w KQkq - 0 9",
  start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  endgame: "2r5/1P3pk1/5np1/3p4/8/2N3P1/1p3PK1/R7 w - - 0 40",
} as const;

/** A copy has the id of its original, a dash and a key of seven letters. */
function isCopyOf({ id }: Rule, shipped: unknown): boolean {
  return id === shipped || id.slice(0, -8) === shipped;
}

/** A variant's own rule, or a remix of it, needs that variant's board and pieces. */
export function homeOf(rule: Rule): Variant | undefined {
  return rule.card
    ? undefined
    : variants.find(({ id, rules }) => isCopyOf(rule, id) && rules.includes(id));
}

/** A game with one rule in force. A timed card gets its longest length. */
export function gameWith(rule: Rule, variant = homeOf(rule)): Setup {
  const rules = [rule.card?.plies ? { rule, plies: rule.card.plies[1] } : { rule }];
  if (!variant) return { rules };
  return {
    rules,
    variant: { ...variant, rules: variant.rules.filter((own) => !isCopyOf(rule, own)) },
  };
}

/** A game from one of the positions, with a piece a side of each type that the rule invents. */
export function gameFrom(rule: Rule, fen: string): Setup {
  const { rules } = gameWith(rule);
  const invented = rule.primitives
    .flatMap(({ kind, params }) => (kind === "define-piece" ? [String(params?.id)] : []))
    .filter((id) => !USUAL_TYPES.some((usual) => usual.id === id));
  if (invented.length === 0) return { rules, fen };
  const standing: LayoutPiece[] = view(create({ fen })).pieces.map(({ type, color, square }) => ({
    type,
    color,
    square,
  }));
  const added = COLORS.flatMap((color) => {
    const free = [..."ahbgedcf"]
      .map((file) => file + (color === "white" ? 3 : 6))
      .filter((square) => !standing.some((piece) => piece.square === square));
    return invented.slice(0, free.length).map((type, at) => ({ type, color, square: free[at] }));
  });
  return { rules, layout: { id: "sandbox", name: rule.name, pieces: [...standing, ...added] } };
}
