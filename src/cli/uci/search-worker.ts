import { parentPort } from "node:worker_threads";
import { type Analysis, analyse, type BotOptions } from "../../bot/choose-move.js";
import { type ChessState, create } from "../../chess/index.js";

export interface SearchJob {
  readonly id: number;
  readonly state: ChessState;
  readonly options: BotOptions;
  /** By `Date.now`, so that any wait for this thread comes out of the search's time. */
  readonly deadline?: number;
}

export interface SearchNews {
  readonly id: number;
  readonly analysis: Analysis;
  readonly isLast: boolean;
}

const WARM_UP_NODES = 3000;

function search({ id, state, options, deadline }: SearchJob): void {
  const tell = (analysis: Analysis, isLast: boolean): void =>
    parentPort?.postMessage({ id, analysis, isLast } satisfies SearchNews);
  const ms = deadline === undefined ? undefined : Math.max(1, deadline - Date.now());
  const onDepth = (analysis: Analysis): void => {
    if (analysis.depth !== options.depth) tell(analysis, false);
  };
  tell(analyse(state, { ...options, ms, onDepth }), true);
}

// Otherwise the first move of a match would pay for compiling the search.
analyse(create(), { nodes: WARM_UP_NODES });
parentPort?.on("message", search).postMessage("ready");
