export const RNG_ALGORITHMS = ["sfc32", "mulberry32"] as const;
export type RngAlgorithm = (typeof RNG_ALGORITHMS)[number];

export type Words = readonly [number, number, number, number];

/** A number, a text, or four 32-bit words. */
export type Seed = number | string | Words;

/** A generator's whole state. A draw returns the next state and leaves this one as it was. */
export type Rng =
  | { readonly algorithm: "sfc32"; readonly words: Words }
  | { readonly algorithm: "mulberry32"; readonly word: number };

export type Draw<T> = readonly [value: T, rng: Rng];

const UINT32_RANGE = 0x1_0000_0000;
const WARM_UP_DRAWS = 12;

/** 32-bit FNV-1a over the text's UTF-16 code units. */
export function hashSeed(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** MurmurHash3's 32-bit finaliser. */
export function mix32(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

function toWord(seed: Seed): number {
  if (typeof seed === "number") return seed >>> 0;
  if (typeof seed === "string") return hashSeed(seed);
  return seed.reduce((word, next) => mix32(word ^ next), 0);
}

function toWords(seed: Seed): Words {
  if (typeof seed === "object") return [seed[0] >>> 0, seed[1] >>> 0, seed[2] >>> 0, seed[3] >>> 0];
  const word = (step: number): number => mix32((toWord(seed) + step * 0x9e3779b9) >>> 0);
  return [word(1), word(2), word(3), word(4)];
}

export function seedRng(seed: Seed, algorithm: RngAlgorithm = "sfc32"): Rng {
  if (algorithm === "mulberry32") return { algorithm, word: toWord(seed) };
  let rng: Rng = { algorithm, words: toWords(seed) };
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) rng = nextUint32(rng)[1];
  return rng;
}

export function nextUint32(rng: Rng): Draw<number> {
  if (rng.algorithm === "mulberry32") {
    const word = (rng.word + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(word ^ (word >>> 15), word | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return [(mixed ^ (mixed >>> 14)) >>> 0, { algorithm: "mulberry32", word }];
  }
  const [a, b, c, d] = rng.words;
  const output = (a + b + d) >>> 0;
  const words: Words = [
    (b ^ (b >>> 9)) >>> 0,
    (c + (c << 3)) >>> 0,
    (((c << 21) | (c >>> 11)) + output) >>> 0,
    (d + 1) >>> 0,
  ];
  return [output, { algorithm: "sfc32", words }];
}

/** A whole number from `min` to `max`, both included. */
export function drawInt(rng: Rng, min: number, max: number): Draw<number> {
  const span = max - min + 1;
  if (!Number.isInteger(min) || !Number.isInteger(max) || span < 1 || span > UINT32_RANGE) {
    throw new RangeError(`Cannot draw a whole number from ${min} to ${max}.`);
  }
  // Outputs past the last whole multiple of the span would favour small results.
  const fairLimit = UINT32_RANGE - (UINT32_RANGE % span);
  let draw = nextUint32(rng);
  while (draw[0] >= fairLimit) draw = nextUint32(draw[1]);
  return [min + (draw[0] % span), draw[1]];
}

/** True with the given probability. */
export function drawChance(rng: Rng, probability: number): Draw<boolean> {
  const [word, next] = nextUint32(rng);
  return [word < probability * UINT32_RANGE, next];
}

/** Up to `count` different items, in the order drawn. */
export function drawSample<T>(rng: Rng, items: readonly T[], count: number): Draw<T[]> {
  const left = [...items];
  const drawn: T[] = [];
  let state = rng;
  while (drawn.length < count && left.length > 0) {
    const [index, next] = drawInt(state, 0, left.length - 1);
    drawn.push(...left.splice(index, 1));
    state = next;
  }
  return [drawn, state];
}

export function drawItem<T>(rng: Rng, items: readonly T[]): Draw<T> {
  const [index, next] = drawInt(rng, 0, items.length - 1);
  return [items[index] as T, next];
}

export function shuffle<T>(rng: Rng, items: readonly T[]): Draw<T[]> {
  return drawSample(rng, items, items.length);
}
