import { boundedCache } from "../../kit/cache.js";

/** One direction of a piece's movement, seen from its own side: `dy` is forward. */
export interface Leg {
  readonly dx: number;
  readonly dy: number;
  /** How many times the step may be repeated; UNLIMITED for a rider. */
  readonly range: number;
  readonly moves: boolean;
  readonly captures: boolean;
  readonly hop: "none" | "cannon" | "grasshopper";
  /** The squares on the way must be empty. */
  readonly lame: boolean;
  /** Only for a piece that has not moved. */
  readonly initial: boolean;
  readonly enPassant: boolean;
}

/** Spelled out, so that all legs have one shape. */
export function legWith(leg: Leg, changes: Partial<Leg>): Leg {
  const { dx, dy, range, moves, captures, hop, lame, initial, enPassant } = { ...leg, ...changes };
  return { dx, dy, range, moves, captures, hop, lame, initial, enPassant };
}

export type BetzaResult =
  | { readonly ok: true; readonly legs: readonly Leg[] }
  | { readonly ok: false; readonly message: string };

export const UNLIMITED = 99;
export const MAX_BETZA_LENGTH = 400;
/** The most directions that one piece has. A queen has 8. */
export const MAX_LEGS = 160;

type Vector = readonly [dx: number, dy: number];

const LEAPS: Readonly<Record<string, Vector>> = {
  W: [0, 1],
  F: [1, 1],
  D: [0, 2],
  N: [1, 2],
  A: [2, 2],
  H: [0, 3],
  C: [1, 3],
  L: [1, 3],
  Z: [2, 3],
  J: [2, 3],
  G: [3, 3],
};

const SHORTHANDS: Readonly<Record<string, { atoms: string; range: number }>> = {
  K: { atoms: "WF", range: 1 },
  R: { atoms: "W", range: UNLIMITED },
  B: { atoms: "F", range: UNLIMITED },
  Q: { atoms: "WF", range: UNLIMITED },
};

const TERM = /([a-z]*)([A-Z])(\2|\d{1,2})?/y;
const DIRECTION_LETTERS = /[fblrsvh]/g;
const UNKNOWN_MODIFIER = /[^fblrsvhmcpgnie]/;
const DIAGONAL_GROUPS = /[fb][lr]|[lr][fb]|./g;
const OBLIQUE_GROUPS = /[fb][lrsh]|[lr][fbvh]|(.)\1?/g;

function images([a, b]: Vector): Vector[] {
  const all = [1, -1].flatMap((x) =>
    [1, -1].flatMap((y): Vector[] => [
      [a * x + 0, b * y + 0],
      [b * x + 0, a * y + 0],
    ]),
  );
  return [...new Map(all.map((vector) => [vector.join(), vector])).values()];
}

function isToward(letter: string, [dx, dy]: Vector): boolean {
  if (letter === "f") return dy > 0;
  if (letter === "b") return dy < 0;
  if (letter === "r") return dx > 0;
  if (letter === "l") return dx < 0;
  if (letter === "v") return dy !== 0;
  return letter === "h" || dx !== 0;
}

/** For a knight's kind of leap, a group's last letter also says which way the longer arm lies. */
function fitsOblique(group: string, vector: Vector): boolean {
  if (![...group].every((letter) => isToward(letter, vector))) return false;
  const last = group.charAt(group.length - 1);
  const steep = Math.abs(vector[1]) > Math.abs(vector[0]);
  return last === "h" || steep === "fbv".includes(last);
}

function directions(leap: Vector, letters: string): Vector[] {
  const all = images(leap);
  if (letters === "") return all;
  if (leap[0] === 0) return all.filter((v) => [...letters].some((letter) => isToward(letter, v)));
  if (leap[0] === leap[1]) {
    const groups = letters.match(DIAGONAL_GROUPS) ?? [];
    return all.filter((v) => groups.some((group) => [...group].every((l) => isToward(l, v))));
  }
  const groups = letters.match(OBLIQUE_GROUPS) ?? [];
  return all.filter((vector) => groups.some((group) => fitsOblique(group, vector)));
}

function termLegs(modifiers: string, atom: string, suffix: string | undefined): Leg[] | string {
  const shorthand = SHORTHANDS[atom] ?? { atoms: atom, range: 1 };
  if (!(atom in SHORTHANDS || atom in LEAPS)) {
    return `"${atom}" is not a movement; use W, F, D, N, A, H, C, Z, G, K, R, B or Q`;
  }
  const unknown = UNKNOWN_MODIFIER.exec(modifiers);
  if (unknown) {
    return `"${unknown[0]}" is not a modifier; use f, b, l, r, s, v, h, m, c, p, g, n, i or e`;
  }
  const has = (letter: string): boolean => modifiers.includes(letter);
  const range = suffix === undefined ? shorthand.range : Number(suffix) || UNLIMITED;
  const hop = has("g") ? "grasshopper" : has("p") ? "cannon" : "none";
  if (has("n") && range > 1) return `a lame leap ("n") cannot be repeated`;
  if (hop !== "none" && range === 1) return `a hopper ("p" or "g") needs a sliding move, as in pR`;
  const letters = modifiers.match(DIRECTION_LETTERS)?.join("") ?? "";
  const takes = has("c") || has("e");
  return [...shorthand.atoms].flatMap((name) =>
    directions(LEAPS[name], letters).map(([dx, dy]) => ({
      dx,
      dy,
      range,
      moves: has("m") || !takes,
      captures: takes || !has("m"),
      hop,
      lame: has("n"),
      initial: has("i"),
      enPassant: has("e"),
    })),
  );
}

export function parseBetza(notation: string): BetzaResult {
  const text = notation.replace(/\s+/g, "");
  if (text.length > MAX_BETZA_LENGTH) {
    return { ok: false, message: `it is longer than ${MAX_BETZA_LENGTH} letters` };
  }
  const legs: Leg[] = [];
  for (let at = 0; at < text.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const term = TERM.exec(text);
    if (!term) return { ok: false, message: `"${text.slice(at)}" names no movement in capitals` };
    const found = termLegs(term[1], term[2], term[3]);
    if (typeof found === "string") return { ok: false, message: found };
    legs.push(...found);
  }
  if (legs.length > MAX_LEGS)
    return { ok: false, message: `it has more than ${MAX_LEGS} directions` };
  return { ok: true, legs };
}

const knownLegs = boundedCache<readonly Leg[]>(256);

/** For notation that validation has already accepted. */
export function legsOf(notation: string): readonly Leg[] {
  return knownLegs(notation, () => {
    const parsed = parseBetza(notation);
    if (!parsed.ok) throw new RangeError(`Bad Betza notation "${notation}": ${parsed.message}.`);
    return parsed.legs;
  });
}
