import type {
  ChessState,
  Color,
  Recollection,
  SupposedPiece,
  Supposition,
  Viewpoint,
} from "../../chess/search/index.js";

// What a player can work out of the enemy's pieces from all that they have seen.

/** An enemy piece, where it was last seen or is thought to have started. */
export interface Sighting extends SupposedPiece {
  /** How many of the enemy's moves have gone unseen since. */
  readonly age: number;
}

function piecesOf({ board }: ChessState, isWanted: (color: Color) => boolean): SupposedPiece[] {
  return board.flatMap((piece, square) =>
    piece && isWanted(piece.color) ? { type: piece.type, square } : [],
  );
}

class Tracker {
  /** Those in sight, and the others. */
  private seen: Sighting[] = [];
  unseen: Sighting[];

  /** The enemy is taken to have begun with the mirror image of the player's own army. */
  constructor(
    private readonly player: Color,
    private readonly rules: Supposition,
    first: ChessState,
  ) {
    const { files, ranks } = first.book.board;
    this.unseen = piecesOf(first, (color) => color === player).map(({ type, square }) => ({
      type,
      square: (ranks - 1 - Math.floor(square / files)) * files + (square % files),
      age: first.ply >> 1,
    }));
    this.look(first);
  }

  follow({ events, known }: Recollection): void {
    this.unseen.push(...this.seen.splice(0));
    const arrivals = events.flatMap((event) =>
      event.type === "piece-moved" && event.piece.color === this.player ? event.to : [],
    );
    const isSpare = (piece: Sighting): boolean => !this.rules.isRoyal(piece);
    let hasTaken = false;
    for (const event of events) {
      if (event.type === "move-unseen" && event.player !== this.player && !event.to)
        this.unseen = this.unseen.map((piece) => ({ ...piece, age: piece.age + 1 }));
      else if (event.type === "piece-lost" && event.piece.color === this.player) {
        const square = this.rules.named(event.square);
        const taker = this.take(square, isSpare);
        if (taker) this.unseen.push({ type: taker.type, square, age: 0 });
      } else if (event.type === "piece-captured" || event.type === "piece-destroyed") {
        if (event.piece.color === this.player) continue;
        this.take(this.rules.named(event.square), ({ type }) => type === event.piece.type);
        hasTaken = true;
      } else if (event.type === "announced" && event.square && arrivals.includes(event.square)) {
        // An umpire who names the square that a piece has just reached tells of a capture.
        if (!hasTaken) this.take(this.rules.named(event.square), isSpare);
        hasTaken = true;
      }
    }
    this.look(known);
  }

  /** Each piece in sight is the one that stood there, or else the nearest of its type. */
  look(known: ChessState): void {
    this.unseen.push(...this.seen);
    const inSight = piecesOf(known, (color) => color !== this.player);
    const arrived = inSight.filter(
      ({ type, square }) => !this.take(square, (it) => it.type === type && it.square === square),
    );
    for (const { type, square } of arrived) this.take(square, (it) => it.type === type);
    this.seen = inSight.map((piece) => ({ ...piece, age: 0 }));
  }

  private take(square: number, fits: (piece: Sighting) => boolean): Sighting | undefined {
    const distance = (piece: Sighting): number => this.rules.distance(piece.square, square);
    const [nearest] = this.unseen
      .filter(fits)
      .sort((one, other) => distance(one) - distance(other));
    this.unseen = this.unseen.filter((piece) => piece !== nearest);
    return nearest;
  }
}

/** The enemy's pieces that should be somewhere out of sight. */
export function missingPieces(point: Viewpoint, rules: Supposition): Sighting[] {
  const tracker = new Tracker(point.player, rules, point.first);
  for (const step of point.recall()) tracker.follow(step);
  tracker.look(point.known);
  return tracker.unseen;
}
