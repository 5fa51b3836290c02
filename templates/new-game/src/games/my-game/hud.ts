import type { Hud, Message } from "houserules/kit";
import { outcome } from "./rules/outcome.js";
import type { State } from "./types.js";

function statusOf(state: State): Message {
  const result = outcome(state);
  if (result.kind === "won") return { key: "my-game.won", values: { score: result.score } };
  if (result.kind !== "playing") return { key: result.reasonKey };
  return { key: "my-game.playing", values: { gap: state.target - state.total } };
}

export function hud(state: State): Hud {
  const total = { key: "my-game.total", value: state.total, max: state.target };
  return { status: statusOf(state), counters: [total] };
}
