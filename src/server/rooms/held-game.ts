import { type ChessView, COLORS, type Color } from "../../chess/index.js";
import { type Game, Memo, type Shown, show } from "../referee/game.js";

const ACTORS: readonly (readonly Color[])[] = [[], ["white"], ["black"], COLORS];

/**
 * A game as a room holds it between moves. What the players see is most of its size and is seldom
 * needed twice, so it is let go once they have been told, wherever it can be worked out again.
 */
export class HeldGame {
  readonly state: Game["state"];
  readonly memo: Game["memo"];
  readonly canWin: Game["canWin"];
  readonly outcome: ChessView["outcome"];
  readonly choice: ChessView["choice"];
  /** Whoever has a legal move, which may be both players. */
  readonly actors: readonly Color[];
  private source: Shown | Memo;

  constructor(game: Game) {
    const { white, black } = game.moves;
    this.state = game.state;
    this.memo = game.memo;
    this.canWin = game.canWin;
    this.outcome = game.view.outcome;
    this.choice = game.view.choice;
    this.actors = ACTORS[(white.length > 0 ? 1 : 0) + (black.length > 0 ? 2 : 0)];
    this.source = game;
  }

  get shown(): Shown {
    if (this.source instanceof Memo) this.source = show(this.source.recall());
    return this.source;
  }

  letGo(): void {
    if (this.memo instanceof Memo) this.source = this.memo;
  }

  /** The form that is stored. */
  toJSON(): Game {
    const { source, state, canWin } = this;
    const { fen, view, moves } = source instanceof Memo ? show(source.recall()) : source;
    return { state, fen, view, moves, canWin };
  }
}
