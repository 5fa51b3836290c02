export type * from "./contract.js";
export { EXAMPLE_NAMES, PAN_MODES, SWIPE_DIRECTIONS } from "./contract.js";
export { clampDifficulty, DEFAULT_DIFFICULTY, ENDLESS_DIFFICULTY, rowFor } from "./difficulty.js";
export { hashJson } from "./hash-json.js";
export * from "./host.js";
export type { Json, JsonObject } from "./json.js";
export { canonicalJson, isList, isRecord } from "./json.js";
export { type Match, type Notes, type Played, replay, stateAt } from "./match.js";
export { assertListed, findListed } from "./moves.js";
export { isWhole, parseGameSetup, parseList, parseRng } from "./parse.js";
export type { Draw, Rng, RngAlgorithm, Seed } from "./rng.js";
export {
  drawChance,
  drawInt,
  drawItem,
  drawSample,
  hashSeed,
  nextUint32,
  seedRng,
  shuffle,
} from "./rng.js";
export { sameJson } from "./same-json.js";
export { type HostStorage, memoryStorage } from "./storage.js";
export {
  type ContractOptions,
  type ContractProblem,
  engineContractProblems,
} from "./testing/contract-problems.js";
export { type Golden, goldenProblem } from "./testing/golden.js";
export { jsonShapeProblems } from "./testing/json-shape.js";
export { type BotOptions, playBot, playChoices } from "./testing/play.js";
export type { ContractRule } from "./testing/probe.js";
