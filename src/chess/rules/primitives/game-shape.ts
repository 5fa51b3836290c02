import { drawn } from "../../board/endings.js";
import { facingTest, royalsFace } from "../../board/facing.js";
import { MAX_SQUARES } from "../../board/geometry.js";
import {
  flag,
  fraction,
  listOf,
  oneOf,
  optional,
  picture,
  text,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import { LIFETIME, type Primitive, primitive, refuseIdle, SIDES } from "./definition.js";

// Mechanics that are about the game as a whole rather than about pieces.

export const GAME_SHAPE: readonly Primitive[] = [
  primitive({
    kind: "define-piece",
    category: "mechanic",
    summary: "Adds a piece type to the game from its start, or redefines one by reusing its id.",
    topLevelOnly: true,
    harmless: true,
    shape: {
      id: word("name", "What rules and layouts call it."),
      name: text(40, "What players call it."),
      letter: text(1, "Its letter in FEN and SAN."),
      betza: word("betza", "How it moves, in Betza notation."),
      value: withDefault(fraction(0, 100, "Its worth in pawns."), 3),
      picture: optional(
        picture("An icon's name, a usual piece's id, or a small PNG as a data URL."),
      ),
      pawn: flag(
        "It promotes, makes first moves from its second rank, and takes part in en passant.",
      ),
      promotedFrom: optional(
        word(
          "piece-type",
          "It is this type's promoted side: `+` and that letter in a FEN, and that type in a hand.",
        ),
      ),
      otherLetter: optional(
        text(1, "Its letter in SAN, where that is another. A FEN may have either."),
      ),
    },
    check: (raw, inspect) => {
      for (const key of ["letter", "otherLetter"]) {
        if (typeof raw[key] === "string" && !/^[A-Za-z]$/.test(raw[key]))
          inspect.report("invalid-params", key, "A piece's letter is one of A to Z.");
      }
      if (raw.promotedFrom !== undefined && raw.promotedFrom === raw.id)
        inspect.report("invalid-params", "promotedFrom", "A piece is not its own promoted side.");
      if (raw.id === "pawn" && raw.pawn === undefined)
        inspect.refuse(
          "invalid-params",
          "pawn",
          `This redefines the pawn. Say whether it is still a pawn, which promotes: set "pawn" to true or false.`,
        );
    },
  }),
  primitive({
    kind: "set-royalty",
    category: "mechanic",
    summary: "Says which pieces are royal, and whether they are checkmated or captured.",
    shape: {
      color: SIDES,
      pieceTypes: optional(listOf(word("piece-type", "The royal types; none for no royal."), 0)),
      by: optional(
        oneOf(["check", "capture"], "With `capture` there is no check, and taking a royal wins."),
      ),
      several: flag("A side may start with more than one piece of a royal type."),
      onlyLast: optional(
        whole(
          1,
          MAX_SQUARES,
          "A piece is royal only while its side has at most this many of its type.",
        ),
      ),
      checkTogether: flag(
        "With `onlyLast`: until then, an attack on all of them at once is a check.",
      ),
      lifetime: LIFETIME,
    },
    check: (raw, inspect) => {
      if (raw.onlyLast === undefined)
        refuseIdle(raw, inspect, ["checkTogether"], `without "onlyLast"`);
      if (raw.by === "capture")
        refuseIdle(raw, inspect, ["checkTogether"], "where there is no check");
    },
    declare: (p, builder) => {
      const types = p.pieceTypes && builder.typesOf(p.pieceTypes);
      for (const color of builder.colors(p.color)) {
        builder.amend(({ royalty }) => {
          const before = royalty[color];
          royalty[color] = {
            types: types ?? before.types,
            by: p.by ?? before.by,
            several: p.several || p.onlyLast !== null || before.several,
            onlyLast: p.onlyLast ?? before.onlyLast,
            checkTogether: p.checkTogether || before.checkTogether,
          };
        });
      }
    },
  }),
  primitive({
    kind: "set-turn",
    category: "mechanic",
    summary: "Sets how many moves a turn has.",
    shape: {
      color: SIDES,
      moves: whole(1, 8, "Moves in a turn."),
      firstTurn: optional(whole(1, 8, "Moves in the game's first turn, if that differs.")),
      checkEndsTurn: flag("Giving check ends the turn early."),
      lifetime: LIFETIME,
    },
    declare: ({ color, moves, firstTurn, checkEndsTurn }, builder) => {
      for (const side of builder.colors(color))
        builder.amend((rules) => {
          rules.turns[side] = {
            moves,
            firstTurn: firstTurn ?? moves,
            checkEndsTurn,
            computed: null,
          };
        });
    },
  }),
  primitive({
    kind: "set-facing",
    category: "restriction",
    summary:
      "Says what follows when royals of the two sides share a file or a rank with nothing between them.",
    shape: {
      mode: oneOf(
        ["forbidden", "challenge"],
        "No move may leave them so; or the player to move must part them, or pass and so draw the game.",
      ),
      sparesEnPassant: flag("A capture en passant may leave them so."),
      lifetime: LIFETIME,
    },
    declare: ({ mode, sparesEnPassant }, builder) => {
      builder.add("vetoes", {
        refusal: "royals-face",
        stalemates: true,
        testIn: (pos) =>
          mode === "forbidden" || royalsFace(pos) ? facingTest(pos, sparesEnPassant) : null,
      });
      if (mode === "forbidden") return;
      builder.changeGame(() => ({ facingAllowsPass: true }));
      builder.add("endings", (pos) =>
        pos.passesInARow > 0 && royalsFace(pos) ? drawn("chess.draw.royals-face") : null,
      );
    },
  }),
  primitive({
    kind: "foresee-check",
    category: "mechanic",
    summary:
      "A move is safe if its royal is not in check after all that the move sets off, short of chance and choices.",
    harmless: true,
    shape: { lifetime: LIFETIME },
    declare: (_, builder) => builder.changeGame(() => ({ foreseesCheck: true })),
  }),
  primitive({
    kind: "set-notation",
    category: "mechanic",
    summary:
      "Makes FENs and moves read as other programs write them for this game. A repetition goes by the en-passant square that the FEN gives; play is otherwise unchanged.",
    topLevelOnly: true,
    harmless: true,
    shape: {
      handOrder: optional(listOf(word("piece-type", "The order in which a FEN lists a hand."))),
      enPassant: withDefault(
        oneOf(
          ["legal", "attacked", "always"],
          "A FEN gives the square if the capture is legal, if a pawn attacks it, or always.",
        ),
        "legal",
      ),
      namesPassers: optional(
        listOf(
          word(
            "piece-type",
            "For these types a FEN always gives the squares crossed, and the piece's own.",
          ),
        ),
      ),
      castlesOntoRook: flag("Castling is written as in Chess960, with the rooks' files in a FEN."),
    },
    declare: ({ handOrder, enPassant, castlesOntoRook, ...p }, builder) => {
      const namesPassers = builder.typesOf(p.namesPassers ?? []);
      const order = handOrder && [
        ...new Set([...builder.typesOf(handOrder), ...builder.types.keys()]),
      ];
      builder.changeGame(() => ({
        notation: { handOrder: order, enPassant, namesPassers, castlesOntoRook },
      }));
    },
  }),
];
