import * as z from "zod/mini";
import { MAX_PIECE_ID } from "../board/cell.js";
import { MAX_IN_HAND } from "../board/pieces.js";
import { MOST_EARLIER_PASSES } from "../board/position.js";
import { MAX_MOVES_A_TURN } from "../board/turns.js";
import { MAX_SEEN } from "../engine/history.js";
import type { Program } from "../rules/compiler/program.js";
import type { Node } from "../rules/compiler/rule-tree.js";
import { LIMITS } from "../rules/language/limits.js";
import { between, colorSchema as color } from "../setup/setup-schema.js";
import { AUDIENCES, MARKER_KINDS } from "../types/basics.js";
import { CHOICE_KINDS, DRAW_REASONS, WIN_REASONS } from "../types/moves.js";
import { type ChessState, type Origin, PLAIN_STEPS, STATE_VERSION } from "../types/state.js";

// The shape of a state under one rulebook: every square, rule and primitive that it names must exist.

const object = z.strictObject;
const count = between(0, 0x7fff_ffff);
const pieceId = between(1, MAX_PIECE_ID);
const yes = z.optional(z.literal(true));
const name = z.string().check(z.refine((text) => !(text in Object.prototype)));
const idKey = z.string().check(z.regex(/^\d+$/));
const word = between(0, 0xffff_ffff);
const expiry = z.union([count, z.enum(["rule", "permanent", "one-shot"])]);
const byColor = <T extends z.ZodMiniType>(
  schema: T,
): z.ZodMiniObject<{ white: T; black: T }, z.core.$strict> =>
  object({ white: schema, black: schema });

const rng = z.union([
  object({ algorithm: z.literal("sfc32"), words: z.tuple([word, word, word, word]) }),
  object({ algorithm: z.literal("mulberry32"), word }),
]);

const endedBy = { rule: z.optional(z.string()), reason: z.optional(z.string()) };
export const endingSchema = z.union([
  object({
    kind: z.literal("won"),
    score: z.literal(1),
    winner: color,
    reasonKey: z.enum(WIN_REASONS.map((reason) => `chess.win.${reason}` as const)),
    ...endedBy,
  }),
  object({
    kind: z.literal("drawn"),
    reasonKey: z.enum(DRAW_REASONS.map((reason) => `chess.draw.${reason}` as const)),
    ...endedBy,
  }),
]);

export function stateSchema(program: Program): z.ZodMiniType<Omit<ChessState, "book">> {
  const { book, geometry, types } = program;
  const square = z.int().check(z.refine((index) => geometry.has(index)));
  const rule = between(0, book.rules.length - 1);
  const filter = z.optional(between(0, book.filters.length - 1));
  const typeId = z.enum(types.map(({ id }) => id));
  const nodeAt = ({ node, scope }: { node: string; scope: { origin: Origin } }): Node | undefined =>
    book.rules[scope.origin.rule] && program.compiled(scope.origin).nodes.get(node);

  const piece = object({
    id: pieceId,
    type: typeId,
    color,
    moved: yes,
    promoted: yes,
    castles: z.optional(z.enum(["king", "rook"])),
    crown: z.optional(z.boolean()),
  });
  const origin = object({ rule, instance: count, chooser: color, filter });
  const scalar = z.union([
    z.number(),
    z.boolean(),
    z.string(),
    object({ piece: between(0, MAX_PIECE_ID) }),
    object({ square }),
    object({ marker: count, kind: z.enum(MARKER_KINDS), at: square, owner: z.nullable(color) }),
    object({ attackerHand: z.string(), defenderHand: z.string() }),
  ]);
  const value = z.nullable(z.union([scalar, z.array(scalar)]));
  const values = z.record(name, value);
  const scope = object({ origin, chooser: color, event: values, vars: values });
  const place = { node: z.string(), scope };

  const frame = object({
    ...place,
    branch: name,
    next: count,
    depth: count,
    loop: z.optional(object({ bind: z.nullable(name), rest: z.array(scalar) })),
  }).check(z.refine((found) => nodeAt(found)?.blocks[found.branch] !== undefined));
  const lastMove = object({
    player: color,
    piece: z.optional(pieceId),
    from: z.optional(square),
    to: z.optional(square),
    isCapture: z.optional(z.boolean()),
  });
  const step = z.union([
    object({ step: z.enum(PLAIN_STEPS) }),
    object({
      step: z.literal("strike"),
      from: square,
      to: square,
      enPassant: yes,
      promotion: z.optional(typeId),
      third: z.optional(object({ square, gate: z.optional(typeId) })),
      attacker: pieceId,
      defender: pieceId,
    }),
    object({
      step: z.literal("arrive"),
      arrivals: z.array(object({ piece: pieceId, square })),
      before: count,
    }),
    object({ step: z.literal("activate"), rule, chooser: color, plies: z.nullable(count), filter }),
    object({ step: z.literal("propose"), move: z.string() }),
    object({ step: z.literal("own-turn-start"), instance: count }),
    object({ step: z.literal("end-rule"), instance: count }),
    object({ step: z.literal("note-move"), move: lastMove }),
  ]);
  const choice = object({
    id: z.string(),
    kind: z.enum(CHOICE_KINDS),
    options: byColor(z.array(object({ text: z.string(), value }))),
    sealed: object({ white: z.optional(z.string()), black: z.optional(z.string()) }),
    asker: z.nullable(
      object({ ...place, depth: count }).check(
        z.refine((found) => nodeAt(found)?.definition.resume !== undefined),
      ),
    ),
    cards: z.optional(z.array(object({ id: z.string(), plies: z.nullable(count), lasting: yes }))),
    isPrivate: yes,
  });
  const grant = object({
    ...place,
    target: z.nullable(z.union([pieceId, color])),
    value,
    until: expiry,
  }).check(z.refine((found) => nodeAt(found)?.definition.declare !== undefined));
  const marker = object({
    id: count,
    kind: z.enum(MARKER_KINDS),
    square,
    origin,
    owner: z.nullable(color),
    until: expiry,
    inert: yes,
    link: z.optional(count),
    label: z.optional(z.string()),
    picture: z.optional(z.string()),
    knownTo: z.optional(z.enum(AUDIENCES)),
  });
  const heldCard = object({ rule, plies: z.nullable(count) });
  const secrets = object({
    rules: z.record(idKey, color),
    rngs: object({ white: rng, black: rng, nobody: rng }),
    serial: count,
    revealed: z.array(pieceId),
    cards: byColor(z.array(heldCard).check(z.maxLength(LIMITS.heldCards))),
    nextCardTurn: byColor(count),
    isOpen: yes,
  });
  const extras = object({
    rng,
    serial: count,
    rules: z.array(object({ origin, until: z.nullable(count) })),
    grants: z.array(grant).check(z.maxLength(LIMITS.grants)),
    markers: z.array(marker).check(z.maxLength(LIMITS.markers)),
    memory: z.record(idKey, values),
    spent: z.record(idKey, z.record(name, z.number())),
    fallen: z.array(object({ piece, square, attributes: values })),
    lastMoves: z._default(z.array(lastMove).check(z.maxLength(2)), []),
    suspended: z.nullable(
      object({
        choice,
        frames: z.array(frame),
        queue: z.array(frame),
        agenda: z.array(step),
        choicesAsked: count,
        turnOver: z.boolean(),
      }),
    ),
    ended: z.nullable(endingSchema),
    secrets: z.optional(secrets),
    turnChanges: z.optional(
      object({
        extraMoves: between(-MAX_MOVES_A_TURN, MAX_MOVES_A_TURN),
        skips: byColor(count),
        taken: z.array(z.string()),
      }),
    ),
    refused: z.optional(object({ ply: count, moves: z.array(z.string()) })),
  });
  return object({
    version: z.literal(STATE_VERSION),
    board: z.array(z.nullable(piece)).check(z.length(geometry.size)),
    hands: byColor(
      z.record(
        name.check(z.refine((id) => types.some((type) => type.id === id))),
        between(1, MAX_IN_HAND),
      ),
    ),
    checks: byColor(count),
    turn: color,
    enPassant: z.nullable(
      object({
        square,
        victim: square,
        earlier: z.optional(
          z.array(object({ square, victim: square })).check(z.maxLength(MOST_EARLIER_PASSES)),
        ),
      }),
    ),
    halfmoves: count,
    fullmoves: count,
    ply: count,
    turns: count,
    pliesThisTurn: count,
    nextPieceId: pieceId,
    passes: z.optional(count),
    count: z.optional(object({ limit: count, plies: count })),
    extras,
    runs: z.optional(
      object({
        checks: byColor(count),
        chases: byColor(z.record(idKey, count)),
        threats: z.array(z.string()),
        given: z.optional(byColor(count)),
      }),
    ),
    seen: z.array(z.int()).check(z.maxLength(MAX_SEEN)),
  });
}
