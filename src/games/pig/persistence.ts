import { isRecord, isWhole, parseRng } from "../../kit/index.js";
import { FACES } from "./rules/tuning.js";
import type { PigMove, PigState } from "./rules/types.js";

export function parseState(json: unknown): PigState | null {
  if (!isRecord(json)) return null;
  const { target, turnsLeft, bustLimit, busts, banked, pot, die } = json;
  const rng = parseRng(json.rng);
  if (rng === null || !isWhole(banked) || !isWhole(pot)) return null;
  if (!isWhole(bustLimit, 1) || !isWhole(busts, 0, bustLimit)) return null;
  if (die !== null && !isWhole(die, 1, FACES)) return null;
  const common = { rng, bustLimit, busts, banked, pot, die };
  if (target === null && turnsLeft === null) return { ...common, target, turnsLeft };
  return isWhole(target, 1) && isWhole(turnsLeft) ? { ...common, target, turnsLeft } : null;
}

export function parseMove(json: unknown): PigMove | null {
  if (!isRecord(json)) return null;
  return json.type === "roll" || json.type === "hold" ? { type: json.type } : null;
}
