import type { GameSetup } from "./contract.js";
import { isList, isRecord } from "./json.js";
import { RNG_ALGORITHMS, type Rng, type Seed, type Words } from "./rng.js";

const MAX_WORD = 0xffff_ffff;

export function isWhole(value: unknown, min = 0, max = Number.MAX_SAFE_INTEGER): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** The parsed items, or null if it is not a list or any item is damaged. */
export function parseList<T>(json: unknown, parseItem: (item: unknown) => T | null): T[] | null {
  if (!isList(json)) return null;
  const items: T[] = [];
  for (const raw of json) {
    const item = parseItem(raw);
    if (item === null) return null;
    items.push(item);
  }
  return items;
}

function parseWords(json: unknown): Words | null {
  const words = parseList(json, (word) => (isWhole(word, 0, MAX_WORD) ? word : null));
  return words?.length === 4 ? [words[0], words[1], words[2], words[3]] : null;
}

export function parseRng(json: unknown): Rng | null {
  if (!isRecord(json)) return null;
  if (json.algorithm === "mulberry32") {
    return isWhole(json.word, 0, MAX_WORD) ? { algorithm: "mulberry32", word: json.word } : null;
  }
  const words = parseWords(json.words);
  return json.algorithm === "sfc32" && words ? { algorithm: "sfc32", words } : null;
}

function isFiniteNumber(json: unknown): json is number {
  return Number.isFinite(json);
}

function parseSeed(json: unknown): Seed | null {
  return typeof json === "string" || isFiniteNumber(json) ? json : parseWords(json);
}

export function parseGameSetup(json: unknown): GameSetup | null {
  if (!isRecord(json)) return null;
  const { difficulty } = json;
  const seed = json.seed === undefined ? undefined : parseSeed(json.seed);
  const rng = RNG_ALGORITHMS.find((name) => name === json.rng);
  if (seed === null || rng !== json.rng) return null;
  if (difficulty !== undefined && !isFiniteNumber(difficulty)) return null;
  return {
    ...(seed !== undefined && { seed }),
    ...(difficulty !== undefined && { difficulty }),
    ...(rng !== undefined && { rng }),
  };
}
