import type { Draw, Rng } from "../../../kit/rng.js";
import type { Position } from "../../board/position.js";
import type { Audience } from "../../types/basics.js";

/** Draws from the generator of whoever may know the result. */
export function drawFor<T>(
  pos: Position,
  audience: Audience | undefined,
  draw: (rng: Rng) => Draw<T>,
): T {
  const { secrets } = pos.extras;
  const isSecret = audience !== undefined && secrets !== undefined;
  const [value, rng] = draw(isSecret ? secrets.rngs[audience] : pos.extras.rng);
  pos.replace(
    isSecret ? { secrets: { ...secrets, rngs: { ...secrets.rngs, [audience]: rng } } } : { rng },
  );
  return value;
}

/** Whether anything has been drawn between two moments. */
export function hasDrawn(before: Position["extras"], after: Position["extras"]): boolean {
  return before.rng !== after.rng || before.secrets?.rngs !== after.secrets?.rngs;
}
