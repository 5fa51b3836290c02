import type { Game, Message } from "../contract.js";

export type ContractRule =
  | "members"
  | "throws"
  | "determinism"
  | "input-untouched"
  | "json-shape"
  | "round-trip"
  | "damaged-save"
  | "illegal-move"
  | "listed-moves"
  | "outcome"
  | "event-names"
  | "message-keys"
  | "difficulty"
  | "intents"
  | "hints"
  | "continue"
  | "bot"
  | "examples"
  | "ends"
  | "endless";

/** The members that belong together. A game in the making may leave out any part but the rules. */
export const PARTS = {
  rules: ["identity", "create", "listMoves", "applyMove", "outcome"],
  input: ["panMode", "regions", "selectRegions", "intentToMove"],
  hud: ["hud"],
  policies: ["undo", "hints", "continueRun"],
  persistence: ["stateVersion", "parseState", "parseMove", "migrateState", "parseSetup"],
  testing: ["testing"],
} as const satisfies Record<string, readonly (keyof Game)[]>;
export type Part = keyof typeof PARTS;

/** What each check is handed. */
export interface Probe {
  readonly game: Game;
  has(part: Part): boolean;
  /** Reports a broken promise unless `holds`. `fix` says what is wrong and what to do. */
  expect(holds: boolean, rule: ContractRule, fix: string): void;
  sawKey(key: string, values?: Message["values"]): void;
}

export function show(value: unknown): string {
  const text = String(JSON.stringify(value));
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}

export function throughJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
