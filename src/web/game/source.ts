import type {
  ChessEvent,
  ChessState,
  ChessView,
  Color,
  GameRecord,
  Move,
  PieceType,
  Rule,
  SquareName,
  WhyNot,
} from "../../chess/index.js";

/** One entry of a game's history. Keep an entry's identity between renders. */
export interface HistoryStep {
  /** Null for the start of the game and for a move or an answer that is not known. */
  readonly move: Move | null;
  /** Who acted. It is needed only where `move` is null. */
  readonly player?: Color;
  /** Such as `Nf3` and its move number. Null for the start and for answers. */
  readonly notation: { readonly text: string; readonly number: number } | null;
  readonly events: readonly ChessEvent[];
  /** Told in the log before the events, such as that the server gave this answer. */
  readonly note?: string;
  /** The game after this step. Without it, the step is listed but cannot be returned to. */
  readonly view?: ChessView;
  /** Only the pieces and markers of `view` are of this step. */
  readonly boardOnly?: boolean;
}

/** Whose knowledge is shown: a player's, a spectator's, or the whole truth. */
export type Perspective = Color | "spectator" | "all";

/** The part of a source that depends on who looks. */
export type Sight = Pick<
  GameSource,
  "perspective" | "view" | "history" | "rules" | "pieceTypes" | "whyNot" | "reachOf" | "stateAt"
>;

/** All that the game screen knows of a game, whoever runs it: this browser, a bot or a server. */
export interface GameSource {
  readonly view: ChessView;
  /** The legal moves. Only those of `localSeats` are offered. */
  readonly moves: readonly Move[];
  /** Starts with a step for the setup. */
  readonly history: readonly HistoryStep[];
  /** The sides played at this screen: both, one, or none for a spectator. */
  readonly localSeats: readonly Color[];
  readonly rules: readonly Rule[];
  readonly pieceTypes: readonly PieceType[];
  play(move: Move): void;
  /** The one local side may enter its move while the other is still thinking. */
  readonly takesPremoves?: boolean;
  /** Nothing is kept from anyone at this screen, as in an analysis. */
  readonly hasNoSecrets?: boolean;
  whyNot?(from: SquareName, to: SquareName): WhyNot | null;
  /** For a game that runs elsewhere, and has to be asked. */
  askWhyNot?(from: SquareName, to: SquareName): Promise<WhyNot | null>;
  /** In place of "White wins" or "Draw", for a game that ended as neither. */
  readonly result?: string;
  /** Where any piece, the opponent's too, could go now. */
  reachOf?(square: SquareName): readonly SquareName[];
  askReach?(square: SquareName): Promise<readonly SquareName[] | undefined>;
  /** With it, moves can be typed, and a king castles onto its rook. */
  findMove?(text: string): Move | null;
  /** The state after a step of the history. With it, earlier positions show reach and give a FEN. */
  stateAt?(index: number): ChessState | undefined;
  /** With it, the game can be had as PGN. Null when its first moves are lost. */
  record?(): GameRecord | null;
  /** Present while something may be kept from this screen. */
  readonly perspective?: Exclude<Perspective, "all">;
  /** For a game whose secrets are all shown: how it looked to one side. The steps keep their places. */
  seenBy?(player: Color): Sight;
  /** Absent where moves cannot be taken back. */
  readonly undo?: { readonly possible: boolean; run(): void };
}
