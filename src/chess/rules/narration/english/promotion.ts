import { listed, phrase } from "../../language/english.js";
import { allTypes, anyType, statements, typesIn, zoneOf } from "./lists.js";
import { type Entries, type Reader, under } from "./reader.js";
import { who } from "./subjects.js";

function placeOf(p: Reader): string {
  if (p.has("squares")) return `on ${zoneOf(p, "or")}`;
  if (!p.has("lastRanks")) return "";
  const ranks = p.number("lastRanks");
  return ranks === 1 ? "on its far rank" : `on its last ${ranks} ranks`;
}

function promotion(p: Reader): string {
  const pieces = p.has("anyPiece") ? who(p) : "every pawn";
  if (p.has("to") && p.all("to").length === 0) return `${pieces} goes without promotion`;
  const promotes = p.has("optional") ? "may choose to promote" : "promotes";
  return phrase(pieces, promotes, placeOf(p), p.has("to") && `to ${anyType(p, "to")}`);
}

function pairs(p: Reader): string {
  const turns = p.has("optional") ? "may turn over" : "turns over";
  const move = p.has("onCapture") ? "a capture" : "a move";
  const ends = p.has("onLeaving") ? "starts or ends" : "ends";
  return statements(
    `${who(p)}, if it has a promoted side, ${turns} with ${move} that ${ends} ${placeOf(p) || "on its far rank"}`,
    p.has("demotes") && "a promoted side turns back in the same way",
  );
}

function limit(p: Reader): string {
  const [count, types] = [p.number("count"), typesIn(p, "pieceTypes")];
  const together = types.length > 1 && "in all";
  const has =
    count === 1
      ? `no ${listed(types, "or")}`
      : phrase(`fewer than ${count}`, allTypes(p, "pieceTypes"), together);
  return `a player may promote to ${anyType(p, "pieceTypes")} only while they have ${has} on the board`;
}

export const PROMOTION: Entries<string> = under("primitive", {
  "override-promotion": promotion,
  "promote-pairs": pairs,
  "limit-promotion": limit,
  "forbid-dead-ends": (p) =>
    `${who(p)} may not be dropped on a square from which it has no way on but a capture, and may move there only by promoting`,
});
