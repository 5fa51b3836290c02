import {
  applyMove,
  type ChessEvent,
  type ChessState,
  type Color,
  findMove,
  listMoves,
  type Move,
  moveToSan,
  moveToText,
} from "../../chess/index.js";
import type { Writable } from "../../kit/json.js";
import { diffJson, type Patch } from "../../kit/patch.js";
import { sameJson } from "../../kit/same-json.js";
import type { Step } from "../../protocol/messages.js";
import { clipped } from "./events.js";
import { type AtGame, engineAt, type Position, positionOf } from "./game.js";

export interface Played {
  readonly position: Position;
  readonly patch: Patch;
  readonly step: Step & { readonly move: string };
  readonly reveals: boolean;
}

/** A move that drew a random number or showed a sealed answer cannot be taken back. */
export function reveals(
  before: ChessState,
  after: ChessState,
  events: readonly ChessEvent[],
): boolean {
  const unseals = events.some(
    (event) => event.type === "choice-resolved" && Object.keys(event.answers).length > 1,
  );
  return unseals || !sameJson(before.extras.rng, after.extras.rng);
}

function canBePlayed(state: ChessState, move: Move): boolean {
  try {
    applyMove(state, move);
    return true;
  } catch {
    return false;
  }
}

/** Null unless the text names a listed move of that player, and "stuck" if the engine can play none. */
export function play(
  job: AtGame & { player: Color; text: string; mostEvents: number },
): Played | "stuck" | null {
  const engine = engineAt(job);
  const before = engine.state;
  // Most moves come as they were listed, and need no parsing.
  const listed = engine.listMoves().find((one) => moveToText(before, one) === job.text);
  const move = listed ?? findMove(engine, job.text);
  if (move?.player !== job.player) return null;
  const notation =
    move.type === "choose"
      ? undefined
      : { text: moveToSan(engine, move), number: before.fullmoves };
  let events: ChessEvent[];
  try {
    events = engine.play(move);
  } catch (error) {
    const own = listMoves(before).filter(({ player }) => player === job.player);
    if (own.some((other) => canBePlayed(before, other))) throw error;
    return "stuck";
  }
  const step: Writable<Played["step"]> = {
    player: move.player,
    notation,
    events: clipped(events, job.mostEvents),
    move: moveToText(before, move),
  };
  if (step.events !== events) step.eventsOmitted = events.length - step.events.length;
  const position = positionOf(engine);
  const patch = diffJson(job.state, position.state);
  return { position, patch, step, reveals: reveals(before, engine.state, events) };
}
