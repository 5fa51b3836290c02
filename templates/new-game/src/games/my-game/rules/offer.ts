import { type Draw, drawSample, type Rng } from "houserules/kit";
import { NUMBERS } from "../tuning.js";

/** A draw returns the next generator too. Keep it in the state, or the next draw will repeat. */
export function drawOffer(rng: Rng, size: number): Draw<number[]> {
  const [numbers, next] = drawSample(rng, NUMBERS, size);
  return [numbers.sort((a, b) => a - b), next];
}
