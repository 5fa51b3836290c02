import { useEffect, useState } from "react";
import type { Analysis } from "../../../bot/choose-move.js";
import type { ChessState } from "../../../chess/index.js";
import { searchInWorker } from "./workers.js";

const LINES = 3;
/** A player who is only stepping through the game starts no search. */
const SETTLE_MS = 120;
/** Each search takes three times as long as the last, so the lines come at once and then improve. */
const FIRST_MS = 100;
const GROWTH = 3;
const LONGEST_FINISHED_MS = 300;
const USUAL_MOST_MS = 8100;

export interface BestLines {
  readonly found: Analysis | null;
  readonly phase: "searching" | "done" | "failed";
  /** Searches for longer, or again after a failure. */
  goOn(): void;
}

interface Progress extends Omit<BestLines, "goOn"> {
  readonly state: ChessState | null;
  readonly ms: number;
}

/** The bot's best lines at a position. Null calls the search off. */
export function useBestLines(state: ChessState | null): BestLines {
  const fresh: Progress = { state, found: null, phase: "searching", ms: FIRST_MS };
  const [progress, setProgress] = useState(fresh);
  const current = progress.state === state ? progress : fresh;
  const { phase, ms, found } = current;
  useEffect(() => {
    if (!state || phase !== "searching") return undefined;
    const wanted = new AbortController();
    const { signal } = wanted;
    async function search(state: ChessState): Promise<void> {
      const job = { state, options: { lines: LINES, ms } };
      // To call a search off ends its worker, and a new one takes longer to start than a short search to finish.
      const stop = ms > LONGEST_FINISHED_MS ? signal : new AbortController().signal;
      const next = await searchInWorker(job, stop).catch(() => null);
      if (signal.aborted) return;
      const isDone = ms >= USUAL_MOST_MS || next?.lines.every(({ winsIn }) => winsIn !== null);
      // A search that has finished no depth has only a guess.
      const best = next && next.depth > 0 ? next : found;
      if (!next) setProgress({ state, found, phase: "failed", ms });
      else setProgress({ state, found: best, phase: isDone ? "done" : phase, ms: ms * GROWTH });
    }
    const timer = setTimeout(search, ms > FIRST_MS ? 0 : SETTLE_MS, state);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [state, phase, ms, found]);
  return { found, phase, goOn: () => setProgress({ ...current, phase: "searching" }) };
}
