import { type Leg, parseBetza, UNLIMITED } from "../../../chess/rules/authoring.js";

// A piece's movement as squares around it, and back to Betza notation.

/** Betza notation has no letter for a longer leap. */
export const LONGEST_LEAP = 3;

const ATOMS: Readonly<Record<string, string>> = {
  "0,1": "W",
  "1,1": "F",
  "0,2": "D",
  "1,2": "N",
  "2,2": "A",
  "0,3": "H",
  "1,3": "C",
  "2,3": "Z",
  "3,3": "G",
};
const RIDERS: Readonly<Record<string, string>> = { W: "R", F: "B" };

export interface Brush {
  readonly moves: boolean;
  readonly captures: boolean;
  readonly slides: boolean;
  /** One press marks every square that is the same leap away. */
  readonly allWays: boolean;
}

type Step = Pick<Leg, "dx" | "dy">;

function atomOf({ dx, dy }: Step): string {
  return ATOMS[[Math.abs(dx), Math.abs(dy)].sort().join()];
}

function imagesOf({ dx, dy }: Step): Step[] {
  const all = [1, -1].flatMap((x) =>
    [1, -1].flatMap((y) => [
      { dx: dx * x + 0, dy: dy * y + 0 },
      { dx: dy * x + 0, dy: dx * y + 0 },
    ]),
  );
  return [...new Map(all.map((step) => [`${step.dx},${step.dy}`, step])).values()];
}

const isSame = (one: Step, other: Step): boolean => one.dx === other.dx && one.dy === other.dy;

const DIRECTIONS = ["", ..."fh bh lh rh v s f b l r fs bs fl fr bl br lf rf lb rb".split(" ")];

/** The fewest terms that give exactly these steps. The parser says what each prefix means. */
function directionsFor(atom: string, steps: readonly Step[]): string[] {
  const has = (list: readonly Step[], step: Step): boolean =>
    list.some((other) => isSame(other, step));
  const fitting = DIRECTIONS.map((prefix) => ({ prefix, gives: legsIn(prefix + atom) ?? [] }))
    .filter(({ gives }) => gives.length > 0 && gives.every((step) => has(steps, step)))
    .toSorted(
      (one, other) =>
        other.gives.length - one.gives.length || one.prefix.length - other.prefix.length,
    );
  const covered: Step[] = [];
  return fitting.flatMap(({ prefix, gives }) => {
    if (gives.some((step) => has(covered, step))) return [];
    covered.push(...gives);
    return prefix;
  });
}

function mannerOf(leg: Leg): string {
  const both = leg.moves && leg.captures;
  const letters = [
    leg.initial && "i",
    leg.moves && (!both || leg.enPassant) && "m",
    leg.enPassant ? "e" : leg.captures && !both && "c",
    leg.lame && "n",
    { none: "", cannon: "p", grasshopper: "g" }[leg.hop],
  ];
  return letters.filter(Boolean).join("");
}

function withRange(atom: string, range: number): string {
  if (range === UNLIMITED) return RIDERS[atom] ?? atom + atom;
  return range === 1 ? atom : atom + range;
}

export function legsIn(betza: string): readonly Leg[] | null {
  const parsed = parseBetza(betza);
  return parsed.ok ? parsed.legs : null;
}

export function betzaOf(legs: readonly Leg[]): string {
  const groups = new Map<string, Leg[]>();
  for (const leg of legs) {
    const key = `${mannerOf(leg)} ${atomOf(leg)} ${leg.range}`;
    groups.set(key, [...(groups.get(key) ?? []), leg]);
  }
  const terms = [...groups.values()].flatMap((group) => {
    const [leg] = group;
    const atom = atomOf(leg);
    return directionsFor(atom, group).map(
      (prefix) => prefix + mannerOf(leg) + withRange(atom, leg.range),
    );
  });
  // A term with no prefix would be read as doubling the same letter before it, so those go first.
  const isBare = (term: string): boolean => /^[A-Z]/.test(term);
  const bare = terms.filter(isBare).toSorted((one, other) => other.length - one.length);
  return [...bare, ...terms.filter((term) => !isBare(term))].join("");
}

/** The legs that can end on a square. */
export function legsReaching(legs: readonly Leg[], { dx, dy }: Step): Leg[] {
  return legs.filter((leg) => {
    const times = leg.dx === 0 ? dy / leg.dy : dx / leg.dx;
    return (
      Number.isInteger(times) &&
      times >= 1 &&
      times <= leg.range &&
      leg.dx * times === dx &&
      leg.dy * times === dy
    );
  });
}

/** A slide through a square on a line starts from the piece's side. */
function firstStepTo({ dx, dy }: Step): Step {
  const onLine = dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy);
  return onLine ? { dx: Math.sign(dx), dy: Math.sign(dy) } : { dx, dy };
}

/** Pressing a square clears it if it is marked as the brush would mark it, and else marks it. */
export function pressed(legs: readonly Leg[], square: Step, brush: Brush): Leg[] {
  const { moves, captures, slides } = brush;
  const squares = brush.allWays ? imagesOf(square) : [square];
  const clears = legsReaching(legs, square).some(
    (leg) => leg.moves === moves && leg.captures === captures && (leg.range > 1 || !slides),
  );
  const steps = slides ? squares.map(firstStepTo) : squares;
  const gone = squares.flatMap((each) => legsReaching(legs, each));
  const kept = legs.filter((leg) =>
    clears ? !gone.includes(leg) : !steps.some((step) => isSame(step, leg)),
  );
  const plain = { hop: "none", lame: false, initial: false, enPassant: false } as const;
  const added = steps.map((step) => ({
    ...step,
    ...plain,
    moves,
    captures,
    range: slides ? UNLIMITED : 1,
  }));
  return clears ? kept : [...kept, ...added];
}
