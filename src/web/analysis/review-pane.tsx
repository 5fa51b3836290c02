import "./review-pane.css";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useLocation } from "wouter";
import { type ChessStep, COLORS, type Color } from "../../chess/index.js";
import { playStep } from "../../chess/storage/follow-move.js";
import { IconButton } from "../ui/icon-button.js";
import { EvaluationGraph } from "./evaluation-graph.js";
import { t } from "./messages.js";
import { parentOf } from "./model/edits.js";
import { tryAgain } from "./play-from.js";
import {
  type Findings,
  findingsOf,
  JUDGEMENT_NAMES,
  type Mistake,
  type Swing,
} from "./search/findings.js";
import type { Desk } from "./use-desk.js";
import type { Reviewing } from "./use-review.js";
import { moveName, numberedMove, standingText } from "./words.js";

interface EntryProps {
  readonly desk: Desk;
  readonly step: ChessStep;
  readonly mark?: string;
  readonly children: ReactNode;
}

function GoTo({ desk, step, mark, children }: EntryProps): ReactNode {
  return (
    <button
      type="button"
      className="finding"
      data-mark={mark}
      aria-current={step === desk.cursor ? "step" : undefined}
      onClick={() => desk.analysis.goTo(step)}
    >
      <b>{numberedMove(step, desk.names)}</b> <span>{children}</span>
    </button>
  );
}

function MistakeEntry({
  desk,
  mistake,
}: {
  readonly desk: Desk;
  readonly mistake: Mistake;
}): ReactNode {
  const [, navigate] = useLocation();
  const { analysis, tree, names } = desk;
  const { step, judgement, better } = mistake;
  const betterName = useMemo(
    () => moveName(playStep(step.before, better), names),
    [step, better, names],
  );
  return (
    <li>
      <GoTo desk={desk} step={step} mark={judgement}>
        {t(`judgement.${judgement}`)}
      </GoTo>
      <button
        type="button"
        className="better"
        onClick={() => desk.play([better], parentOf(tree, step))}
      >
        {t("review.better", { move: betterName })}
      </button>
      <IconButton
        icon={RotateCcw}
        label={t("review.retry", { move: numberedMove(step, names) })}
        onClick={() => navigate(tryAgain(analysis, parentOf(tree, step)))}
      />
    </li>
  );
}

function SwingCard({ desk, card }: { readonly desk: Desk; readonly card: Swing }): ReactNode {
  const { player } = card.step.move;
  const share = (chances: number): number => (1 + (player === "white" ? chances : -chances)) / 2;
  return (
    <GoTo desk={desk} step={card.step}>
      {t("review.card-swing", {
        player: desk.names.side(player),
        from: share(card.from),
        to: share(card.to),
      })}
    </GoTo>
  );
}

function Report({
  desk,
  findings,
}: {
  readonly desk: Desk;
  readonly findings: Findings;
}): ReactNode {
  const { names } = desk;
  const { isReviewed, turningPoints, mistakes, hasCards, card } = findings;
  const countsOf = (color: Color): Record<string, number> => {
    const own = mistakes.filter(({ step }) => step.move.player === color);
    return Object.fromEntries(
      JUDGEMENT_NAMES.map((name) => [
        name,
        own.filter(({ judgement }) => judgement === name).length,
      ]),
    );
  };
  return (
    <div className="findings">
      {hasCards && (
        <section aria-label={t("review.card")}>
          <h3 className="eyebrow">{t("review.card")}</h3>
          {card ? <SwingCard desk={desk} card={card} /> : <p>{t("review.no-card")}</p>}
        </section>
      )}
      <section aria-label={t("review.turns")}>
        <h3 className="eyebrow">{t("review.turns")}</h3>
        {turningPoints.length === 0 && <p>{t("review.no-turns")}</p>}
        {turningPoints.map(({ step, from, to }, at) => (
          <GoTo key={at} desk={desk} step={step}>
            {t("review.turn", { from: standingText(from, names), to: standingText(to, names) })}
          </GoTo>
        ))}
      </section>
      {(isReviewed || mistakes.length > 0) && (
        <section aria-label={t("review.mistakes")}>
          <h3 className="eyebrow">{t("review.mistakes")}</h3>
          {mistakes.length === 0 ? (
            <p>{t("review.no-mistakes")}</p>
          ) : (
            COLORS.map((color) => (
              <p key={color}>
                <b>{names.side(color)}</b> {t("review.counts", countsOf(color))}
              </p>
            ))
          )}
          <ol className="plain-list">
            {mistakes.map((mistake, at) => (
              <MistakeEntry key={at} desk={desk} mistake={mistake} />
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}

function Starter({ review }: { readonly review: Reviewing }): ReactNode {
  if (review.phase === "running")
    return (
      <>
        <progress value={review.progress} aria-label={t("review.progress")} />
        <button type="button" className="button" onClick={review.stop}>
          {t("review.stop")}
        </button>
      </>
    );
  return (
    <button type="button" className="button primary" onClick={review.start}>
      {t("review.start")}
    </button>
  );
}

export function ReviewPane({
  desk,
  review,
}: {
  readonly desk: Desk;
  readonly review: Reviewing;
}): ReactNode {
  const [, navigate] = useLocation();
  const { analysis, tree, cursor } = desk;
  const findings = useMemo(() => findingsOf(tree), [tree]);
  const hasGraph = findings.chances.length > 0;
  const hasMoves = tree.line.length > 0;
  return (
    <section className="analysis-pane review" aria-label={t("review.title")}>
      {hasGraph ? (
        <EvaluationGraph desk={desk} findings={findings} />
      ) : (
        <p className="note">{t(hasMoves ? "review.about" : "review.empty")}</p>
      )}
      {review.phase === "failed" && <p role="alert">{t("bot.failed")}</p>}
      <div className="row review-start">
        {hasMoves && !findings.isReviewed && <Starter review={review} />}
        {review.phase !== "running" && (
          <button
            type="button"
            className="button"
            onClick={() => navigate(tryAgain(analysis, cursor))}
          >
            <RotateCcw size={15} aria-hidden />
            {t("play.bot")}
          </button>
        )}
      </div>
      {hasGraph && <Report desk={desk} findings={findings} />}
    </section>
  );
}
