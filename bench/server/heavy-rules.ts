import type { Rule } from "../../src/chess/index.js";

export const NEVER = { kind: "compare", left: 0, op: "=", right: 1 };

/** Rules that forbid nothing. To say why a move is illegal, the engine lists the moves twice for each. */
export function idleRules(count: number, blocks: number): Rule[] {
  const primitives = Array(blocks).fill({ kind: "forbid-move", params: { where: NEVER } });
  return Array.from({ length: count }, (_, at) => ({
    version: 1,
    id: `idle-${at}`,
    name: "Idle",
    primitives,
  }));
}

function forEverySquare(bind: string, then: object): object {
  return { kind: "for-each-square", params: { filter: { kind: "all" }, bind, then: [then] } };
}

/** Every move does this until the engine halts it. */
function withoutEnd(id: string, work: object): Rule {
  const primitives = [forEverySquare("a", forEverySquare("b", forEverySquare("c", work)))];
  return {
    version: 1,
    id,
    name: id,
    primitives: [{ kind: "on-move", params: { primitives } }],
  } as Rule;
}

/** It makes thousands of events a move. */
export const NOISY_RULE = withoutEnd("noisy", {
  kind: "with-probability",
  params: { p: 0.5, then: [] },
});

/** About as much work as a new game's rules may ask for. */
export const HEAVY_RULES: readonly Rule[] = [
  ...idleRules(31, 4),
  withoutEnd("looking", {
    kind: "conditional",
    params: { condition: { kind: "can-move" }, then: [] },
  }),
];
