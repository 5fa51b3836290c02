import { hashJson } from "../../kit/hash-json.js";
import { isList, isRecord } from "../../kit/json.js";
import { diffJson, type Patch } from "../../kit/patch.js";
import { createWithEvents } from "../create.js";
import { moveToText } from "../notation/move-text.js";
import { outcome } from "../outcome.js";
import { resolveSetup } from "../setup/resolve.js";
import { type ChessStep, playStep } from "../storage/follow-move.js";
import type { ChessEvent } from "../types/events.js";
import type { Move } from "../types/moves.js";
import type { Setup } from "../types/setup.js";
import { type ChessState, ENGINE_VERSION } from "../types/state.js";
import { view } from "../view/view.js";
import type { VariationMove } from "./annotations.js";
import { detailsIn, type GameDetails, resultOf } from "./details.js";

export const RECORD_FORMAT = "houserules-record";
export const RECORD_VERSION = 2;

export interface RecordedMove extends VariationMove {
  readonly events: readonly ChessEvent[];
  /** From the state before the move to the state after it. */
  readonly patch?: Patch;
}

/** A whole game. It needs nothing from the catalogue, so it opens the same after a card changes. */
export interface GameRecord extends GameDetails {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly engineVersion: string;
  /** With its seed, and its variant, layout, rules and deck by value. */
  readonly setup: Setup;
  /** The first state. A record without it and the moves' patches is opened by playing it. */
  readonly start?: ChessState;
  /** What the rules did before the first move. */
  readonly opening?: readonly ChessEvent[];
  /** While it fits the setup, the start and the moves, the record is shown without being played. */
  readonly checksum?: string;
  readonly moves: readonly RecordedMove[];
  /** What a PGN file said of the game beyond its setup and moves: the players, the date. */
  readonly tags?: Readonly<Record<string, string>>;
  /** Before the first move. */
  readonly comments?: readonly string[];
  /** By move, the milliseconds that the mover had left. */
  readonly clocks?: readonly (number | null)[];
}

export interface PlayedGame {
  readonly setup: Setup;
  readonly opening?: readonly ChessEvent[];
  readonly history: readonly ChessStep[];
  readonly state: ChessState;
}

function asPlayed(move: unknown): unknown {
  if (!isRecord(move)) return move;
  const { text, notation, events, patch } = move;
  return { text, notation, events, patch };
}

/** Annotations are no part of it, so that adding one changes nothing that was played. */
export function checksumOf({
  setup,
  start,
  opening,
  moves,
}: { readonly [Key in "setup" | "start" | "opening" | "moves"]?: unknown }): string {
  return hashJson([
    setup,
    start ?? null,
    opening ?? [],
    isList(moves) ? moves.map(asPlayed) : moves,
  ]).slice(0, 16);
}

/** A record of moves and events alone, which is a tenth of the size. */
export function bareRecord(
  setup: Setup,
  opening: readonly ChessEvent[],
  moves: readonly RecordedMove[],
): GameRecord {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    engineVersion: ENGINE_VERSION,
    setup,
    ...(opening.length > 0 && { opening }),
    moves,
  };
}

/** The record of steps that have been played already. It plays nothing again. */
export function recordOf(game: PlayedGame, details: GameDetails = {}): GameRecord {
  const { setup, opening = [], history, state } = game;
  const moves = history.map(({ before, move, notation, events, after }, index) => ({
    text: moveToText(before, move),
    ...(notation && { notation }),
    events,
    patch: diffJson(before, index === history.length - 1 ? state : after),
  }));
  const result = outcome(state);
  const start = history[0]?.before ?? state;
  const record: GameRecord = {
    ...bareRecord(setup, opening, moves),
    engineVersion: start.book.engineVersion,
    ...(result.kind !== "playing" && {
      ending: { result: resultOf(result), reasonKey: result.reasonKey },
    }),
    ...detailsIn(details),
    start,
  };
  return { ...record, checksum: checksumOf(record) };
}

/** The game as both players may know it: an answer that is still sealed is left out. */
export function withoutSealedAnswer(game: PlayedGame): PlayedGame {
  const last = game.history.at(-1);
  const { choice } = view(game.state);
  const isSealed =
    choice?.secret && last?.move.type === "choose" && last.move.choiceId === choice.choiceId;
  return isSealed ? { ...game, history: game.history.slice(0, -1), state: last.before } : game;
}

/** Throws `SetupError` for a bad setup, and `RangeError` for a move that is not legal. */
export function makeRecord(
  setup: Setup,
  moves: readonly Move[],
  details?: GameDetails,
): GameRecord {
  const resolved = resolveSetup(setup);
  let { state, events: opening } = createWithEvents(resolved);
  const history = moves.map((move) => {
    const step = playStep(state, move);
    state = step.after;
    return step;
  });
  return recordOf({ setup: resolved, opening, history, state }, details);
}

/** JSON with the moves last, one a line, so that a file cut short still has the moves before. */
export function writeRecord({ moves, ...head }: GameRecord): string {
  const fields = Object.entries(head)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},`);
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n${fields.join("\n")}\n  "moves": [${lines.join(",")}\n  ]\n}\n`;
}
