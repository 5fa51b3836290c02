import { useSyncExternalStore } from "react";
import {
  type GameRecord,
  type PgnEntry,
  type PgnTags,
  readPgnGames,
  type Setup,
} from "../../chess/index.js";
import { isSetupTag, LETTERS_TAG } from "../../chess/pgn/tags.js";
import { isAnnotated } from "../../chess/record/annotations.js";

/** The page answers the player between slices of this length. */
const SLICE_MS = 30;
const REPORT_EVERY_MS = 200;

/** A game without its states and events, which would be most of a large file's memory. */
export interface ImportedGame {
  readonly number: number;
  readonly tags: PgnTags;
  readonly plies: number;
  readonly problems: readonly string[];
  /** False when its main line stops short. */
  readonly isWhole: boolean;
  /** Null for a game that cannot even start. `rest` is the JSON of its moves and all that is said of them. */
  readonly play: { readonly setup: Setup; readonly rest: string } | null;
}

export interface PgnImport {
  readonly name: string;
  /** It grows in place while the file is read. */
  readonly games: readonly ImportedGame[];
  readonly faulty: number;
  /** Reads the file again, with its piece letters in one language. Offered once a game has left a doubt. */
  readonly readIn?: (language: string) => void;
  readonly language?: string;
  readonly progress: number;
  readonly phase: "reading" | "done" | "stopped";
}

let current: PgnImport | null = null;
const listeners = new Set<() => void>();

function publish(next: PgnImport): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The latest import, which goes on while the player looks at its first games. */
export function usePgnImport(): PgnImport | null {
  return useSyncExternalStore(subscribe, () => current);
}

function restOf({ setup: _, opening: __, tags: ___, moves, ...rest }: GameRecord): string {
  const written = moves.map(({ events: _, ...move }) =>
    isAnnotated(move) ? move : (move.notation ?? move.text),
  );
  return JSON.stringify({ ...rest, moves: written });
}

function slimmed({ number, game, isWhole, problems }: PgnEntry): ImportedGame {
  return {
    number,
    tags: game?.tags ?? {},
    plies: game?.state.ply ?? 0,
    problems: problems.map(({ message }) => message),
    isWhole,
    play: game && { setup: game.record.setup, rest: restOf(game.record) },
  };
}

/** Without events. A game that stops short has not reached its result. */
export function recordIn({ play, tags, isWhole }: ImportedGame): GameRecord | null {
  if (!play) return null;
  const rest: GameRecord = JSON.parse(play.rest);
  const own = Object.entries({ ...tags, ...(!isWhole && { Result: "*" }) });
  return {
    ...rest,
    setup: play.setup,
    moves: rest.moves.map((move) =>
      typeof move === "string" ? { text: move } : move,
    ) as GameRecord["moves"],
    tags: Object.fromEntries(own.filter(([name]) => !isSetupTag(name))),
  };
}

/** Unlike a timer, a message is not held back in a tab that is out of sight. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

let stopReading: (() => void) | null = null;

export function stopImport(): void {
  stopReading?.();
}

/** Reads a file in place of the last one. Gives its games, or null if it was stopped. */
export async function importPgn(
  input: string | Uint8Array,
  name: string,
  language?: string,
): Promise<readonly ImportedGame[] | null> {
  const games: ImportedGame[] = [];
  let [faulty, progress, pauseAt, reportAt] = [0, 0, 0, 0];
  let hasDoubt = language !== undefined;
  const readIn = (other: string): void => void importPgn(input, name, other || undefined);
  const report = (phase: PgnImport["phase"]): void =>
    publish({ name, games, faulty, progress, phase, language, ...(hasDoubt && { readIn }) });
  const stop = (): void => {
    stopReading = null;
    report("stopped");
  };
  stopReading = stop;
  report("reading");
  await breathe();
  for (const entry of readPgnGames(input, language ? { [LETTERS_TAG]: language } : {})) {
    if (stopReading !== stop) return null;
    games.push(slimmed(entry));
    if (entry.problems.length > 0) faulty++;
    hasDoubt ||= entry.problems.some(({ message }) => message.includes(LETTERS_TAG));
    progress = entry.progress;
    if (performance.now() < pauseAt) continue;
    if (performance.now() >= reportAt) {
      report("reading");
      reportAt = performance.now() + REPORT_EVERY_MS;
    }
    await breathe();
    pauseAt = performance.now() + SLICE_MS;
  }
  if (stopReading !== stop) return null;
  stopReading = null;
  report("done");
  return games;
}
