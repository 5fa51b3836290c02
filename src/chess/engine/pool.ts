import type { ChessState } from "../types/state.js";
import { Engine } from "./engine.js";

// The pure functions borrow an engine for the length of one call. Nobody else can have it meanwhile,
// so they are safe to re-enter, and which engine they get changes only how fast they are.

export type StateOrEngine = ChessState | Engine;

const MOST_IDLE = 8;
/** The most recently used comes last. */
const idle: Engine[] = [];

function borrow(state: ChessState): Engine {
  let at = idle.length - 1;
  while (at >= 0 && !idle[at].knows(state)) at--;
  if (at < 0 && idle.length < MOST_IDLE) return new Engine(state);
  const engine = idle[Math.max(0, at)];
  for (let next = Math.max(0, at) + 1; next < idle.length; next++) idle[next - 1] = idle[next];
  idle.pop();
  engine.load(state);
  return engine;
}

/** Runs `work` on the caller's own engine, or on a borrowed one that stands at the state. */
export function withEngine<T>(source: StateOrEngine, work: (engine: Engine) => T): T {
  if (source instanceof Engine) return work(source);
  const engine = borrow(source);
  const result = work(engine);
  if (idle.length < MOST_IDLE) idle.push(engine);
  return result;
}

export function stateOf(source: StateOrEngine): ChessState {
  return source instanceof Engine ? source.state : source;
}
