import { type GameSetup, rowFor, seedRng } from "houserules/kit";
import { LEVELS } from "../tuning.js";
import type { State } from "../types.js";
import { drawOffer } from "./offer.js";

export function create(setup: GameSetup): State {
  const { target, offerSize } = rowFor(LEVELS, setup.difficulty);
  const [offer, rng] = drawOffer(seedRng(setup.seed ?? 0, setup.rng), offerSize);
  return { rng, target, total: 0, offer, taken: 0 };
}
