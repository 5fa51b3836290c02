import { useEffect, useMemo, useState } from "react";
import type { BlockId } from "../model/edits.js";

export interface Highlight {
  readonly running: BlockId | undefined;
  /** How often each block ran in the last move. */
  readonly runs: ReadonlyMap<BlockId, number>;
}

const STEP_MS = 450;
/** A long loop is shown only in part; its blocks still get their full counts. */
const MOST_STEPS = 12;

/** Lights the blocks of a trace one after another. */
export function useHighlight(trace: readonly BlockId[]): Highlight {
  const [progress, setProgress] = useState({ trace, step: 0 });
  const step = progress.trace === trace ? progress.step : 0;
  const order = useMemo(
    () => (trace.length > MOST_STEPS ? [...new Set(trace)].slice(0, MOST_STEPS) : trace),
    [trace],
  );
  const running = order.at(step);
  useEffect(() => {
    if (running === undefined) return undefined;
    const timer = setTimeout(() => setProgress({ trace, step: step + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [trace, step, running]);
  const runs = useMemo(() => {
    const counts = new Map<BlockId, number>();
    for (const id of trace) counts.set(id, (counts.get(id) ?? 0) + 1);
    return counts;
  }, [trace]);
  return { running, runs };
}
