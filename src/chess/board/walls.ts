import type { Marker } from "../types/state.js";
import type { WallRule } from "./compiled-rules.js";
import type { Position } from "./position.js";

// A wall is a marker that blocks its square, left by a move of a game with a wall rule.

export function isWall(rule: WallRule | null, { kind, origin, label }: Marker): boolean {
  return kind === "blocked" && origin.rule === rule?.origin.rule && label === rule.label;
}

export function placeWall(pos: Position, rule: WallRule, square: number): void {
  const { markers, serial } = pos.extras;
  const { origin, label, picture } = rule;
  const old = rule.stays ? [] : markers.filter((marker) => isWall(rule, marker));
  const marker: Marker = {
    id: serial,
    kind: "blocked",
    square,
    origin,
    owner: null,
    until: "rule",
    label,
    ...(picture !== null && { picture }),
  };
  const kept = markers.filter((other) => !old.includes(other));
  pos.replace({ serial: serial + 1, markers: [...kept, marker] });
  for (const gone of old) pos.log?.push({ what: "used-up", cell: 0, square, marker: gone, origin });
  pos.log?.push({ what: "walled", cell: 0, square, marker, origin });
}
