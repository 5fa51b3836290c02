import type { Rule } from "../../src/chess/index.js";

/** Looks at every square for every square, `depth` deep, and never finds what it looks for. */
function search(depth: number): object {
  const where = depth === 1 ? { kind: "compare", left: 0, op: "=", right: 1 } : search(depth - 1);
  return { kind: "any", of: { kind: "squares", filter: { kind: "all", where } } };
}

/**
 * Valid rules that change nothing, and use up the engine's fuel whenever moves are listed. To say
 * why a move is illegal, the engine lists them twice more for each of these.
 */
export function heavyRules(count: number): Rule[] {
  return Array.from({ length: count }, (_, at) => ({
    version: 1,
    id: `heavy-${at}`,
    name: "Heavy",
    primitives: [{ kind: "forbid-move", params: { where: search(4) } }],
  })) as Rule[];
}

function forEverySquare(bind: string, then: object): object {
  return { kind: "for-each-square", params: { filter: { kind: "all" }, bind, then: [then] } };
}

const ROLL = { kind: "with-probability", params: { p: 0.5, then: [] } };

/** Every move rolls dice until the engine halts it, which makes thousands of events. */
export const NOISY_RULE = {
  version: 1,
  id: "noisy",
  name: "Noisy",
  primitives: [
    {
      kind: "on-move",
      params: { primitives: [forEverySquare("a", forEverySquare("b", forEverySquare("c", ROLL)))] },
    },
  ],
} as Rule;
