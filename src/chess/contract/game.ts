import type { Game, Hud, HudCounter, Intent } from "../../kit/contract.js";
import { isRecord } from "../../kit/json.js";
import { applyMove } from "../apply-move.js";
import { create, createWithEvents } from "../create.js";
import { listMoves } from "../list-moves.js";
import { findMove } from "../notation/find-move.js";
import { outcome } from "../outcome.js";
import { reopenSetup, resolveSetup } from "../setup/resolve.js";
import { parseSetup } from "../setup/setup-schema.js";
import { notationOf, retrace } from "../storage/follow-move.js";
import { parseEvent } from "../storage/parse-event.js";
import { parseMove } from "../storage/parse-move.js";
import { parseState } from "../storage/parse-state.js";
import { reopenState } from "../storage/reopen-state.js";
import type { ChessEvent } from "../types/events.js";
import type { Move } from "../types/moves.js";
import { type Setup, SetupError } from "../types/setup.js";
import { type ChessState, STATE_VERSION } from "../types/state.js";
import { view } from "../view/view.js";
import { testing } from "./testing.js";

/** The region that is picked up to start a move, or null for a move that one tap makes. */
function startOf(move: Move): string | null {
  if (move.type === "move") return move.from;
  return move.type === "drop" ? `hand:${move.piece}` : null;
}

function targetOf(move: Move): string {
  if (move.type === "choose") return `${move.player}:${move.value}`;
  if (move.type === "action") return `action:${move.actionId}`;
  return move.type === "pass" ? "pass" : move.to;
}

function selectRegions(state: ChessState): string[] {
  return [...new Set(listMoves(state).flatMap((move) => startOf(move) ?? []))];
}

/** The squares, then whatever else is on offer: `hand:knight`, `white:rock`, `action:…`, `pass`. */
function regions(state: ChessState): string[] {
  const { files, ranks, holes } = view(state).board;
  const squares = Array.from(
    { length: files * ranks },
    (_, index) => `${String.fromCharCode(97 + (index % files))}${Math.floor(index / files) + 1}`,
  ).filter((square) => !holes.includes(square));
  return [...new Set([...squares, ...selectRegions(state), ...listMoves(state).map(targetOf)])];
}

/** Without an `option`, a pawn becomes the first piece listed for it. */
function moveBetween(
  state: ChessState,
  from: string | null,
  to: string,
  option?: string,
): Move | null {
  const moves = listMoves(state).filter((move) => startOf(move) === from && targetOf(move) === to);
  // A king dropped on its own rook castles too.
  if (moves.length === 0) return from && /^[a-z]\d+$/.test(to) ? findMove(state, from + to) : null;
  if (option === undefined) return moves[0];
  return moves.find((move) => move.type === "move" && move.promotion === option) ?? null;
}

function intentToMove(state: ChessState, intent: Intent): Move | null {
  if (intent.kind === "drag") return moveBetween(state, intent.from, intent.to, intent.option);
  if (intent.kind !== "tap") return null;
  return moveBetween(state, intent.selected ?? null, intent.region, intent.option);
}

function hud(state: ChessState): Hud {
  const { outcome: result, choice, turn, check, fullmoves, nextDraftIn } = view(state);
  const counters: HudCounter[] = [{ key: "chess.hud.move", value: fullmoves }];
  if (nextDraftIn !== null) counters.push({ key: "chess.hud.next-draft", value: nextDraftIn });
  if (result.kind !== "playing") return { status: { key: result.reasonKey }, counters };
  if (choice) {
    const values = { color: choice.waitingFor[0] };
    return { status: { key: "chess.status.choosing", values }, counters };
  }
  const key = check.length > 0 ? "chess.status.in-check" : "chess.status.to-move";
  return { status: { key, values: { color: turn } }, counters };
}

/** A game goes on from its state, so rules in its setup that can no longer be read do not stop it. */
function parseSavedSetup(json: unknown): Setup | null {
  const parsed = parseSetup(json);
  if (!parsed.ok) return null;
  try {
    return reopenSetup(parsed.setup);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return error.problems.every(({ path }) => path.includes("primitives[")) ? parsed.setup : null;
  }
}

/** Chess as a game of the kit's contract. */
export const chess: Game<ChessState, Move, ChessEvent, Setup> = {
  identity: { id: "chess", nameId: "chess.name" },
  create,
  listMoves,
  applyMove,
  outcome,
  panMode: "drag",
  regions,
  selectRegions,
  intentToMove,
  hud,
  // An answer belongs to the ply that asked for it, so an undo never stops inside a choice.
  undo: { limit: null, joinsPrevious: (move) => move.type === "choose" },
  hints: null,
  continueRun: null,
  stateVersion: STATE_VERSION,
  parseState,
  parseMove,
  migrateState: (json, from) => (isRecord(json) && json.version === from ? parseState(json) : null),
  parseSetup: parseSavedSetup,
  resolveSetup,
  archive: {
    begin: createWithEvents,
    notation: notationOf,
    parseEvent,
    reopen: reopenState,
    retrace,
  },
  testing,
};
