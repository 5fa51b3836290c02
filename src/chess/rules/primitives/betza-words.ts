import { type Leg, legsOf, UNLIMITED } from "../../board/betza.js";
import { counted, listed, phrase } from "../language/english.js";

function heading({ dx, dy }: Leg): string {
  if (dy === 0) return dx > 0 ? "right" : "left";
  return dy > 0 ? "forward" : "backward";
}

function verbOf(leg: Leg): string {
  return leg.moves && leg.captures ? "move or capture" : leg.moves ? "move" : "capture";
}

/** How far a leg goes and along what, but not which way, so that like legs can be told together. */
function manner(leg: Leg): string {
  const [short, long] = [Math.abs(leg.dx), Math.abs(leg.dy)].sort((one, other) => one - other);
  const line = short === long && "diagonally";
  const reach =
    leg.range === UNLIMITED
      ? "any distance"
      : leg.range > 1
        ? `up to ${leg.range} squares`
        : "one square";
  const leap =
    short === 0 || short === long
      ? phrase(counted(long, "square"), line)
      : `by a ${short}-by-${long} leap`;
  const repeats =
    leg.range === UNLIMITED ? "repeated in a line" : leg.range > 1 && `up to ${leg.range} times`;
  return long === 1 ? phrase(reach, line) : phrase(leap, repeats);
}

function proviso(leg: Leg): string {
  return phrase(
    leg.hop === "cannon" && "over exactly one piece",
    leg.hop === "grasshopper" && "to just beyond the first piece",
    leg.initial && "as its first move",
    leg.lame && "if the way is clear",
  );
}

/** Betza notation in English: "move or capture one square diagonally forward". */
export function sayBetza(notation: string): string {
  const groups = new Map<string, Leg[]>();
  for (const leg of legsOf(notation)) {
    const key = `${verbOf(leg)}|${manner(leg)}|${proviso(leg)}`;
    groups.set(key, [...(groups.get(key) ?? []), leg]);
  }
  const byVerb = new Map<string, string[]>();
  for (const legs of groups.values()) {
    const [leg] = legs;
    const straight = leg.dx === 0 || leg.dy === 0;
    const everyWay = legs.length >= (straight || Math.abs(leg.dx) === Math.abs(leg.dy) ? 4 : 8);
    const headings = listed([...new Set(legs.map(heading))], "or");
    const way = everyWay ? straight && "along a rank or file" : headings;
    const said = byVerb.get(verbOf(leg)) ?? [];
    byVerb.set(verbOf(leg), [...said, phrase(manner(leg), way, proviso(leg))]);
  }
  const parts = [...byVerb].map(([verb, ways]) => `${verb} ${listed(ways, "or")}`);
  return parts.join(", and ") || "stay where it is";
}
