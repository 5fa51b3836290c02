import {
  type ChessState,
  type SupposedPiece,
  Supposition,
  type Viewpoint,
} from "../../chess/search/index.js";
import { type Draw, drawInt, drawItem, type Rng, shuffle } from "../../kit/rng.js";
import { missingPieces, type Sighting } from "./sightings.js";

// Whole games that agree with what a player knows.

const SAMPLES = 8;
/** Of these, the samples are the ones that agree best with this turn's failed tries. */
const MOST_CANDIDATES = 48;
const MOST_STEPS = 3;
/** A position is remembered for this long, so as not to repeat it. */
const PLIES_REMEMBERED = 12;

class Sampler {
  private readonly blocked: readonly number[];
  /** By type, the squares on which it would not be seen. */
  private readonly cover = new Map<string, readonly number[]>();

  constructor(
    private readonly rules: Supposition,
    private readonly missing: readonly Sighting[],
    private rng: Rng,
  ) {
    this.blocked = rules.blockedSquares();
    for (const { type } of missing)
      if (!this.cover.has(type))
        this.cover.set(
          type,
          rules.squares.filter((square) => rules.hides({ type, square })),
        );
  }

  game(): ChessState {
    const left = this.draw((rng) => shuffle(rng, this.missing)).map((piece) => this.wander(piece));
    const placed: SupposedPiece[] = [];
    for (const square of this.blocked) {
      const distance = (piece: SupposedPiece): number => this.rules.distance(piece.square, square);
      const [nearest] = left
        .filter(({ type }) => this.cover.get(type)?.includes(square))
        .sort((one, other) => distance(one) - distance(other));
      if (nearest) placed.push({ ...left.splice(left.indexOf(nearest), 1)[0], square });
    }
    // There may not be room for all, and a game needs its royals.
    left.sort((one, other) => Number(this.rules.isRoyal(other)) - Number(this.rules.isRoyal(one)));
    for (const piece of left) placed.push(...this.hide(piece, placed));
    return this.rules.gameWith(placed, this.rng);
  }

  private draw<T>(from: (rng: Rng) => Draw<T>): T {
    const [value, rng] = from(this.rng);
    this.rng = rng;
    return value;
  }

  /** Any of the moves that went unseen may have been this piece's. */
  private wander({ type, square, age }: Sighting): SupposedPiece {
    let steps = 0;
    for (let move = 0; move < age && steps < MOST_STEPS; move++)
      if (this.draw((rng) => drawInt(rng, 1, this.missing.length)) === 1) steps++;
    let at = square;
    for (; steps > 0; steps--) {
      const targets = this.rules.targetsOf({ type, square: at });
      const covered = targets.filter((target) => this.cover.get(type)?.includes(target));
      if (covered.length > 0) at = this.draw((rng) => drawItem(rng, covered));
    }
    return { type, square: at };
  }

  /** Where it is if that may be, else a move away, else as near as can be. */
  private hide(piece: SupposedPiece, placed: readonly SupposedPiece[]): SupposedPiece[] {
    const free = (this.cover.get(piece.type) ?? []).filter((square) =>
      placed.every((other) => other.square !== square),
    );
    if (free.includes(piece.square)) return [piece];
    if (free.length === 0) return [];
    const distance = (square: number): number => this.rules.distance(piece.square, square);
    const least = Math.min(...free.map(distance));
    const inReach = this.rules.targetsOf(piece).filter((square) => free.includes(square));
    const likely =
      inReach.length > 0 ? inReach : free.filter((square) => distance(square) === least);
    return [{ ...piece, square: this.draw((rng) => drawItem(rng, likely)) }];
  }
}

/** One game where every piece is in sight, and else several. None if no sample can be played on. */
export function sampleGames(point: Viewpoint, rng: Rng): ChessState[] {
  const { known, player } = point;
  const rules = new Supposition(known, player);
  const missing = rules.mayHidePieces ? missingPieces(point, rules) : [];
  if (missing.length === 0) {
    const earlier = point.recall(known.ply - PLIES_REMEMBERED).map((step) => step.known);
    return [rules.gameWith([], rng, earlier)];
  }
  const sampler = new Sampler(rules, missing, rng);
  const candidates: { game: ChessState; objections: number }[] = [];
  for (let sound = 0; sound < SAMPLES && candidates.length < MOST_CANDIDATES; ) {
    const game = sampler.game();
    const objections = Supposition.objectionsTo(game);
    candidates.push({ game, objections });
    if (objections === 0) sound++;
  }
  return candidates
    .filter(({ objections }) => Number.isFinite(objections))
    .sort((one, other) => one.objections - other.objections)
    .slice(0, SAMPLES)
    .map(({ game }) => game);
}
