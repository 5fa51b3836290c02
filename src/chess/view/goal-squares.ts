import { isJsonObject, isList, type Json } from "../../kit/json.js";
import type { Position } from "../board/position.js";
import type { Program } from "../rules/compiler/program.js";
import { compileNested } from "../rules/compiler/rule-tree.js";
import type { Selection } from "../rules/language/context.js";
import type { SquareName } from "../types/basics.js";
import type { Rule } from "../types/rule.js";

/** The `square` of each "some piece stands there" that helps a condition to hold. */
function placesIn(condition: Json | undefined): Json[] {
  if (!isJsonObject(condition)) return [];
  const { kind, conditions, of } = condition;
  if ((kind === "and" || kind === "or") && isList(conditions)) return conditions.flatMap(placesIn);
  if (kind !== "any" || !isJsonObject(of) || of.kind !== "pieces") return [];
  return isJsonObject(of.filter) && of.filter.square !== undefined ? [of.filter.square] : [];
}

const byRule = new WeakMap<Rule, readonly Selection[]>();

function goalsOf(rule: Rule): readonly Selection[] {
  const goals =
    byRule.get(rule) ??
    rule.primitives
      .filter(({ kind, params }) => kind === "end-when" && (params?.result ?? "win") === "win")
      .flatMap(({ params }) => placesIn(params?.condition))
      .map((place) => compileNested("square-set", place) as Selection);
  byRule.set(rule, goals);
  return goals;
}

/** The squares that a rule in force lets a side win by reaching, for a board to mark. */
export function goalSquares(program: Program, pos: Position): SquareName[] {
  if (pos.rules.endings.length === 0) return [];
  const squares = pos.extras.rules.flatMap(({ origin }) =>
    goalsOf(program.rule(origin)).flatMap((goal) => {
      const ctx = program.context(pos, { origin, chooser: origin.chooser, event: {}, vars: {} });
      return pos.geometry.squares.filter((square) => goal.covers(ctx, square));
    }),
  );
  return [...new Set(squares)].map((square) => pos.geometry.names[square]);
}
