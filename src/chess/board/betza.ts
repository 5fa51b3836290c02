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

interface Movement {
  readonly legs: readonly Leg[];
  /** Why a new rule may not have this notation. A stored rule still has its `legs`. */
  readonly doubt: string | null;
}

export type BetzaResult =
  ({ readonly ok: true } & Movement) | { readonly ok: false; readonly message: string };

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
const UNKNOWN_MODIFIER = /[^fblrsvhmcpgnie]/;
/** Neighbouring letters go together when they are the same, or one is of each axis. `h` is of both. */
const DIRECTION_GROUP = /([fblrsvh])\1|[fbvh][lrsh]|[lrsh][fbvh]|[fblrsvh]/g;
const MEANINGFUL_GROUP = /^(?:([fblrsv])\1?|[fb][lrsh]|[lr][fbvh])$/;
const CHIRAL_GROUP = /^h[lr]$/;

function images([a, b]: Vector): Vector[] {
  const all = [1, -1].flatMap((x) =>
    [1, -1].flatMap((y): Vector[] => [
      [a * x + 0, b * y + 0],
      [b * x + 0, a * y + 0],
    ]),
  );
  return [...new Map(all.map((vector) => [vector.join(), vector])).values()];
}

/** A leap straight ahead counts as both left and right, and one straight aside as both ways. */
function isInHalf(letter: string, [dx, dy]: Vector): boolean {
  if (letter === "f") return dy >= 0;
  if (letter === "b") return dy <= 0;
  if (letter === "r") return dx >= 0;
  return letter !== "l" || dx <= 0;
}

/** A group's last letter says which way the longer arm lies, unless it is `h`, for the whole half. */
function fits(group: string, vector: Vector): boolean {
  const [dx, dy] = vector;
  const steepness = Math.abs(dy) - Math.abs(dx);
  if (CHIRAL_GROUP.test(group)) return dx * dy * steepness * (group === "hr" ? 1 : -1) > 0;
  if (![...group].every((letter) => isInHalf(letter, vector))) return false;
  const last = group.charAt(group.length - 1);
  return last === "h" || ("fbv".includes(last) ? steepness >= 0 : steepness <= 0);
}

interface Directions {
  readonly vectors: readonly Vector[];
  /** The groups that mean nothing for this atom. Each of their letters is read by itself. */
  readonly unclear: readonly string[];
}

/** As Fairy-Stockfish reads them. */
function directions(atoms: string, modifiers: string): Directions {
  const leaps = [...atoms].map((name) => LEAPS[name]);
  const all = leaps.flatMap(images);
  const written: readonly string[] = modifiers.match(DIRECTION_GROUP) ?? [];
  if (written.length === 0) return { vectors: all, unclear: [] };
  const [short, long] = leaps[0];
  // Along ranks and files alone, letters do not combine: `fsW` is forward and sideways.
  const groups =
    leaps.length === 1 && short === 0
      ? written.flatMap((group) => group.match(/[^h]/g) ?? group)
      : written;
  const isClear = (group: string): boolean =>
    MEANINGFUL_GROUP.test(group) || (CHIRAL_GROUP.test(group) && short > 0 && short < long);
  const read = groups.flatMap((group) => (isClear(group) ? group : [...group]));
  return {
    vectors: all.filter((vector) => read.some((group) => fits(group, vector))),
    unclear: groups.filter((group) => !isClear(group)),
  };
}

function doubtAbout(
  modifiers: string,
  atom: string,
  range: number,
  [group]: readonly string[],
): string | null {
  if (group) return `"${group}" names no directions of ${atom}; a half is fh, bh, lh or rh`;
  if (!modifiers.includes("g")) return null;
  if (modifiers.includes("p")) return `a hopper is either "p" or "g"`;
  return range === UNLIMITED ? null : `"g" stops just behind its hurdle, so it takes no number`;
}

function termLegs(modifiers: string, atom: string, suffix: string | undefined): Movement | string {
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
  const takes = has("c") || has("e");
  const { vectors, unclear } = directions(shorthand.atoms, modifiers);
  const legs = vectors.map(
    ([dx, dy]): Leg => ({
      dx,
      dy,
      range,
      moves: has("m") || !takes,
      captures: takes || !has("m"),
      hop,
      lame: has("n"),
      initial: has("i"),
      enPassant: has("e"),
    }),
  );
  return { legs, doubt: doubtAbout(modifiers, atom, range, unclear) };
}

export function parseBetza(notation: string): BetzaResult {
  const text = notation.replace(/\s+/g, "");
  if (text.length > MAX_BETZA_LENGTH) {
    return { ok: false, message: `it is longer than ${MAX_BETZA_LENGTH} letters` };
  }
  const legs: Leg[] = [];
  let doubt: string | null = null;
  for (let at = 0; at < text.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const term = TERM.exec(text);
    if (!term) return { ok: false, message: `"${text.slice(at)}" names no movement in capitals` };
    const found = termLegs(term[1], term[2], term[3]);
    if (typeof found === "string") return { ok: false, message: found };
    legs.push(...found.legs);
    doubt ??= found.doubt;
  }
  if (legs.length > MAX_LEGS)
    return { ok: false, message: `it has more than ${MAX_LEGS} directions` };
  return { ok: true, legs, doubt };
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
