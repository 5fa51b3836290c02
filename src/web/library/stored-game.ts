import type { ChessView, PieceType } from "../../chess/index.js";
import type { Game, GameEvent, GameSetup, Notes } from "../../kit/index.js";
import { ANALYSIS_ADDRESS } from "../game/analysis-request.js";
import { descends, merged, type VersionVector } from "./version-vector.js";

export const CHESS_ID = "chess";
export const MAX_NAME_LENGTH = 80;
export const LIBRARY_ADDRESS = "/library";

/** What the list shows of a game, so that listing reads no save. */
export interface Summary {
  readonly title: string;
  readonly opponent?: string;
  /** Whose turn it is, or the result. */
  readonly status: string;
  readonly isOver: boolean;
  /** It opens on the analysis board. */
  readonly isAnalysis?: boolean;
  /** The rules in force, or a small game's counters. */
  readonly details?: string;
  /** Games that begin alike share it: a layout's id, or the hash of a small game's setup. */
  readonly start?: string;
  readonly picture?: Pick<ChessView, "board" | "pieces" | "markers" | "unseen"> & {
    readonly pieceTypes: readonly PieceType[];
  };
  /** Why the save cannot be opened. */
  readonly problem?: string;
}

/** What a save does not say about its game. */
export interface GameFacts {
  readonly id: string;
  readonly revision: VersionVector;
  /** Given by the player. */
  readonly name?: string;
  /** ISO times of its start and its last move. The first release kept neither. */
  readonly startedAt?: string;
  readonly playedAt?: string;
  /** Its place in the list, in milliseconds. */
  readonly changedAt: number;
  /** Set on a second version of a game, kept beside the first. */
  readonly isCopy?: boolean;
}

export interface GameEntry extends GameFacts {
  /** The id of the game of the kit that it is played in. */
  readonly game: string;
  readonly summary: Summary;
}

export interface Save {
  readonly text: string;
  /** The save as it was before each migration or repair. */
  readonly originals: readonly string[];
}

export interface StoredGame {
  readonly entry: GameEntry;
  readonly save: Save;
}

export interface Write extends StoredGame {
  /** Whoever made this version. It names the copy, if one is needed. */
  readonly writer: string;
}

export interface GameKind<S, M, E extends GameEvent, U extends GameSetup> {
  readonly game: Game<S, M, E, U>;
  summarize(match: { readonly setup: U; readonly state: S; readonly notes?: Notes }): Summary;
}

export function addressOf({
  game,
  id,
  summary,
}: Pick<GameEntry, "game" | "id" | "summary">): string {
  if (summary.isAnalysis) return `${ANALYSIS_ADDRESS}/${id}`;
  return game === CHESS_ID ? `/play/${id}` : `/games/${game}/${id}`;
}

export interface Placement {
  readonly id: string;
  /** Null when the library has this version already, or a later one. */
  readonly put: StoredGame | null;
  readonly isNew: boolean;
}

/**
 * Where a write goes. It replaces only a version that it was made from, and otherwise becomes a
 * copy. Placing it again changes nothing, so any tab may finish a write that another began.
 */
export async function place(
  { entry, save, writer }: Write,
  find: (id: string) => Promise<StoredGame | undefined>,
  mayReplace = true,
): Promise<Placement> {
  for (let { id } = entry; ; id = `${id}-${writer}`) {
    const held = await find(id);
    const put = { entry: id === entry.id ? entry : { ...entry, id, isCopy: true }, save };
    if (!held) return { id, put, isNew: true };
    const found = { id, isNew: false };
    if (descends(held.entry.revision, entry.revision)) return { ...found, put: null };
    if (mayReplace && descends(entry.revision, held.entry.revision)) return { ...found, put };
    if (held.save.text === save.text) {
      const revision = merged(held.entry.revision, entry.revision);
      return { ...found, put: { ...held, entry: { ...entry, ...held.entry, revision } } };
    }
  }
}
