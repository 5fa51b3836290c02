/** Another program's account of one game. Moves are UCI, as `moveToText` writes them. */
export interface Oracle {
  moves(): string[];
  san(move: string): string;
  fen(): string;
  /** As in PGN, with dead positions drawn, but no draw by repetition or move count. */
  result(): string;
  play(move: string): void;
  close(): void;
}

/** Starts a game. `fen` is given only where the variant has more than one start. */
export type OracleMaker = (fen?: string) => Oracle;
