import "./panel.css";
import "./game.css";
import "./log.css";
import { type ReactNode, useMemo, useState } from "react";
import { type ByColor, type Color, otherColor } from "../../chess/index.js";
import { namesOf } from "../../messages/index.js";
import { Board } from "../board/board.js";
import { type Geometry, geometryOf } from "../board/geometry.js";
import type { BoardInput, Highlights } from "../board/types.js";
import { GuideButton } from "../guide/guide-button.js";
import { PieceLooks } from "../pictures/piece-looks.js";
import { PieceSetButton } from "../pictures/piece-set-button.js";
import { cssVariables } from "../ui/css-variables.js";
import { AnalysisButton } from "./analysis-buttons.js";
import { Announcer } from "./announcer.js";
import { Controls, MoveField } from "./controls.js";
import { ExportButton } from "./export-button.js";
import { GuessPrompt, Verdicts } from "./guess.js";
import { guideSubject } from "./guide-subject.js";
import { HandOver, type HandOverProps, useQuestion } from "./hand-over.js";
import { OwnHand, SeatCards } from "./held-cards.js";
import { t } from "./messages.js";
import { MoveList } from "./move-list.js";
import { MoveNote } from "./move-note.js";
import { squaresOf } from "./move-options.js";
import { NewsFirst } from "./news-first.js";
import { PerspectivePicker, usePerspective } from "./perspective.js";
import { PieceNote } from "./piece-note.js";
import { piecesBeforeWall } from "./pieces-after.js";
import { PremoveNote } from "./premove-note.js";
import { PromotionPicker } from "./promotion-picker.js";
import type { Question } from "./question.js";
import { RulesInForce } from "./rules-in-force.js";
import { Seat } from "./seat.js";
import type { GameSource } from "./source.js";
import { Status } from "./status.js";
import { Umpire } from "./umpire.js";
import { type Guessing, useGuesses } from "./use-guesses.js";
import { useLookingBack } from "./use-looking-back.js";
import { type MoveInput, useMoveInput } from "./use-move-input.js";
import { type Timeline, useTimeline } from "./use-timeline.js";

export interface GameScreenProps {
  readonly game: GameSource;
  readonly title: string;
  readonly playerNames?: Partial<ByColor<string>>;
  /** At the end of a player's bar: a clock, or a sign that they are thinking. */
  readonly seatExtras?: Partial<ByColor<ReactNode>>;
  /** Icon buttons after the usual ones. */
  readonly tools?: ReactNode;
  /** At the top of the side panel: an offer, or a lost connection. */
  readonly banner?: ReactNode;
  /** Under the list of moves. */
  readonly chat?: ReactNode;
  /** Under the rules in force, on a screen that has room for it. */
  readonly footnote?: ReactNode;
  /** Buttons under the result. */
  readonly afterGame?: ReactNode;
  readonly arrows?: Highlights["arrows"];
  /** The side at the bottom, until the board is flipped. */
  readonly home?: Color;
  /** The screen is being passed from one player to the other. */
  readonly handOver?: HandOverProps;
  readonly guessing?: Guessing;
  /** Drawn over the board. */
  readonly overlay?: (geometry: Geometry, orientation: Color) => ReactNode;
  /** Takes the board's input in place of the moves. */
  readonly boardInput?: BoardInput & Highlights;
  /** Fills the side panel under the banner, in place of the status, the moves and the controls. */
  readonly side?: (parts: SideParts) => ReactNode;
}

export interface SideParts {
  readonly question: Question | null;
  readonly input: MoveInput;
  readonly timeline: Timeline;
  /** Why a move was refused, and what the selected piece does. */
  readonly notes: ReactNode;
  readonly onFlip: () => void;
}

/** A whole game, laid out to fit whatever box it is given. Give each new game a new `key`. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { title, playerNames, seatExtras } = props;
  const guesses = useGuesses(props.game, props.guessing);
  const { game, ...viewpoint } = usePerspective(guesses.game);
  const { rules, pieceTypes, localSeats } = game;
  const names = useMemo(() => namesOf(rules, pieceTypes), [rules, pieceTypes]);
  const timeline = useTimeline(game);
  const { view, live } = timeline;
  const asking = useQuestion(game, live);
  const { question } = asking;
  const handOver = (live && props.handOver) || asking.handOver;
  const input = useMoveInput(game, question, names);
  const [flipped, setFlipped] = useState(false);
  const home = viewpoint.side ?? props.home ?? (localSeats.length === 1 ? localSeats[0] : "white");
  const orientation = flipped ? otherColor(home) : home;
  const proposed = view.choice?.proposed;
  const pending = view.choice?.capture ?? (proposed?.from && { ...proposed, from: proposed.from });
  const holder = localSeats.length === 1 ? localSeats[0] : view.turn;
  const showsHand =
    live && !question && view.outcome.kind === "playing" && localSeats.includes(holder);
  const past = useLookingBack(game, timeline, () => input.refuse(t("refusal.past")));
  const board = props.boardInput ?? (live ? input.board : past);
  const onFlip = (): void => setFlipped(!flipped);

  const walls = live ? input.walls : undefined;
  const pieces = useMemo(
    () => (walls ? piecesBeforeWall(view, walls) : view.pieces),
    [view, walls],
  );

  const seat = (color: Color): ReactNode => (
    <Seat
      {...{ color, view, pieceTypes }}
      name={playerNames?.[color] ?? names.side(color)}
      input={live ? input : null}
    >
      {!(showsHand && color === holder) && <SeatCards {...{ view, rules, color }} />}
      {seatExtras?.[color]}
    </Seat>
  );

  const notes = (
    <>
      {input.refusal && (
        <p className="refusal" role="alert">
          {input.refusal}
        </p>
      )}
      {live && <MoveNote {...{ names, input }} />}
      <PremoveNote premoves={input.premoves} names={names} />
      <PieceNote {...{ view, pieceTypes, board }} />
    </>
  );
  const afterGame = (
    <>
      {props.afterGame}
      <AnalysisButton game={game} home={orientation} review />
    </>
  );
  const usualSide = (
    <>
      {handOver ? (
        <HandOver key={handOver.stage} {...handOver} names={names}>
          <Umpire game={game} names={names} />
        </HandOver>
      ) : guesses.open && live ? (
        <GuessPrompt
          key={guesses.open.key}
          {...{ game, names }}
          riddle={guesses.open}
          onGuess={guesses.onGuess}
        />
      ) : question ? (
        <NewsFirst
          key={question.choice.choiceId + question.player}
          {...{ game, question, names }}
        />
      ) : (
        <Status {...{ game, names, timeline, input }} afterGame={afterGame} />
      )}
      {live && !guesses.open && <Verdicts riddles={guesses.riddles} names={names} />}
      {game.seenBy && <PerspectivePicker {...viewpoint} names={names} />}
      {showsHand && (
        <OwnHand {...{ view, rules }} color={holder} moves={input.moves} onPlay={game.play} />
      )}
      {notes}
      <MoveList {...{ game, names, timeline }} />
      {game.findMove && localSeats.length > 0 && (
        <MoveField
          onText={(text) => {
            timeline.goTo(game.history.length - 1);
            return input.playText(text);
          }}
        />
      )}
      {props.chat}
      <Controls game={game} timeline={timeline} onFlip={onFlip}>
        <ExportButton game={game} index={timeline.index} />
        <AnalysisButton game={game} at={timeline.index} home={orientation} />
        {props.tools}
      </Controls>
    </>
  );

  const screen = (
    <div className="game-frame fills-window">
      <div
        className="game"
        style={cssVariables({
          "--files": view.board.files,
          "--ratio": view.board.files / view.board.ranks,
        })}
        data-hands={view.hands ? true : undefined}
      >
        <div className="game-about">
          <h1>{title}</h1>
          <div className="game-help">
            {view.rules.some(({ ofVariant }) => ofVariant) && (
              <GuideButton subject={() => guideSubject(game, title)} />
            )}
            <PieceSetButton pieceTypes={pieceTypes} />
          </div>
          <RulesInForce view={view} rules={rules} />
          {props.footnote && <div className="game-footnote">{props.footnote}</div>}
        </div>
        <div className="game-table">
          {seat(otherColor(orientation))}
          <Board
            {...{ names, pieceTypes, orientation }}
            {...board}
            label={t("board")}
            shape={view.board}
            pieces={pieces}
            markers={view.markers}
            unseen={view.unseen}
            premove={proposed ? [proposed.to] : board.premove}
            check={walls ? undefined : view.check}
            lastMove={walls ? squaresOf(walls[0]) : timeline.lastMove}
            animation={timeline.animation}
            arrows={pending ? [pending] : live ? props.arrows : undefined}
          >
            {props.overlay?.(geometryOf(view.board, orientation), orientation)}
            {live && input.options && (
              <PromotionPicker
                {...{ game, names }}
                geometry={geometryOf(view.board, orientation)}
                moves={input.options}
                onPick={input.narrowTo}
                onCancel={input.cancel}
              />
            )}
          </Board>
          {seat(orientation)}
        </div>
        <div className="game-side panel">
          {props.banner}
          {props.side ? props.side({ question, input, timeline, notes, onFlip }) : usualSide}
        </div>
        <Announcer {...{ game, names, timeline }} refusal={input.refusal} />
      </div>
    </div>
  );
  return (
    <PieceLooks look={view.board.look} bottom={orientation}>
      {screen}
    </PieceLooks>
  );
}
