import { drawInt, drawItem } from "../../../kit/rng.js";
import type { Scalar } from "../../types/state.js";
import {
  block,
  oneOf,
  optional,
  type Params,
  value,
  whole,
  withDefault,
} from "../language/fields.js";
import { toTypes } from "../language/values.js";
import { primitive, type Run } from "./definition.js";
import { BIND, THEN } from "./iteration.js";

/** What a rule's latest roll is remembered as, for the players. No rule can name it. */
export const ROLLED = "$rolled";

const SHAPE = {
  of: withDefault(oneOf(["number", "piece-type"], "What is on the die."), "number"),
  min: withDefault(whole(-1000, 1000, "The lowest number."), 1),
  max: withDefault(whole(-1000, 1000, "The highest number."), 6),
  among: optional(value("piece-type", "The types on the die; all of the game's when left out.")),
  ...BIND,
  ...THEN,
  else: block("What happens when there is no type to roll."),
};

function rolled(p: Params<typeof SHAPE>, run: Run): Extract<Scalar, number | string> | null {
  if (p.of === "number") return run.draw((rng) => drawInt(rng, p.min, p.max));
  const { pos, ctx } = run;
  const among = p.among && toTypes(pos, p.among(ctx));
  const faces = pos.types.filter((_, type) => among?.includes(type) ?? true);
  return faces.length === 0 ? null : run.draw((rng) => drawItem(rng, faces)).id;
}

export const ROLL = primitive({
  kind: "roll",
  category: "iteration",
  summary:
    "Rolls a die in sight of both players, and binds the number or the piece type. Each is as likely.",
  shape: SHAPE,
  binds: (raw) => (raw.of === "piece-type" ? "piece-type" : "number"),
  check: (raw, inspect) => {
    if (Number(raw.min ?? 1) > Number(raw.max ?? 6))
      inspect.report("invalid-params", "max", "The highest number cannot be below the lowest.");
    const unused = raw.of === "piece-type" ? ["min", "max"] : ["among"];
    for (const key of unused.filter((one) => raw[one] !== undefined))
      inspect.report(
        "invalid-params",
        key,
        `A die of ${raw.of === "piece-type" ? "piece types" : "numbers"} has no "${key}".`,
      );
  },
  run: (p, run) => {
    const face = rolled(p, run);
    run.remember(ROLLED, face);
    if (face === null) return run.enter("else");
    run.emit({ type: "die-rolled", value: face, ...run.roller() });
    return run.enter("then", p.bind, face);
  },
});
