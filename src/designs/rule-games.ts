import {
  COLORS,
  create,
  type Layout,
  type Rule,
  type RuleSetting,
  type Setup,
  type Variant,
  variants,
  view,
} from "../chess/index.js";
import { everyPrimitive, itemsOf, USUAL_TYPES } from "../chess/rules/authoring.js";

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

/** One rule in force. A timed card gets its longest length. */
export function rulesWith(rule: Rule): RuleSetting[] {
  return [rule.card?.plies ? { rule, plies: rule.card.plies[1] } : { rule }];
}

function inventedTypes({ primitives }: Rule): string[] {
  return primitives
    .flatMap(({ kind, params }) => (kind === "define-piece" ? [String(params?.id)] : []))
    .filter((id) => !USUAL_TYPES.some((usual) => usual.id === id));
}

/** The parameter that names the type, for each primitive that can bring a piece into a game. */
const BRINGS: Readonly<Record<string, string>> = {
  "place-piece": "pieceType",
  "add-to-hand": "pieceType",
  "convert-piece-type": "newType",
  "override-promotion": "to",
  "set-piece-attr": "value",
};

function bringsIn({ primitives }: Rule, type: string): boolean {
  return everyPrimitive(primitives).some(
    ({ kind, params }) => kind in BRINGS && itemsOf(params?.[BRINGS[kind]]).includes(type),
  );
}

/** A position with one more piece a side of each of some types, on the third ranks. */
function layoutWith(name: string, fen: string, types: readonly string[]): Layout {
  const standing = view(create({ fen })).pieces.map(({ type, color, square }) => ({
    type,
    color,
    square,
  }));
  const added = COLORS.flatMap((color) => {
    const free = [..."ahbgedcf"]
      .map((file) => file + (color === "white" ? 3 : 6))
      .filter((square) => !standing.some((piece) => piece.square === square));
    return types.slice(0, free.length).map((type, at) => ({ type, color, square: free[at] }));
  });
  return { id: "sandbox", name, pieces: [...standing, ...added] };
}

/**
 * A game with one rule in force, in a variant or else (null) from the usual start. There, each side gets
 * one of every piece that the rule designs but would never bring onto the board itself.
 */
export function gameWith(rule: Rule, variant: Variant | null = homeOf(rule) ?? null): Setup {
  const rules = rulesWith(rule);
  if (variant) {
    const others = variant.rules.filter((own) => !isCopyOf(rule, own));
    // Under a remix of its own rule, the variant's name and description would be untrue.
    const isRemixed = variant.rules.some((own) => own !== rule.id && isCopyOf(rule, own));
    const words = isRemixed && { name: rule.name, description: rule.description ?? "" };
    return { rules, variant: { ...variant, ...words, rules: others } };
  }
  const absent = inventedTypes(rule).filter((type) => !bringsIn(rule, type));
  if (absent.length === 0) return { rules };
  return { rules, layout: layoutWith(rule.name, POSITIONS.start, absent) };
}

/** A game from one of the positions, with a piece a side of each type that the rule invents. */
export function gameFrom(rule: Rule, fen: string): Setup {
  const rules = rulesWith(rule);
  const types = inventedTypes(rule);
  return types.length === 0 ? { rules, fen } : { rules, layout: layoutWith(rule.name, fen, types) };
}
