import { applyMove } from "../apply-move.js";
import { create, createWithEvents } from "../create.js";
import { moveToText } from "../notation/move-text.js";
import { resolveSetup } from "../setup/resolve.js";
import type { ChessEvent } from "../types/events.js";
import type { Move } from "../types/moves.js";
import type { Setup } from "../types/setup.js";
import { ENGINE_VERSION } from "../types/state.js";

export const RECORD_FORMAT = "houserules-record";
export const RECORD_VERSION = 1;

export interface RecordedMove {
  /** As `moveToText` writes it. */
  readonly text: string;
  readonly events: readonly ChessEvent[];
}

/** A whole game. It needs nothing from the catalogue, so it opens the same after a card changes. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly engineVersion: string;
  /** With its seed, and its variant, layout, rules and deck by value. */
  readonly setup: Setup;
  /** What the rules did before the first move. It shows a changed seed even if no move does. */
  readonly opening?: readonly ChessEvent[];
  readonly moves: readonly RecordedMove[];
  /** What a PGN file said of the game beyond its setup and moves: the players, the date. */
  readonly tags?: Readonly<Record<string, string>>;
}

export function recordOf(setup: Setup, moves: readonly RecordedMove[]): GameRecord {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    engineVersion: ENGINE_VERSION,
    setup,
    moves,
  };
}

export function withOpening(record: GameRecord): GameRecord {
  const { events } = createWithEvents(record.setup);
  return events.length > 0 ? { ...record, opening: events } : record;
}

/** Throws `SetupError` for a bad setup, and `RangeError` for a move that is not legal. */
export function makeRecord(setup: Setup, moves: readonly Move[]): GameRecord {
  const resolved = resolveSetup(setup);
  let state = create(resolved);
  const recorded = moves.map((move): RecordedMove => {
    const { state: next, events } = applyMove(state, move);
    const text = moveToText(state, move);
    state = next;
    return { text, events };
  });
  return withOpening(recordOf(resolved, recorded));
}

/** JSON with the moves last, one a line, so that a file cut short still has the moves before. */
export function writeRecord({ moves, ...head }: GameRecord): string {
  const fields = Object.entries(head).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},`,
  );
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n${fields.join("\n")}\n  "moves": [${lines.join(",")}\n  ]\n}\n`;
}
