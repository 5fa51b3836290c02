import "./best-lines.css";
import { type ReactNode, useMemo } from "react";
import type { AnalysisLine } from "../../bot/choose-move.js";
import type { Color } from "../../chess/index.js";
import type { Names } from "../../messages/index.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import { stepsOf } from "./model/steps.js";
import { evaluationOf, finalChances, isSearchable, scoreText } from "./search/scores.js";
import type { BestLines } from "./search/use-best-lines.js";
import type { Desk } from "./use-desk.js";
import { followsOn, moveName, numberedMove, standingText } from "./words.js";

const LONGEST_SHOWN = 10;

/** White's share of the winning chances, from White's end of the board. */
export function EvaluationBar(props: {
  readonly chances: number;
  readonly orientation: Color;
  readonly names: Names;
}): ReactNode {
  return (
    <span
      className="evaluation-bar"
      role="img"
      aria-label={t("bot.bar", { score: standingText(props.chances, props.names) })}
      data-bottom={props.orientation}
      style={cssVariables({ "--share": (props.chances + 1) / 2 })}
    />
  );
}

function BestLine({ desk, line }: { readonly desk: Desk; readonly line: AnalysisLine }): ReactNode {
  const { state, names } = desk;
  const steps = useMemo(() => stepsOf(state, line.pv.slice(0, LONGEST_SHOWN)), [state, line]);
  return (
    <li>
      <b>{scoreText(evaluationOf(line))}</b>
      {steps.map((step, at) => (
        <button
          key={at}
          type="button"
          tabIndex={at === 0 ? 0 : -1}
          onClick={() => desk.play(line.pv.slice(0, at + 1))}
        >
          {followsOn(step, steps[at - 1]) ? moveName(step, names) : numberedMove(step, names)}
        </button>
      ))}
    </li>
  );
}

/** Pressing a move plays the line up to it. */
export function BestLinesPanel({
  desk,
  bot,
}: {
  readonly desk: Desk;
  readonly bot: BestLines;
}): ReactNode {
  const { found, phase, goOn } = bot;
  const { state } = desk;
  const idle = finalChances(state) === undefined ? t("bot.chance") : t("bot.over");
  const progress = found ? t("bot.depth", { depth: found.depth }) : t("bot.thinking");
  const isSearched = isSearchable(state);
  return (
    <section className="best-lines" aria-label={t("bot.title")} aria-busy={isSearched && !found}>
      <ol className="plain-list">
        {found?.lines.map((line, at) => (
          <BestLine key={at} desk={desk} line={line} />
        ))}
      </ol>
      <p className="note">
        {!isSearched ? idle : phase === "failed" ? t("bot.failed") : progress}{" "}
        {isSearched && phase !== "searching" && (
          <button type="button" onClick={goOn}>
            {t(phase === "failed" ? "bot.retry" : "bot.deeper")}
          </button>
        )}
      </p>
    </section>
  );
}
