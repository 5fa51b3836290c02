import { useSyncExternalStore } from "react";
import { type PgnEntry, type PgnTags, readPgnGames, type Setup } from "../../chess/index.js";

/** The page answers the player between slices of this length. */
const SLICE_MS = 30;
const REPORT_EVERY_MS = 200;

/** A game without its states and events, which would be most of a large file's memory. */
export interface ImportedGame {
  readonly number: number;
  readonly tags: PgnTags;
  readonly plies: number;
  readonly problems: readonly string[];
  /** Null for a game that cannot even start. `moves` has one move a line. */
  readonly play: { readonly setup: Setup; readonly moves: string } | null;
}

export interface PgnImport {
  readonly name: string;
  /** It grows in place while the file is read. */
  readonly games: readonly ImportedGame[];
  readonly faulty: number;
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

function slimmed({ number, game, problems }: PgnEntry): ImportedGame {
  const moves = game?.record.moves.map(({ text, notation }) => notation ?? text) ?? [];
  return {
    number,
    tags: game?.tags ?? {},
    plies: game?.state.ply ?? 0,
    problems: problems.map(({ message }) => message),
    play: game && { setup: game.record.setup, moves: moves.join("\n") },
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
): Promise<readonly ImportedGame[] | null> {
  const games: ImportedGame[] = [];
  let [faulty, progress, pauseAt, reportAt] = [0, 0, 0, 0];
  const report = (phase: PgnImport["phase"]): void =>
    publish({ name, games, faulty, progress, phase });
  const stop = (): void => {
    stopReading = null;
    report("stopped");
  };
  stopReading = stop;
  report("reading");
  await breathe();
  for (const entry of readPgnGames(input)) {
    if (stopReading !== stop) return null;
    games.push(slimmed(entry));
    if (entry.problems.length > 0) faulty++;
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
