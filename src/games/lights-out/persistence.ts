import { isRecord, isWhole, parseList } from "../../kit/index.js";
import { solve } from "./rules/grid.js";
import { MAX_SIZE, MIN_SIZE } from "./rules/tuning.js";
import type { LightsOutMove, LightsOutState } from "./rules/types.js";

export function parseState(json: unknown): LightsOutState | null {
  if (!isRecord(json)) return null;
  const { size, par, presses, budget } = json;
  const lights = parseList(json.lights, (on) => (typeof on === "boolean" ? on : null));
  if (!isWhole(size, MIN_SIZE, MAX_SIZE) || lights?.length !== size * size) return null;
  if (!isWhole(budget, 1) || !isWhole(par, 1, budget) || !isWhole(presses, 0, budget)) return null;
  return solve(size, lights) ? { size, lights, par, presses, budget } : null;
}

export function parseMove(json: unknown): LightsOutMove | null {
  if (!isRecord(json) || json.type !== "press" || !isWhole(json.cell)) return null;
  return { type: "press", cell: json.cell };
}
