import type { Hud, HudCounter, Message } from "../../kit/index.js";
import { outcome } from "./rules/outcome.js";
import { BUST_FACE } from "./rules/tuning.js";
import type { PigState } from "./rules/types.js";

function status(state: PigState): Message {
  const result = outcome(state);
  if (result.kind === "won") return { key: "pig.status.won", values: { score: result.score } };
  if (result.kind !== "playing") return { key: result.reasonKey };
  if (state.pot > 0) return { key: "pig.status.roll-or-hold", values: { pot: state.pot } };
  return {
    key: state.die === BUST_FACE && state.busts > 0 ? "pig.status.bust" : "pig.status.roll",
  };
}

export function hud(state: PigState): Hud {
  const { banked, target, pot, turnsLeft, busts, bustLimit } = state;
  const counters: HudCounter[] = [
    { key: "pig.banked", value: banked, ...(target !== null && { max: target }) },
    { key: "pig.pot", value: pot },
    { key: "pig.busts", value: busts, max: bustLimit },
  ];
  if (turnsLeft !== null) counters.push({ key: "pig.turns-left", value: turnsLeft });
  return { status: status(state), counters };
}

export function textPicture({ die }: PigState): string {
  return `+---+\n| ${die ?? "?"} |\n+---+`;
}
