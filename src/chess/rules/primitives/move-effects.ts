import { NO_SQUARE } from "../../board/geometry.js";
import { withCandidate } from "../language/context.js";
import { flag, oneOf, seeing, value, withDefault } from "../language/fields.js";
import { firstOf, toPieceIds, toSquare, toSquares } from "../language/values.js";
import { type Primitive, primitive } from "./definition.js";
import {
  captureByEffect,
  isLoose,
  moveAtOnce,
  moveIfOpen,
  moveInTurn,
  moveTogether,
} from "./displace.js";
import { forLiving, TARGET } from "./targets.js";

export const MOVE_EFFECTS: readonly Primitive[] = [
  primitive({
    kind: "move-piece",
    category: "imperative",
    summary:
      "Moves a piece to an open square, or onto an enemy as a capture that cannot be cancelled.",
    shape: {
      from: TARGET,
      to: value("square", "Where to."),
      allowCapture: flag("It may capture what is there."),
    },
    run: (p, run) => {
      const { pos } = run;
      const targets = toSquares(pos, p.to(run.ctx));
      forLiving(run, p.from, (_, id) =>
        run.each(targets, (to) => {
          const from = pos.squareOf(id);
          if (from !== NO_SQUARE && p.allowCapture && pos.mem[to] !== 0)
            captureByEffect(pos, from, to);
          else moveIfOpen(pos, from, to);
        }),
      );
    },
  }),
  primitive({
    kind: "swap-pieces",
    category: "imperative",
    summary: "Two pieces trade places.",
    shape: { a: TARGET, b: TARGET },
    run: (p, run) => {
      const { pos } = run;
      forLiving(run, p.a, (_, id) =>
        forLiving(run, p.b, (b) => {
          const first = pos.squareOf(id);
          const canTrade = (square: number): boolean =>
            isLoose(pos, square) && !pos.isBlocked(square);
          if (first === b || !canTrade(first) || !canTrade(b)) return;
          moveTogether(pos, [
            { from: first, to: b },
            { from: b, to: first },
          ]);
        }),
      );
    },
  }),
  primitive({
    kind: "swap-squares",
    category: "imperative",
    summary: "Two squares trade contents; either may be empty. Nothing moves onto a blocked one.",
    shape: { a: value("square", "One square."), b: value("square", "The other.") },
    run: (p, run) => {
      const { pos, ctx } = run;
      const others = toSquares(pos, p.b(ctx));
      run.each(toSquares(pos, p.a(ctx)), (one) =>
        run.each(others, (other) => {
          const trips = [
            { from: one, to: other },
            { from: other, to: one },
          ].filter(({ from, to }) => from !== to && pos.mem[from] !== 0 && isLoose(pos, from));
          moveAtOnce(ctx, trips, "stay");
        }),
      );
    },
  }),
  primitive({
    kind: "relocate",
    category: "imperative",
    summary:
      "Moves a set of pieces, each to its own target. Those furthest along their way go first.",
    shape: {
      target: value("piece", "The pieces."),
      to: seeing("candidate", value("square", "Where each piece, called `it`, goes.")),
      ifTaken: withDefault(
        oneOf(
          ["stay", "destroy", "nearest"],
          "When the square is not open: stay, destroy what is there, or take the nearest open one.",
        ),
        "stay",
      ),
      mode: withDefault(
        oneOf(
          ["once", "slide", "together"],
          "One after another, sliding on the same way as far as is open, or all at once.",
        ),
        "once",
      ),
    },
    run: (p, run) => {
      const { pos, ctx } = run;
      const trips = [...new Set(toPieceIds(pos, p.target(ctx)))]
        .map((id) => ({
          from: pos.squareOf(id),
          to: toSquare(pos, firstOf(p.to(withCandidate(ctx, { piece: id }, null)))),
        }))
        .filter(({ from, to }) => isLoose(pos, from) && to !== NO_SQUARE && from !== to);
      run.spend(trips.length);
      if (p.mode === "together") moveAtOnce(ctx, trips, p.ifTaken);
      else moveInTurn(ctx, trips, p.ifTaken, p.mode === "slide");
    },
  }),
];
