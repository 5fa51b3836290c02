import { type Draw, drawChance, drawInt, drawItem, type Rng, seedRng } from "../../src/kit/rng.js";

/** The soak's own randomness, apart from the game's. */
export class Dice {
  private rng: Rng;

  constructor(seed: string) {
    this.rng = seedRng(seed);
  }

  between(min: number, max: number): number {
    return this.keep(drawInt(this.rng, min, max));
  }

  chance(probability: number): boolean {
    return this.keep(drawChance(this.rng, probability));
  }

  pick<T>(items: readonly T[]): T {
    return this.keep(drawItem(this.rng, items));
  }

  private keep<T>([value, rng]: Draw<T>): T {
    this.rng = rng;
    return value;
  }
}
