import {
  BLACK,
  type CompiledRules,
  type Geometry,
  type Position,
  type SearchPosition,
  WHITE,
} from "../../chess/search/index.js";
import { Evaluation } from "../evaluation/evaluation.js";
import type { Goals } from "../evaluation/goals.js";
import { PieceTables } from "../evaluation/piece-tables.js";
import { Tally } from "../evaluation/tally.js";
import { MECHANICS, type Mechanics, weightsFor } from "../evaluation/weights.js";

/** With this many checks to give or fewer, each one matters in full. */
const FEW_CHECKS = 3;

/** `rules` are those that last for ever. */
export function mechanicsOf(
  pos: Position,
  { checkLimit, pieceRules }: CompiledRules,
  tables: PieceTables,
  { burdened, steps }: Goals,
): Mechanics {
  const cells = pieceRules.length > 0 ? pos.geometry.squares.map((square) => pos.mem[square]) : [];
  const results = cells.flatMap((cell) => (cell === 0 ? [] : (tables.of(pos, cell).capture ?? [])));
  return {
    drops: Number(results.some(({ toHand }) => toHand)),
    checks: checkLimit === null ? 0 : Math.min(1, FEW_CHECKS / checkLimit),
    race: Number(steps !== null),
    burden: Number(burdened === (WHITE | BLACK)),
    blasts: Number(results.some((result) => result.attacker === "dies" || result.blastRadius > 0)),
  };
}

/** What has been worked out about the pieces under one set of lasting rules. */
class Knowledge {
  readonly tables: PieceTables;
  private readonly evaluations = new Map<string, Evaluation>();

  constructor(
    private readonly geometry: Geometry,
    rules: CompiledRules,
  ) {
    this.tables = new PieceTables(rules);
  }

  evaluation(mechanics: Mechanics, trust: number): Evaluation {
    const key = `${MECHANICS.map((name) => mechanics[name])} ${trust}`;
    const evaluation =
      this.evaluations.get(key) ??
      new Evaluation(this.geometry, this.tables, new Tally(weightsFor(mechanics, trust)));
    this.evaluations.set(key, evaluation);
    return evaluation;
  }
}

const latest = new WeakMap<object, { readonly key: string; readonly knowledge: Knowledge }>();

/** Pieces are valued under the rules that last for ever: a card of a few plies changes little. */
export function knowledgeOf(game: SearchPosition, rules: CompiledRules): Knowledge {
  const { geometry, extras } = game.pos;
  // What depends on nothing but the rules can be kept without changing any later answer.
  if (rules.pieceRules.some(({ depends }) => depends === "position"))
    return new Knowledge(geometry, rules);
  const key = extras.rules
    .filter(({ until }) => until === null)
    .map(({ origin }) => `${origin.rule} ${origin.chooser} ${origin.filter}`)
    .join();
  const last = latest.get(game.rulebook);
  const knowledge = last?.key === key ? last.knowledge : new Knowledge(geometry, rules);
  latest.set(game.rulebook, { key, knowledge });
  return knowledge;
}
