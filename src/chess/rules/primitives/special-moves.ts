import { SIDES as BOTH_SIDES, sideFor } from "../../board/cell.js";
import type { CastlingRule, Offer } from "../../board/compiled-rules.js";
import { drawn } from "../../board/endings.js";
import { FILE_LETTERS, MAX_BOARD_SIDE } from "../../board/geometry.js";
import { hasRoomFor } from "../../board/pieces.js";
import { regionMask } from "../../board/zone.js";
import { burn } from "../language/context.js";
import {
  flag,
  listOf,
  nested,
  oneOf,
  optional,
  picture,
  text,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import { toSquares } from "../language/values.js";
import {
  LIFETIME,
  PIECE_PASSIVE,
  type Primitive,
  primitive,
  refuseIdle,
  SIDES,
} from "./definition.js";
import { checkZone, ZONE, zoneOf } from "./zones.js";

// Moves that no piece's way of moving gives.

const FILES = [...FILE_LETTERS];
const WHO_CASTLES = ["king", "rooks", "rank", "kingFile", "queensideRook", "kingsideRook"];

/** Roughly how many steps of fuel it is worth to list one offered move. */
export const OFFER_COST = 8;

export const SPECIAL_MOVES: readonly Primitive[] = [
  primitive({
    kind: "offer-move",
    category: "mechanic",
    summary:
      "Pieces may also go straight to any of some open squares. With `promotion` they promote as they do, and may stay in place.",
    shape: {
      ...PIECE_PASSIVE,
      to: nested("square-set", "The squares; `self` is the piece."),
      promotion: optional(listOf(word("piece-type", "The types that it may become."))),
    },
    declare: (p, builder) => {
      const types = p.promotion && builder.typesOf(p.promotion);
      builder.add("moveSources", (pos) => {
        const promotions = types?.filter((type) => hasRoomFor(pos, pos.turn, type)) ?? null;
        const offerFrom = (from: number): Offer[] => {
          const cell = pos.mem[from];
          if (!(cell & pos.turn) || !builder.applies(pos, cell, from)) return [];
          return builder.guarded(pos, [], () => {
            const targets = toSquares(pos, p.to.select(builder.contextAbout(pos, cell)));
            const isPaid = burn(pos, OFFER_COST * targets.length * (promotions?.length ?? 1));
            return isPaid ? [{ from, targets, promotions }] : [];
          });
        };
        return promotions?.length === 0 ? [] : pos.geometry.squares.flatMap(offerFrom);
      });
    },
  }),
  primitive({
    kind: "allow-pass",
    category: "mechanic",
    summary: "A player who has a piece on the board and is not in check may pass.",
    harmless: true,
    shape: {
      color: SIDES,
      onlyIfStuck: flag("Only when there is no other move."),
      twoEnd: flag("When both players pass in a row, the game is drawn.", true),
      lifetime: LIFETIME,
    },
    declare: (p, builder) => {
      const sides = builder.sides(p.color);
      builder.changeGame(({ mayPass, passesIfStuck }) =>
        p.onlyIfStuck ? { passesIfStuck: passesIfStuck | sides } : { mayPass: mayPass | sides },
      );
      if (p.twoEnd)
        builder.add("endings", (pos) =>
          pos.passesInARow >= 2 ? drawn("chess.draw.passes") : null,
        );
    },
  }),
  primitive({
    kind: "set-en-passant",
    category: "mechanic",
    summary:
      "Replaces the usual en passant. A piece that goes straight over squares, without capturing or promoting, may at once be taken on any of them by a pawn or by a move with `e`. That capture never promotes.",
    harmless: true,
    shape: {
      color: SIDES,
      pieceTypes: listOf(word("piece-type", "The enemy's types that can be taken so.")),
      ...ZONE,
      lifetime: LIFETIME,
    },
    check: checkZone,
    declare: (p, builder) => {
      const [types, zone] = [builder.typesOf(p.pieceTypes), zoneOf(p)];
      const added = builder.colors(p.color).map((color) => {
        const side = sideFor(color);
        return { side, types, mask: regionMask(builder.geometry, zone ? [zone] : [], side) };
      });
      builder.changeGame(({ enPassant }) => ({ enPassant: [...enPassant, ...added] }));
    },
  }),
  primitive({
    kind: "set-castling",
    category: "mechanic",
    summary:
      "Says which pieces castle, on which rank, and where they land. The rook lands beside the king, on the inside.",
    harmless: true,
    shape: {
      color: SIDES,
      king: optional(word("piece-type", "The type that castles; the royal one when left out.")),
      rooks: optional(listOf(word("piece-type", "The types that it castles with."))),
      rank: optional(whole(1, MAX_BOARD_SIDE, "Counted from 1 at the side's own edge.")),
      kingFile: optional(oneOf(FILES, "Where the king stands at home.")),
      queensideRook: optional(oneOf(FILES, "Where the rook on White's left stands at home.")),
      kingsideRook: optional(oneOf(FILES, "Where the other one does.")),
      queenside: optional(oneOf(FILES, "Where the king lands when it castles to White's left.")),
      kingside: optional(oneOf(FILES, "Where it lands on the other side.")),
      afterDrop: flag("A king and a rook that are dropped on their home squares may castle."),
      lifetime: LIFETIME,
    },
    check: (raw, inspect) => {
      if (inspect.trigger !== null)
        refuseIdle(
          raw,
          inspect,
          WHO_CASTLES,
          "inside a trigger: the rights to castle are given as the game begins",
        );
    },
    declare: (p, builder) => {
      const file = (letter: string | null, usual: number): number =>
        letter === null ? usual : FILES.indexOf(letter);
      for (const color of builder.colors(p.color))
        builder.changeGame(({ castling }) => {
          const { king, rooks, rank, kingFile, rookFiles, landingFiles, afterDrop } =
            castling[color];
          const changed: CastlingRule = {
            king: p.king === null ? king : (builder.typesOf([p.king])[0] ?? king),
            rooks: p.rooks ? builder.typesOf(p.rooks) : rooks,
            rank: p.rank === null ? rank : Math.min(p.rank, builder.geometry.ranks) - 1,
            kingFile: file(p.kingFile, kingFile),
            rookFiles: [file(p.queensideRook, rookFiles[0]), file(p.kingsideRook, rookFiles[1])],
            landingFiles: [file(p.queenside, landingFiles[0]), file(p.kingside, landingFiles[1])],
            afterDrop: p.afterDrop || afterDrop,
            isSet: true,
          };
          return { castling: { ...castling, [color]: changed } };
        });
    },
  }),
  primitive({
    kind: "place-walls",
    category: "mechanic",
    summary:
      "Every move and drop also puts a wall on an open square. Nothing enters a wall or slides over it.",
    topLevelOnly: true,
    shape: {
      where: withDefault(
        oneOf(
          ["anywhere", "left-square", "in-reach"],
          "Any square, the one that the piece has left (a drop then puts none), or one that it could go on to.",
        ),
        "anywhere",
      ),
      ...ZONE,
      stays: flag("Each wall stays. Otherwise there is one, which must move each time."),
      label: withDefault(text(40, "What players see it called."), "Wall"),
      picture: optional(picture("An icon's name, or an image.")),
    },
    check: checkZone,
    declare: (p, builder) => {
      const { where, stays, label, picture } = p;
      const { origin } = builder.passive.scope;
      const zone = zoneOf(p);
      const masks = BOTH_SIDES.map((side) =>
        regionMask(builder.geometry, zone ? [zone] : [], side),
      );
      builder.changeGame(() => ({ wall: { origin, where, masks, stays, label, picture } }));
    },
  }),
];
