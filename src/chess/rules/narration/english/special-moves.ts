import { a, listed, phrase, quoted } from "../../language/english.js";
import { squaresOf } from "./filters.js";
import { allTypes, anyType, statements, zoneOf } from "./lists.js";
import { enclosed } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { anyPlayer, who } from "./subjects.js";

// Drops, and the other moves that no piece's way of moving gives.

function drops(p: Reader): string {
  const [player, zone] = [anyPlayer(p), zoneOf(p, "or", "their")];
  const piece = p.has("pieceTypes") ? anyType(p, "pieceTypes") : "a piece";
  if (p.has("never")) return `${player} may hold ${piece} in hand, but never drop it`;
  const full = p.number("perFile") === 1 ? "one" : p.word("perFile");
  const limits = [
    zone && `only on ${zone}`,
    p.has("perFile") && `only on a file where they do not already have ${full} of its type`,
  ];
  return statements(
    phrase(`${player} may drop ${piece} from their hand`, limits.filter(Boolean).join(", and ")),
    p.has("onEndRanks") && "the first and last ranks are not closed to pawns",
    p.has("asPromoted") && "a piece with a promoted side may be dropped with either side up",
  );
}

function gating(p: Reader): string {
  const piece = p.has("pieceTypes") ? anyType(p, "pieceTypes") : "any piece";
  return `when a piece on its first rank makes its first move, ${piece} from its side's hand may enter on the square that it leaves`;
}

function offer(p: Reader): string {
  const goes = `${who(p)} may also go straight to ${enclosed(squaresOf(p.at("to"))).text}`;
  if (!p.has("promotion")) return `${goes}, if that is open`;
  return `${goes}, if that is open or its own square, and there become ${anyType(p, "promotion")}`;
}

function pass(p: Reader): string {
  return statements(
    phrase(
      `when not in check, ${anyPlayer(p)} may pass`,
      p.has("onlyIfStuck") && "if they have no other move",
    ),
    p.has("twoEnd") && "if both players pass in a row, the game is drawn",
  );
}

function enPassant(p: Reader): string {
  const zone = zoneOf(p, "or", "their");
  return statements(
    `in place of the usual en passant, ${anyPlayer(p)} may take ${anyType(p, "pieceTypes")} on a square that it has just passed straight over${zone && `, if that is on ${zone}`}`,
    "that capture never promotes",
  );
}

function castling(p: Reader): string {
  const on = (key: string, words: string): string | false =>
    p.has(key) && `${words} on the ${p.word(key)}-file`;
  const king = p.has("king") ? anyType(p, "king") : "their king";
  const castles = phrase(
    `${anyPlayer(p)} may castle`,
    (p.has("king") || p.has("rooks")) && king,
    p.has("rooks") && `with ${anyType(p, "rooks")}`,
    p.has("rank") && `on rank ${p.word("rank")} from their own edge`,
  );
  const starts = [
    on("kingFile", "the king starts"),
    on("queensideRook", "the queenside rook starts"),
    on("kingsideRook", "the kingside rook starts"),
  ].filter((part) => part !== false);
  return statements(
    castles,
    listed(starts, "and"),
    on("queenside", "castling queenside puts the king"),
    on("kingside", "castling kingside puts the king"),
    p.has("afterDrop") && "a king and a rook that are dropped on their home squares may castle too",
  );
}

const WALL_PLACES: Readonly<Record<string, string>> = {
  anywhere: "any open square",
  "left-square": "the square that the piece has left",
  "in-reach": "an open square that the piece could go on to",
};

function walls(p: Reader): string {
  const [zone, label] = [zoneOf(p, "or", "their"), p.word("label")];
  const wall = phrase(
    p.has("stays") ? a("new wall") : "the one wall",
    label !== "Wall" && `(called ${quoted(label)})`,
  );
  const puts = p.has("stays") ? `put ${wall} on` : `move ${wall} to`;
  return statements(
    `with every ${p.word("where") === "left-square" ? "move" : "move or drop"}, the player must also ${puts} ${WALL_PLACES[p.word("where")]}${zone && `, which must be on ${zone}`}`,
    "nothing enters a wall or slides over it",
  );
}

export const SPECIAL_MOVES: Entries<string> = under("primitive", {
  "set-drops": drops,
  "drop-on-both-shades": (p) =>
    `a player must drop their ${allTypes(p, "pieceType")} evenly on light and dark squares, and leave room for that`,
  "allow-gating": gating,
  "offer-move": offer,
  "allow-pass": pass,
  "set-en-passant": enPassant,
  "set-castling": castling,
  "place-walls": walls,
});
