import { PLY } from "../../board/position.js";
import type { Context } from "./context.js";
import { type Form, form, whole } from "./fields.js";

export const MAX_PLIES = 100_000;

function namedLifetime(name: string, help: string): Form<unknown> {
  return form({ name, help, shape: {}, build: () => () => name });
}

export const LIFETIMES = [
  namedLifetime("rule", "Ends with its rule. The default."),
  namedLifetime("permanent", "Outlasts its rule."),
  namedLifetime("one-shot", "A marker goes after its first entry; anything else lasts one move."),
  form({
    name: "moves",
    help: "Lasts for the next so many moves, counting both sides.",
    shape: { count: whole(1, MAX_PLIES, "How many moves, counting both sides.") },
    build: (p) => (ctx: Context) => ctx.pos.mem[PLY] + p.count,
  }),
];
