import { boundedCache } from "../../../kit/cache.js";
import { type Leg, legsOf, parseBetza } from "../../board/betza.js";
import { shown } from "../../files/nearest-name.js";
import type { Kind } from "../settings/kinds.js";
import { Refusal } from "../settings/problems.js";
import { MOST_FILES } from "../settings/values.js";

// Betza notation as Fairy-Stockfish plays it. It keeps a piece's squares apart from its ways of
// getting there, so one term can lend its way to another's squares; such a piece is refused.

export interface Moves {
  /** The terms that hold everywhere, in our notation. */
  readonly terms: readonly string[];
  /** The moves that it has only from the double-step region. */
  readonly first: string;
  readonly legs: readonly Leg[];
  readonly firstLegs: readonly Leg[];
}

const TERM = /[a-z]*([A-Z])(?:\1|\d)?|./g;

type Way = "leap" | "lame" | "slide" | "cannon" | "grasshopper";

function wayOf({ hop, lame, range }: Leg): Way {
  if (hop !== "none") return hop;
  return lame ? "lame" : range > 1 ? "slide" : "leap";
}

/** Legs along one axis share their ways. */
function axisOf({ dx, dy }: Leg): string {
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  return Math.max(across, along) === 1 ? `${across},${along}` : [across, along].sort().join();
}

const KNOWN_AXES: Readonly<Record<Exclude<Way, "leap">, readonly string[]>> = {
  lame: ["0,2", "1,2", "2,2", "2,3"],
  slide: ["0,1", "1,0", "1,1", "1,2"],
  cannon: ["0,1", "1,0", "1,1"],
  grasshopper: ["0,1", "1,0", "1,1"],
};

/** The squares that a leg comes to on an empty board, as offsets. */
export function offsetsOf({ dx, dy, range }: Leg): [dx: number, dy: number][] {
  const steps = Math.min(range, MOST_FILES - 1);
  return Array.from({ length: steps }, (_, at) => [dx * (at + 1) + 0, dy * (at + 1) + 0]);
}

export function isStraight([dx, dy]: readonly number[]): boolean {
  return dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy);
}

function waysByOffset(legs: readonly Leg[]): Map<string, Set<Way>> {
  const ways = new Map<string, Set<Way>>();
  for (const leg of legs) {
    const way = leg.lame && isStraight([leg.dx, leg.dy]) ? "slide" : wayOf(leg);
    for (const [step, offset] of offsetsOf(leg).entries()) {
      const found = ways.get(offset.join()) ?? new Set();
      ways.set(offset.join(), found);
      if (step > 0 || leg.lame) found.add(way);
      else if (leg.hop === "none") found.add("leap");
    }
  }
  return ways;
}

const EVERY_DIRECTION = legsOf("KDANZ");

function lendsWays(legs: readonly Leg[], riders: ReadonlySet<Leg>): boolean {
  const own = waysByOffset(legs);
  const shared = legs
    .filter((leg) => leg.lame || riders.has(leg))
    .flatMap((leg) =>
      EVERY_DIRECTION.filter((other) => axisOf(other) === axisOf(leg)).map(({ dx, dy }) => ({
        ...leg,
        dx,
        dy,
        range: leg.lame ? 1 : MOST_FILES,
      })),
    );
  return [...waysByOffset(shared)].some(([offset, ways]) => {
    const has = own.get(offset);
    const covers = (way: Way): boolean | undefined =>
      has?.has("leap") || has?.has(way) || (way === "grasshopper" && has?.has("cannon"));
    return has !== undefined && ![...ways].every(covers);
  });
}

/** Of two legs of one class in one direction, Fairy-Stockfish keeps only the later. */
function losesLeg(legs: readonly Leg[], riders: ReadonlySet<Leg>): boolean {
  const classOf = (leg: Leg): string =>
    [leg.dx, leg.dy, leg.hop !== "none" ? "hop" : riders.has(leg)].join();
  const lasts = new Map(legs.map((leg) => [classOf(leg), leg]));
  return legs.some((leg) => {
    const last = lasts.get(classOf(leg)) ?? leg;
    return last.range < leg.range || (last.lame && !leg.lame) || last.hop !== leg.hop;
  });
}

function directionsOf(legs: readonly Leg[]): string {
  return legs.map(({ dx, dy }) => [dx, dy]).join(" ");
}

function parseMoves(kind: Kind, betza: string): Moves {
  const refuse = (why: string): never => {
    const message = `${kind} has the moves ${shown(betza)}, which cannot be imported: ${why}.`;
    throw new Refusal("unsupported", [kind], message);
  };
  const whole = parseBetza(betza);
  if (!whole.ok || whole.doubt) refuse(whole.ok ? String(whole.doubt) : whole.message);
  const [terms, firsts]: string[][] = [[], []];
  const [legs, firstLegs]: Leg[][] = [[], []];
  const riders = new Set<Leg>();
  for (const written of betza.match(TERM) ?? []) {
    const isFirst = written.includes("i");
    if (/^\d$/.test(written)) refuse("a range has one digit");
    if (isFirst && written.includes("c")) refuse(`a first move ("i") never captures`);
    const bare = written.replace(/[ei]/g, "");
    const term = isFirst && !bare.includes("m") ? `m${bare}` : bare;
    const own = legsOf(term).map((leg) => ({ ...leg }));
    if (directionsOf(own) !== directionsOf(legsOf(written)))
      refuse(`"e" or "i" stands between the directions of "${written}"`);
    const way = wayOf(own[0]);
    const isRider = /[RBQ]|[A-Z].$/.test(term);
    const isKnown = (leg: Leg): boolean =>
      KNOWN_AXES[way === "leap" ? "slide" : way].includes(axisOf(leg));
    if ((way !== "leap" || isRider) && (!own.every(isKnown) || (way === "lame" && isRider)))
      refuse(`Fairy-Stockfish does not play "${written}" as it is written`);
    if (isRider) for (const leg of own) riders.add(leg);
    (isFirst ? firsts : terms).push(term);
    (isFirst ? firstLegs : legs).push(...own);
  }
  const quiet = legs.filter(({ moves }) => moves);
  for (const group of [quiet, legs.filter(({ captures }) => captures), firstLegs]) {
    if (lendsWays(group, riders) || losesLeg(group, riders))
      refuse("Fairy-Stockfish mixes up its terms along one line");
  }
  return { terms, first: firsts.join(""), legs, firstLegs };
}

const knownMoves = boundedCache<Moves>(256);

/** Throws a Refusal. */
export function readMoves(kind: Kind, betza: string): Moves {
  return knownMoves(betza, () => parseMoves(kind, betza));
}
