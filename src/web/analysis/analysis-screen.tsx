import "./analysis.css";
import { Bot, ChartSpline, type LucideIcon, PenLine, Swords } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { type Color, type Move, otherColor } from "../../chess/index.js";
import { clockIn, evaluationIn, type Shape } from "../../chess/record/comments.js";
import { MoveField } from "../game/controls.js";
import { GameScreen, type SideParts } from "../game/game-screen.js";
import { Status } from "../game/status.js";
import { playersIn } from "../library/chess-notes.js";
import { gameTitle } from "../library/title.js";
import { notify } from "../ui/notices.js";
import { usePageKeys } from "../ui/use-page-keys.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { AnnotatePane } from "./annotate-pane.js";
import { BestLinesPanel, EvaluationBar } from "./best-lines.js";
import { Choices, Fork } from "./choices.js";
import { t } from "./messages.js";
import type { Analysis } from "./model/analysis.js";
import { liveGameAt } from "./model/live-games.js";
import { MoveTree } from "./move-tree.js";
import { playOn } from "./play-from.js";
import { ReviewPane } from "./review-pane.js";
import { findingsOf, mistakeAt } from "./search/findings.js";
import { chancesOf, evaluationOf, finalChances, isSearchable } from "./search/scores.js";
import { useBestLines } from "./search/use-best-lines.js";
import { workers } from "./search/workers.js";
import { ShapeLayer, usePen } from "./shapes.js";
import { Stepping } from "./stepping.js";
import { asHeaded, type Desk, useDesk } from "./use-desk.js";
import { useReview } from "./use-review.js";
import { useSeats } from "./use-seats.js";
import { clockText } from "./words.js";

type Pane = "annotate" | "review";

/** The bot stays on from one analysis to the next, until the page is closed. */
let wasBotOn = false;

interface AnalysisScreenProps {
  readonly analysis: Analysis;
  /** In place of the name of its variant and layout. */
  readonly name?: string;
  /** In place of the name, in the browser's tab. */
  readonly tabName?: string;
  readonly home?: Color;
  readonly startsReview?: boolean;
  readonly banner?: ReactNode;
}

interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly isOn?: boolean;
  readonly onClick: () => void;
}

function Tool({ icon: Icon, label, isOn, onClick }: ToolProps): ReactNode {
  return (
    <button type="button" className="button" aria-pressed={isOn} onClick={onClick}>
      <Icon size={16} aria-hidden />
      {label}
    </button>
  );
}

function clockOf({ path }: Desk, color: Color): ReactNode {
  const own = path.findLast(({ step }) => step.move.player === color);
  const ms = clockIn(own?.comments);
  return ms !== undefined && <span className="past-clock">{clockText(ms)}</span>;
}

/** Why the bot will not help at the position shown, and why it will not review the main line. */
function useRefusals({ analysis, path, tree }: Desk): readonly (string | undefined)[] {
  const seats = useSeats();
  return useMemo(
    () =>
      [path, tree.line].map((nodes) => {
        const seat = liveGameAt([analysis.first, ...nodes.map(({ step }) => step.after)], seats);
        return seat && t("bot.live", { code: seat.code });
      }),
    [analysis, path, tree, seats],
  );
}

/** A game's tree on a board, with the bot, the pens and the review. Give each analysis its own `key`. */
export function AnalysisScreen(props: AnalysisScreenProps): ReactNode {
  const { analysis } = props;
  const [, navigate] = useLocation();
  const desk = useDesk(analysis);
  const { game, state, tree, cursor, names, remarks } = desk;
  const { notes, game: played } = analysis.subject;
  const title = props.name ?? gameTitle(played.setup, game.view);
  usePageTitle(t("title", { name: props.tabName ?? title }));
  useEffect(() => () => workers.release(), []);

  const [home] = useState(props.home ?? (notes.bot && otherColor(notes.bot.color)));
  const [refusal, reviewRefusal] = useRefusals(desk);
  const [isBotOn, setBotOn] = useState(wasBotOn);
  const [pane, setPane] = useState<Pane | null>(props.startsReview ? "review" : null);
  const [pen, setPen] = useState<Shape["color"] | null>(null);
  const [startsAtOnce] = useState(
    () =>
      Boolean(props.startsReview) &&
      !reviewRefusal &&
      tree.line.length > 0 &&
      !findingsOf(tree).isReviewed,
  );
  const review = useReview(analysis, names, startsAtOnce);
  const bot = useBestLines(isBotOn && !refusal && isSearchable(state) ? state : null);
  const boardInput = usePen(desk, pen);

  const annotate = useCallback(() => setPane("annotate"), []);
  function switchBot(): void {
    wasBotOn = !isBotOn;
    setBotOn(wasBotOn);
  }
  function switchPane(to: Pane): void {
    setPane(to === pane ? null : to);
    setPen(null);
  }
  usePageKeys({ l: switchBot, c: () => switchPane("annotate"), r: () => switchPane("review") });

  // Until the bot has a score here, the bar stays where it was.
  const evaluation = bot.found ? evaluationOf(bot.found) : evaluationIn(remarks.comments);
  const known = finalChances(state) ?? (evaluation && chancesOf(evaluation));
  const [chances, setChances] = useState(0);
  if (known !== undefined && known !== chances) setChances(known);
  const hasBar = !refusal && (isBotOn || evaluation !== undefined || pane === "review");
  // In a review, a mistake shows the move that it should have been.
  const last = desk.path.at(-1);
  const mistake = pane === "review" && !isBotOn && last ? mistakeAt(last) : null;
  const best: Move | undefined = bot.found?.move ?? mistake?.better;

  const side = ({ question, input, timeline, notes: boardNotes, onFlip }: SideParts): ReactNode => (
    <>
      <Status game={asHeaded(desk)} {...{ names, timeline, input }} />
      {boardNotes}
      {isBotOn &&
        (refusal ? <p className="refusal">{refusal}</p> : <BestLinesPanel desk={desk} bot={bot} />)}
      <MoveTree desk={desk} onMenu={annotate} />
      {question ? <Choices desk={desk} question={question} /> : <Fork desk={desk} />}
      {pane === "annotate" && <AnnotatePane {...{ desk, pen }} onPen={setPen} />}
      {pane === "review" &&
        (refusal || reviewRefusal ? (
          <p className="refusal">{refusal ?? reviewRefusal}</p>
        ) : (
          <ReviewPane desk={desk} review={review} />
        ))}
      {!pane && <MoveField onText={input.playText} />}
      <div className="analysis-tools">
        <Tool icon={Bot} label={t("tool.bot")} isOn={isBotOn} onClick={switchBot} />
        <Tool
          icon={PenLine}
          label={t("tool.edit")}
          isOn={pane === "annotate"}
          onClick={() => switchPane("annotate")}
        />
        <Tool
          icon={ChartSpline}
          label={t("tool.review")}
          isOn={pane === "review"}
          onClick={() => switchPane("review")}
        />
        <Tool
          icon={Swords}
          label={t("play.on")}
          onClick={() => (refusal ? notify(refusal) : navigate(playOn(analysis, cursor)))}
        />
      </div>
      <Stepping desk={desk} onFlip={onFlip} />
    </>
  );

  return (
    <GameScreen
      {...{ game, title, side, boardInput }}
      home={home}
      banner={props.banner}
      playerNames={playersIn({ ...notes })}
      seatExtras={{ white: clockOf(desk, "white"), black: clockOf(desk, "black") }}
      arrows={best?.type === "move" ? [best] : undefined}
      overlay={(geometry, orientation) => (
        <>
          <ShapeLayer desk={desk} geometry={geometry} />
          {hasBar && <EvaluationBar {...{ chances, orientation, names }} />}
        </>
      )}
    />
  );
}
