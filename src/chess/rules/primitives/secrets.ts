import { KNOWN_TO } from "../../board/audience.js";
import { colorOf, type Side } from "../../board/cell.js";
import type { SquareVeil } from "../../board/compiled-rules.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { pieceRef } from "../../board/piece-record.js";
import type { Position } from "../../board/position.js";
import type { Audience } from "../../types/basics.js";
import type { Grant, Secrets } from "../../types/state.js";
import { type Expression, type Selection, withEvent } from "../language/context.js";
import {
  flag,
  nested,
  optional,
  seeing,
  text,
  value,
  withDefault,
  word,
} from "../language/fields.js";
import { firstOf, isMarker, toColors, toNumber, toSquare, toSquares } from "../language/values.js";
import {
  LIFETIME,
  PIECE_PASSIVE,
  type Primitive,
  primitive,
  type Run,
  SIDES,
} from "./definition.js";
import { THEN } from "./iteration.js";
import { markerRef } from "./marker-effects.js";
import type { PassiveBuilder } from "./passive-builder.js";
import { forLiving } from "./targets.js";

// Who sees what.

const SQUARES = seeing(
  "player",
  nested("square-set", "The squares; `its-side` is the player who looks."),
);

function addSquareVeil(
  builder: PassiveBuilder,
  color: string,
  selection: Selection | null,
  veil: Pick<SquareVeil, "hides" | "exceptReach">,
): void {
  const squares =
    selection &&
    ((pos: Position, side: Side): number[] =>
      toSquares(pos, selection.select(withEvent(builder.context(pos), { player: colorOf(side) }))));
  const added = {
    ...veil,
    sides: builder.sides(color),
    squares,
    isFixed: selection?.depends !== "position",
  };
  builder.changeGame(({ squareVeils }) => ({ squareVeils: [...squareVeils, added] }));
}

function addPieceVeil(builder: PassiveBuilder, as: number | null): void {
  builder.changeGame(({ pieceVeils }) => ({
    pieceVeils: [...pieceVeils, { applies: builder.applies, as }],
  }));
}

/** Undefined for both sides, which is everyone. */
function audienceNamed(run: Run, color: Expression): Audience | undefined {
  const colors = toColors(run.pos, color(run.ctx));
  return colors.length > 1 ? undefined : (colors[0] ?? "nobody");
}

function changeSecrets(pos: Position, change: (secrets: Secrets) => Partial<Secrets>): void {
  const { secrets } = pos.extras;
  if (secrets) pos.replace({ secrets: { ...secrets, ...change(secrets) } });
}

function inTheOpen(grant: Grant): Grant {
  const { [KNOWN_TO]: _, ...vars } = grant.scope.vars;
  return { ...grant, scope: { ...grant.scope, vars } };
}

function revealPiece(run: Run, square: number, id: number): void {
  const { pos } = run;
  const { secrets, grants } = pos.extras;
  if (!secrets || secrets.revealed.includes(id)) return;
  changeSecrets(pos, ({ revealed }) => ({ revealed: [...revealed, id] }));
  pos.replace({ grants: grants.map((grant) => (grant.target === id ? inTheOpen(grant) : grant)) });
  run.announce({
    type: "revealed",
    piece: pieceRef(pos.types, pos.mem[square]),
    square: pos.geometry.names[square],
  });
}

function revealMarker(run: Run, id: number): void {
  const { pos } = run;
  const { markers } = pos.extras;
  const hidden = markers.find((marker) => marker.id === id && marker.knownTo);
  if (!hidden) return;
  const { knownTo: _, ...shown } = hidden;
  pos.replace({ markers: markers.map((marker) => (marker === hidden ? shown : marker)) });
  run.announce({ type: "revealed", marker: markerRef(pos, shown) });
}

function revealRule(run: Run): void {
  const { rule } = run.ctx.scope.origin;
  if (run.pos.extras.secrets?.rules[rule] === undefined) return;
  changeSecrets(run.pos, ({ rules: { [rule]: _, ...rules } }) => ({ rules }));
  run.announce({ type: "revealed" });
}

export const SECRETS: readonly Primitive[] = [
  primitive({
    kind: "hide-squares",
    judgesEnding: true,
    category: "mechanic",
    summary: "A player does not see what is on some squares. Their own pieces are always seen.",
    harmless: true,
    shape: {
      color: { ...SIDES, help: "The side that does not see." },
      squares: optional(SQUARES),
      exceptReach: flag("They still see the squares that their pieces can move to."),
      lifetime: LIFETIME,
    },
    declare: ({ color, squares, exceptReach }, builder) =>
      addSquareVeil(builder, color, squares, { hides: true, exceptReach }),
  }),
  primitive({
    kind: "show-squares",
    judgesEnding: true,
    category: "mechanic",
    summary: "A player sees some squares, whatever hides them.",
    harmless: true,
    shape: {
      color: { ...SIDES, help: "The side that sees." },
      squares: optional(SQUARES),
      lifetime: LIFETIME,
    },
    declare: ({ color, squares }, builder) =>
      addSquareVeil(builder, color, squares, { hides: false, exceptReach: false }),
  }),
  primitive({
    kind: "hide-pieces",
    category: "mechanic",
    summary: "The enemy does not see these pieces: their squares look empty.",
    harmless: true,
    veils: true,
    shape: PIECE_PASSIVE,
    declare: (_, builder) => addPieceVeil(builder, null),
  }),
  primitive({
    kind: "disguise",
    category: "mechanic",
    summary: "The enemy sees these pieces as another type.",
    harmless: true,
    veils: true,
    shape: { ...PIECE_PASSIVE, as: word("piece-type", "What they look like.") },
    declare: (p, builder) => {
      for (const type of builder.typesOf([p.as])) addPieceVeil(builder, type);
    },
  }),
  primitive({
    kind: "in-secret",
    category: "iteration",
    summary:
      "Runs a block so that only one player, or nobody, learns of its chances, markers, grants and memories. What it does to pieces is seen as usual.",
    shape: {
      knownTo: withDefault(value("color", "The player who knows."), "chooser"),
      nobody: flag("Neither player knows."),
      ...THEN,
    },
    run: (p, run) =>
      run.enter("then", null, null, undefined, p.nobody ? "nobody" : audienceNamed(run, p.knownTo)),
  }),
  primitive({
    kind: "reveal",
    category: "imperative",
    summary: "Ends a secret for good. Squares that a player does not see stay unseen.",
    harmless: true,
    shape: {
      piece: optional(
        value("piece", "It is no longer hidden or disguised, and what it has been given is known."),
      ),
      markers: optional(nested("marker-target", "`{ id }`, `{ kind, square }` or a binding.")),
      rule: flag("This rule is no longer secret."),
    },
    check: (raw, inspect) => {
      if (raw.piece === undefined && raw.markers === undefined && raw.rule !== true)
        inspect.report("invalid-params", "piece", `This needs a "piece", "markers" or "rule".`);
    },
    run: (p, run) => {
      if (p.rule) revealRule(run);
      if (p.piece) forLiving(run, p.piece, (square, id) => revealPiece(run, square, id));
      run.each(p.markers?.select(run.ctx).filter(isMarker) ?? [], ({ marker }) =>
        revealMarker(run, marker),
      );
    },
  }),
  primitive({
    kind: "announce",
    category: "imperative",
    summary: "Tells the players something, even of what they do not see.",
    harmless: true,
    shape: {
      text: text(120, "What is said."),
      square: optional(value("square", "A square that is named with it.")),
      number: optional(value("number", "A number that is given with it.")),
      to: withDefault(value("color", "Who hears it. Spectators hear what both do."), "both"),
    },
    run: (p, run) => {
      const { pos, ctx } = run;
      const square = p.square ? toSquare(pos, firstOf(p.square(ctx))) : NO_SQUARE;
      const number = p.number && toNumber(pos, p.number(ctx));
      const details = {
        ...(square !== NO_SQUARE && { square: pos.geometry.names[square] }),
        ...(number !== null && { number }),
      };
      run.announce({ type: "announced", text: p.text, ...details }, audienceNamed(run, p.to));
    },
  }),
];
