import { type Leg, legsOf, UNLIMITED } from "../../board/betza.js";
import { counted, listed, phrase } from "../language/english.js";

function heading({ dx, dy }: Leg): string {
  if (dy === 0) return dx > 0 ? "right" : "left";
  return dy > 0 ? "forward" : "backward";
}

/** All of a leg but its direction, so that legs with equal words can be told together. */
function manner(leg: Leg): string {
  const [short, long] = [Math.abs(leg.dx), Math.abs(leg.dy)].sort((one, other) => one - other);
  const verb = leg.moves && leg.captures ? "move or capture" : leg.moves ? "move" : "capture";
  const line = short === 0 ? "straight" : "diagonally";
  const reach =
    leg.range === UNLIMITED
      ? "any distance"
      : leg.range > 1
        ? `up to ${leg.range} squares`
        : "one square";
  const leap =
    short === 0 || short === long
      ? `${counted(long, "square")} ${line}`
      : `by a ${short}-by-${long} leap`;
  const repeats =
    leg.range === UNLIMITED ? "repeated in a line" : leg.range > 1 && `up to ${leg.range} times`;
  return phrase(verb, long === 1 ? `${reach} ${line}` : phrase(leap, repeats));
}

function proviso(leg: Leg): string {
  return phrase(
    leg.hop === "cannon" && "over exactly one piece",
    leg.hop === "grasshopper" && "to just beyond the first piece",
    leg.lame && "if the way is clear",
    leg.initial && "as its first move",
  );
}

/** Betza notation in English: "move or capture one square diagonally forward". */
export function sayBetza(notation: string): string {
  const groups = new Map<string, Leg[]>();
  for (const leg of legsOf(notation)) {
    const key = `${manner(leg)}|${proviso(leg)}`;
    groups.set(key, [...(groups.get(key) ?? []), leg]);
  }
  const parts = [...groups.values()].map((legs) => {
    const [leg] = legs;
    const symmetric = leg.dx === 0 || leg.dy === 0 || Math.abs(leg.dx) === Math.abs(leg.dy);
    const everyWay = legs.length >= (symmetric ? 4 : 8);
    const headings = listed([...new Set(legs.map(heading))], "or");
    return phrase(manner(leg), !everyWay && headings, proviso(leg));
  });
  return parts.length === 0 ? "stay where it is" : listed(parts, "and");
}
