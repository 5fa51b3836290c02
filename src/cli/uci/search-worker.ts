import { parentPort } from "node:worker_threads";
import { type Analysis, analyse, type BotOptions } from "../../bot/choose-move.js";
import { type ChessState, create } from "../../chess/index.js";

export interface SearchJob {
  readonly id: number;
  readonly state: ChessState;
  readonly options: BotOptions;
  readonly depth?: number;
  /** By `Date.now`, so that any wait for this thread comes out of the search's time. */
  readonly deadline?: number;
}

export interface SearchNews {
  readonly id: number;
  readonly analysis: Analysis;
  readonly isLast: boolean;
}

const WARM_UP_NODES = 3000;

class DeepEnough extends Error {}

function search({ id, state, options, depth, deadline }: SearchJob): void {
  const tell = (analysis: Analysis, isLast: boolean): void =>
    parentPort?.postMessage({ id, analysis, isLast } satisfies SearchNews);
  const onDepth = (analysis: Analysis): void => {
    const isLast = depth !== undefined && analysis.depth >= depth;
    tell(analysis, isLast);
    if (isLast) throw new DeepEnough();
  };
  const ms = deadline === undefined ? undefined : Math.max(1, deadline - Date.now());
  try {
    tell(analyse(state, { ...options, ms, onDepth }), true);
  } catch (error) {
    if (!(error instanceof DeepEnough)) throw error;
  }
}

// Otherwise the first move of a match would pay for compiling the search.
analyse(create(), { nodes: WARM_UP_NODES });
parentPort?.on("message", search).postMessage("ready");
