import { type ReactNode, useMemo } from "react";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import type { Findings } from "./search/findings.js";
import { isCard } from "./search/findings.js";
import type { Desk } from "./use-desk.js";
import { numberedMove, standingText } from "./words.js";

/** White's winning chances along the main line. It is a slider too, which goes to any move. */
export function EvaluationGraph({
  desk,
  findings,
}: {
  readonly desk: Desk;
  readonly findings: Findings;
}): ReactNode {
  const { analysis, tree, path, names } = desk;
  const { chances, mistakes } = findings;
  const { line } = tree;
  // In a variation, the mark stands where it left the main line.
  const left = path.findIndex(({ step }, at) => step !== line[at]?.step);
  const index = left < 0 ? path.length : left;

  const picture = useMemo(() => {
    const judged = new Map(mistakes.map(({ step, judgement }) => [step, judgement]));
    const points = chances.map((value, at) => `${at},${-value.toFixed(3)}`).join(" ");
    return (
      <>
        <svg viewBox={`0 -1 ${line.length} 2`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,1 ${points} ${line.length},1`} />
          <path d={`M0 0H${line.length}`} />
        </svg>
        {line.map(({ step }, at) => {
          const kind = judged.get(step) ?? (isCard(step) ? "card" : null);
          const style = cssVariables({
            "--x": (at + 1) / line.length,
            "--y": (1 - chances[at + 1]) / 2,
          });
          return kind && <i key={at} data-mark={kind} style={style} />;
        })}
      </>
    );
  }, [chances, mistakes, line]);

  const move = index === 0 ? t("review.start-point") : numberedMove(line[index - 1].step, names);
  return (
    <div className="evaluation-graph" style={cssVariables({ "--at": index / line.length })}>
      {picture}
      <input
        type="range"
        max={line.length}
        value={index}
        aria-label={t("review.graph", { player: names.side("white") })}
        aria-valuetext={t("review.point", { move, standing: standingText(chances[index], names) })}
        onChange={({ currentTarget }) =>
          analysis.goTo(line[currentTarget.valueAsNumber - 1]?.step ?? null)
        }
      />
    </div>
  );
}
