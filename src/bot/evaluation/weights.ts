import { DANGER, FIRST_OF_RULES, TERMS, WEIGHT_COUNT } from "./terms.js";
import stored from "./weights.json" with { type: "json" };

// What the terms are worth, in hundredths of a pawn, with many pieces on the board and with few.
// `npm run train:bot` rewrites weights.json. Each mechanic of the rules adds its own layer to the base.

export const MECHANICS = ["drops", "checks", "race", "burden", "blasts"] as const;
export const LAYERS = ["base", ...MECHANICS] as const;
export type Layer = (typeof LAYERS)[number];

/**
 * How far each holds, from 0 to 1. `drops`: captured pieces go to a hand. `checks`: a few checks win.
 * `race`: reaching a square wins. `burden`: losing one's pieces wins. `blasts`: a capture kills the
 * captor or those around.
 */
export type Mechanics = Readonly<Record<(typeof MECHANICS)[number], number>>;

/** By layer, then term. What is left out is 0. */
export type StoredWeights = Readonly<
  Record<Layer, Readonly<Record<string, { early: number[]; late?: number[] } | undefined>>>
>;

export const WEIGHTS: StoredWeights = stored;

export function hasMechanics(mechanics: Mechanics): boolean {
  return MECHANICS.some((name) => mechanics[name] > 0);
}

/** How much of a layer's weight counts, when the network has `trust` of the say. */
export function shareOf(layer: Layer, weight: number, mechanics: Mechanics, trust: number): number {
  if (layer !== "base") return mechanics[layer];
  if (weight < FIRST_OF_RULES) return (1 - trust) * (1 - mechanics.burden);
  return weight < DANGER || hasMechanics(mechanics) ? 1 - mechanics.burden : 1 - trust;
}

/** Each weight's early value, then its late one. */
export function flatWeights(layer: StoredWeights[Layer]): Float64Array {
  const flat = new Float64Array(2 * WEIGHT_COUNT);
  for (const { name, first, size } of TERMS) {
    for (let index = 0; index < size; index++) {
      flat[2 * (first + index)] = layer[name]?.early[index] ?? 0;
      flat[2 * (first + index) + 1] = layer[name]?.late?.[index] ?? 0;
    }
  }
  return flat;
}

/** The layers' sum, laid out as `flatWeights` has it. */
export function weightsFor(mechanics: Mechanics, trust: number): Int32Array {
  const sum = new Float64Array(2 * WEIGHT_COUNT);
  for (const layer of LAYERS) {
    for (const [at, value] of flatWeights(WEIGHTS[layer]).entries())
      sum[at] += value * shareOf(layer, at >> 1, mechanics, trust);
  }
  return Int32Array.from(sum, Math.round);
}
