import { useEffect, useEffectEvent, useState } from "react";
import type { Names } from "../../messages/index.js";
import { t } from "./messages.js";
import type { Analysis } from "./model/analysis.js";
import { withReview } from "./search/findings.js";
import { type Review, reviewGame } from "./search/review.js";
import { searchInWorker } from "./search/workers.js";
import { sentenceName } from "./words.js";

const MOST_LANES = 4;

export interface Reviewing {
  readonly phase: "idle" | "running" | "failed";
  /** From 0 to 1. */
  readonly progress: number;
  start(): void;
  stop(): void;
}

/** Runs a review while the player goes on with the analysis, and then writes it into the tree. */
export function useReview(analysis: Analysis, names: Names, startsAtOnce: boolean): Reviewing {
  const [phase, setPhase] = useState<Reviewing["phase"]>(startsAtOnce ? "running" : "idle");
  const [progress, setProgress] = useState(0);
  const finish = useEffectEvent((review: Review) => {
    const tree = withReview(analysis.getSnapshot().present.tree, review, (judgement, better) =>
      t("review.comment", {
        judgement: t(`judgement.${judgement}`),
        move: sentenceName(better, names),
      }),
    );
    analysis.edit({ tree });
    setPhase("idle");
  });
  useEffect(() => {
    if (phase !== "running") return undefined;
    const wanted = new AbortController();
    const { signal } = wanted;
    const steps = analysis.getSnapshot().present.tree.line.map(({ step }) => step);
    setProgress(0);
    reviewGame(analysis.first, steps, {
      search: (job) => searchInWorker(job, signal),
      // One core is left for the page.
      lanes: Math.min(MOST_LANES, Math.max(1, navigator.hardwareConcurrency - 1)),
      onProgress: setProgress,
    }).then(
      (review) => signal.aborted || finish(review),
      () => signal.aborted || setPhase("failed"),
    );
    return () => wanted.abort();
  }, [analysis, phase]);
  return { phase, progress, start: () => setPhase("running"), stop: () => setPhase("idle") };
}
