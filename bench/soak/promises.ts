import type * as library from "../../src/index.js";
import type { ChessEvent, ChessState, Move, PieceView } from "../../src/index.js";
import { sameJson } from "../../src/kit/same-json.js";

/** What the soak plays through. Its own tests pass in a broken one. */
export type Engine = Pick<
  typeof library,
  "createWithEvents" | "listMoves" | "applyMove" | "outcome" | "parseState" | "view" | "moveToText"
>;

export function promise(kept: boolean, broken: string): asserts kept {
  if (!kept) throw new Error(broken);
}

export function checkNothingHalted(events: readonly ChessEvent[]): void {
  for (const event of events)
    promise(event.type !== "rule-halted", `${event.rule} was cut off by a limit`);
}

/** Only a variant may take a royal: by capture where that wins, or by the blast of a capture. */
export function checkRoyalsKept(
  before: readonly PieceView[],
  after: readonly PieceView[],
  events: readonly ChessEvent[],
  royalsMayFall: boolean,
): void {
  const fell = (id: number): boolean =>
    events.some(
      (event) =>
        (event.type === "piece-captured" ||
          (event.type === "piece-destroyed" && event.cause === "blast")) &&
        event.piece.id === id,
    );
  for (const { id, type, color, square, royal } of before) {
    if (!royal) continue;
    const now = after.find((piece) => piece.id === id);
    // Where only the last of a type is royal, a promotion may give it a fellow.
    const hasFellow = after.some(
      (one) => one.id !== id && one.type === type && one.color === color,
    );
    const kept = now?.type === type && now.color === color && (now.royal || hasFellow);
    promise(
      kept || (royalsMayFall && fell(id)),
      `the royal ${color} ${type} on ${square} was lost`,
    );
  }
}

export function checkEveryMoveAccepted(
  engine: Engine,
  state: ChessState,
  moves: readonly Move[],
): void {
  for (const move of moves) {
    try {
      checkNothingHalted(engine.applyMove(state, move).events);
    } catch (cause) {
      throw new Error(`the listed move ${engine.moveToText(state, move)} failed: ${cause}`, {
        cause,
      });
    }
  }
}

/** The state comes back from JSON the same, and goes on the same way. */
export function checkRoundTrip(engine: Engine, state: ChessState, move: Move | null): void {
  const restored = engine.parseState(JSON.parse(JSON.stringify(state)));
  promise(restored !== null, "parseState refused a saved state");
  promise(sameJson(restored, state), "a state changed on its way through JSON");
  promise(
    sameJson(engine.listMoves(restored), engine.listMoves(state)),
    "a restored state lists other moves",
  );
  promise(
    move === null || sameJson(engine.applyMove(restored, move), engine.applyMove(state, move)),
    "a restored state plays on differently",
  );
}
