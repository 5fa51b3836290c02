import type { ChessView } from "../../chess/index.js";
import type { Step } from "../../protocol/index.js";
import { boardBefore } from "../board/frames.js";

/**
 * The board before a step, for a page that did not see it. The server keeps only events, which
 * tell where things stood but not their hit points or time left, so those are left out.
 */
export function earlierView(
  after: ChessView,
  { player, events }: Pick<Step, "player" | "events">,
): ChessView {
  const { pieces, markers } = boardBefore(after, events);
  return {
    ...after,
    pieces: pieces.map(({ id, type, color, square }) => ({ id, type, color, square })),
    markers: markers.map((marker) => ({ ...marker, pliesLeft: null, rule: "" })),
    turn: player,
    check: [],
    choice: null,
    outcome: { kind: "playing" },
  };
}
