import { UNLIMITED } from "../../../board/betza.js";
import { counted, listed, phrase } from "../../language/english.js";
import type { Reader } from "./reader.js";

// A piece's moves, from its own side: "move or capture one square diagonally forward".

function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

function verbOf(leg: Reader): string {
  return listed(
    [leg.has("moves") ? "move" : "", leg.has("captures") ? "capture" : ""].filter(Boolean),
    "or",
  );
}

function armsOf(leg: Reader): [short: number, long: number] {
  const [dx, dy] = [Math.abs(leg.number("dx")), Math.abs(leg.number("dy"))];
  return [Math.min(dx, dy), Math.max(dx, dy)];
}

function provisoOf(leg: Reader): string {
  return phrase(
    leg.word("hop") === "cannon" && "over exactly one piece",
    leg.word("hop") === "grasshopper" && "to just beyond the first piece",
    leg.has("enPassant") && "(en passant too)",
    leg.has("initial") && "as its first move",
    leg.has("lame") && "if the way is clear",
  );
}

/** Which ways some legs of one length go. */
function headingsOf(legs: readonly Reader[]): string {
  const [short, long] = armsOf(legs[0]);
  const isOblique = short !== 0 && short !== long;
  const distinct = new Set(legs.map((leg) => `${leg.word("dx")} ${leg.word("dy")}`));
  if (distinct.size === (isOblique ? 8 : 4)) return short === 0 ? "along a rank or file" : "";
  const rows = groupedBy(legs, (leg) => leg.word("dy")).map(([, row]) => {
    const dy = row[0].number("dy");
    const [dx, ...others] = new Set(row.map((leg) => leg.number("dx")));
    const side = others.length === 0 && dx !== 0 && (dx > 0 ? "right" : "left");
    if (dy === 0) return side ? `to the ${side}` : "sideways";
    const way = dy > 0 ? "forward" : "backward";
    return phrase(isOblique && counted(Math.abs(dy), "rank"), way, side && `to the ${side}`);
  });
  return listed(rows, "or");
}

function wayOf(legs: readonly Reader[]): string {
  const [leg] = legs;
  const [[short, long], range] = [armsOf(leg), leg.number("range")];
  const line = short === long && "diagonally";
  const reach =
    range === UNLIMITED ? "any distance" : range > 1 ? `up to ${range} squares` : "one square";
  const leap = short === 0 || line ? counted(long, "square") : `by a ${short}-by-${long} leap`;
  const repeats = range === UNLIMITED ? "repeated in a line" : range > 1 && `up to ${range} times`;
  const far = long === 1 ? reach : leap;
  return phrase(far, line, headingsOf(legs), long > 1 && repeats, provisoOf(leg));
}

export function movesOf(p: Reader): string {
  const alike = (leg: Reader): string => `${armsOf(leg)} ${leg.word("range")} ${provisoOf(leg)}`;
  const parts = groupedBy(p.all("legs"), verbOf).map(([verbs, legs]) => {
    const ways = groupedBy(legs, alike).map(([, same]) => wayOf(same));
    return `${verbs} ${ways.join(", or ")}`;
  });
  return parts.join(", and ") || "stay where it is";
}
