import type { Hud, Message } from "../../kit/index.js";
import { COLUMNS } from "./input.js";
import { outcome } from "./rules/outcome.js";
import type { LightsOutState } from "./rules/types.js";

function status(state: LightsOutState): Message {
  const result = outcome(state);
  if (result.kind === "playing") return { key: "lights-out.status.playing" };
  if (result.kind !== "won") return { key: result.reasonKey };
  return { key: "lights-out.status.won", values: { score: result.score } };
}

export function hud(state: LightsOutState): Hud {
  return {
    status: status(state),
    counters: [
      { key: "lights-out.moves-left", value: state.budget - state.presses, max: state.budget },
      { key: "lights-out.lights-on", value: state.lights.filter((on) => on).length },
      { key: "lights-out.par", value: state.par },
    ],
  };
}

export function textPicture({ size, lights }: LightsOutState): string {
  const columns = [...COLUMNS.slice(0, size)];
  const rows = columns.map((_, row) => {
    const cells = lights.slice(row * size, (row + 1) * size).map((on) => (on ? "#" : "."));
    return [row + 1, ...cells];
  });
  return [[" ", ...columns], ...rows].map((line) => line.join(" ")).join("\n");
}
