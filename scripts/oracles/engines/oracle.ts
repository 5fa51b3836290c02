/** Another program's account of one game. Moves are UCI, as `moveToText` writes them. */
export interface Oracle {
  /** Its result also has the endings by repetition and by a count of moves, as if claimed at once. */
  readonly judgesClaims?: boolean;
  moves(): string[];
  san(move: string): string;
  fen(): string;
  /** As in PGN, with dead positions drawn. */
  result(): string;
  play(move: string): void;
  close(): void;
}

/** Starts a game. `fen` is given only where the variant has more than one start. */
export type OracleMaker = (fen?: string) => Oracle;
