import { useState } from "react";
import type { BoardMove, ChessView, Color, Move, SquareName } from "../../chess/index.js";
import { chessText, type Names, whyNotText } from "../../messages/index.js";
import { geometryOf } from "../board/geometry.js";
import type { BoardInput, Highlights } from "../board/types.js";
import { t } from "./messages.js";
import {
  byOutcome,
  dropsOf,
  gatesOnRook,
  movesBetween,
  type PieceMove,
  takesLastRoyal,
  withAnyWall,
} from "./move-options.js";
import { answerAt, isOnBoard, type Question } from "./question.js";
import type { GameSource } from "./source.js";
import { type Premove, type Premoves, premoveSquares, usePremove } from "./use-premove.js";
import { useReach } from "./use-reach.js";

/** What the player has begun. It is forgotten as soon as the game moves on. */
interface Intent {
  readonly square?: SquareName;
  /** A type picked from the hand. */
  readonly drop?: string;
  /** Moves to choose between, which differ in a promotion or in a piece that they bring in. */
  readonly options?: readonly PieceMove[];
  /** Moves that differ only in where the wall goes. */
  readonly walls?: readonly PieceMove[];
  readonly refusal?: string;
}

export interface MoveInput extends Intent {
  readonly board: BoardInput & Highlights;
  /** The legal moves of the local seats. */
  readonly moves: readonly Move[];
  readonly premoves: Premoves;
  pickFromHand(type: string | null): void;
  dropFromHand(type: string, square: SquareName): void;
  /** Plays the move, or first asks what is still open among these. */
  narrowTo(moves: readonly PieceMove[]): void;
  /** False when the text is not a legal move. */
  playText(text: string): boolean;
  refuse(text: string): void;
  cancel(): void;
}

/** A piece that was picked up for a premove stays in hand when the opponent's move arrives. */
function stillHeld(game: GameSource, before: ChessView, { square }: Intent): Intent {
  const [was, is] = [before, game.view].map(({ pieces }) =>
    pieces.find((piece) => piece.square === square),
  );
  const isOwn = is && is.id === was?.id && game.localSeats.includes(is.color);
  return game.takesPremoves && isOwn && !game.view.choice ? { square } : {};
}

/** Turns presses, drops and typed text into listed moves, and says why whenever it cannot. */
export function useMoveInput(game: GameSource, question: Question | null, names: Names): MoveInput {
  const { view } = game;
  const [begun, setBegun] = useState<{ view: ChessView; intent: Intent }>({ view, intent: {} });
  const intent = begun.view === view ? begun.intent : stillHeld(game, begun.view, begun.intent);
  const intend = (next: Intent): void => setBegun({ view, intent: next });
  const premoves = usePremove(game, playPremove, () => intend({ refusal: t("premove.dropped") }));
  function queue(premove: Premove | null): void {
    premoves.set(premove);
    intend({});
  }
  const cancel = (): void => queue(null);

  const moves = game.moves.filter((move) => game.localSeats.includes(move.player));
  const boardMoves = moves.filter((move) => move.type === "move");
  const { rows, holes } = geometryOf(view.board);
  const squares = rows.flat().filter((square) => !holes.has(square));
  const colorAt = (square: SquareName): Color | undefined =>
    view.pieces.find((piece) => piece.square === square)?.color;
  const isMovers = (square: SquareName): boolean =>
    colorAt(square) === view.turn && game.localSeats.includes(view.turn) && !view.choice;
  const isWall = (square: SquareName): boolean =>
    view.markers.some((marker) => marker.square === square && marker.kind === "blocked");
  const isPremovers = (square: SquareName): boolean => colorAt(square) === premoves.side;

  function play(move: Move): void {
    cancel();
    game.play(move);
  }

  function narrowTo(found: readonly PieceMove[]): void {
    if (byOutcome(found).length > 1) intend({ options: found });
    else if (found.length > 1 && !takesLastRoyal(found[0], view)) intend({ walls: found });
    else play(found[0]);
  }

  /** The listed move for a text. Where every move has a wall, the text may leave it out. */
  function movesWritten(text: string): readonly Move[] {
    const whole = game.findMove?.(text);
    if (whole) return [whole];
    for (const wall of new Set(moves.flatMap((move) => ("wall" in move && move.wall) || []))) {
      const move = game.findMove?.(`${text},${wall}`);
      if (move?.type === "move" || move?.type === "drop") return withAnyWall(move, moves);
    }
    return [];
  }

  function between(from: SquareName, to: SquareName): BoardMove[] {
    const listed = movesBetween(boardMoves, view, { from, to });
    if (listed.length > 0 || !isMovers(from) || !isMovers(to)) return listed;
    const [castling] = movesWritten(from + to);
    return castling?.type === "move" ? movesBetween(boardMoves, view, castling) : [];
  }

  function refusalOf(from: SquareName, to: SquareName): string {
    const refusal = game.whyNot?.(from, to);
    if (refusal) return whyNotText(refusal, names);
    return isMovers(from) ? chessText("chess.why-not.forbidden") : t("refusal.waiting");
  }

  /** A piece that a rule has left without a move says so when it is picked up. */
  function select(square: SquareName): void {
    const stuck = isMovers(square) && !boardMoves.some((move) => move.from === square);
    const reasons = stuck ? squares.map((to) => game.whyNot?.(square, to)) : [];
    const reason = reasons.find((each) => each?.rule && each.key !== "chess.why-not.cannot-reach");
    intend({ square, refusal: reason ? whyNotText(reason, names) : undefined });
  }

  function attempt(from: SquareName, to: SquareName, explain = (why: string) => why): void {
    const found = between(from, to);
    if (isPremovers(from)) queue({ from, to });
    // A second press may only have been meant to let go of the piece, so this is always asked.
    else if (found.length > 0 && from === to) intend({ options: found });
    else if (found.length > 0) narrowTo(found);
    else if (game.askWhyNot && isMovers(from)) {
      const asked = { view, intent: {} };
      setBegun(asked);
      void game.askWhyNot(from, to).then((why) => {
        const refusal = explain(why ? whyNotText(why, names) : refusalOf(from, to));
        setBegun((now) => (now === asked ? { view, intent: { refusal } } : now));
      });
    } else intend({ refusal: refusalOf(from, to) });
  }

  function dropFromHand(type: string, square: SquareName): void {
    const found = dropsOf(moves, type, game.pieceTypes).filter(({ to }) => to === square);
    if (found.length > 0) narrowTo(found);
    else if (premoves.side) queue({ drop: type, to: square });
    else intend({ refusal: t("refusal.drop", { square }) });
  }

  /** To save its player's time, a promotion that cannot be declined takes the most valuable piece. */
  function playPremove(premove: Premove): void {
    const worth = ({ promotion }: BoardMove): number =>
      game.pieceTypes.find(({ id }) => id === promotion)?.value ?? 0;
    if ("text" in premove) playText(premove.text);
    else if ("drop" in premove) dropFromHand(premove.drop, premove.to);
    else if (!isMovers(premove.from)) intend({ refusal: t("premove.dropped") });
    else {
      const found = between(premove.from, premove.to).sort((a, b) => worth(b) - worth(a));
      const mustPromote = found.length > 0 && found.every(({ promotion }) => promotion);
      if (mustPromote) narrowTo(withAnyWall(found[0], found));
      else attempt(premove.from, premove.to, (reason) => t("premove.refused", { reason }));
    }
  }

  function placeWall(walls: readonly PieceMove[], square: SquareName): void {
    const move = walls.find(({ wall }) => wall === square);
    if (move) play(move);
    else if (square === walls[0].to) cancel();
    else intend({ walls, refusal: isWall(square) ? undefined : t("refusal.wall", { square }) });
  }

  function press(square: SquareName): void {
    const from = intent.square;
    if (intent.walls) placeWall(intent.walls, square);
    else if (question && isOnBoard(question.choice)) {
      const answer = answerAt(question, square);
      if (answer) play(answer);
      else intend({ refusal: t("refusal.option") });
    } else if (from && between(from, square).length > 0) attempt(from, square);
    else if (from === square) cancel();
    else if (intent.drop && !colorAt(square)) dropFromHand(intent.drop, square);
    else if (from && isPremovers(from) && !isPremovers(square)) attempt(from, square);
    else if (colorAt(square) && (!from || !isMovers(from) || isMovers(square))) select(square);
    else if (from) attempt(from, square);
    else cancel();
  }

  function playText(text: string): boolean {
    if (premoves.side) {
      queue({ text });
      return true;
    }
    const answer = question?.answers.find(({ value }) => value === text.toLowerCase());
    const walled = intent.walls?.find(({ wall }) => wall === text.toLowerCase());
    const [move, ...others] = answer ? [answer] : walled ? [walled] : movesWritten(text);
    if (move && game.localSeats.includes(move.player)) {
      if (others.length > 0 && "to" in move) narrowTo(withAnyWall(move, moves));
      else play(move);
      return true;
    }
    const [, from, to] = /^([a-l]\d\d?)[-x ]?([a-l]\d\d?)$/.exec(text) ?? [];
    const refusal = from ? game.whyNot?.(from, to) : null;
    intend({
      walls: intent.walls,
      refusal: refusal ? whyNotText(refusal, names) : t("refusal.text", { text }),
    });
    return false;
  }

  const { square: selected, drop, walls } = intent;
  const kind = question?.choice.kind;
  const reach = useReach(game, selected && !isMovers(selected) ? selected : undefined);
  return {
    ...intent,
    moves,
    premoves,
    pickFromHand: (type) => intend({ drop: type ?? undefined }),
    dropFromHand,
    narrowTo,
    playText,
    refuse: (refusal) => intend({ refusal }),
    cancel,
    board: {
      selected,
      destinations:
        walls?.flatMap(({ wall }) => wall ?? []) ??
        [
          ...boardMoves.filter((move) => move.from === selected && !gatesOnRook(move, view)),
          ...dropsOf(moves, drop, game.pieceTypes),
        ].map(({ to }) => to),
      reach,
      premove: premoveSquares(premoves.queued),
      lit: question ? squares.filter((square) => answerAt(question, square)) : undefined,
      litBy: kind === "column" ? "file" : kind === "row" ? "rank" : undefined,
      onPress: press,
      canDrag: (square) => (walls ? isWall(square) : square === selected),
      onDrop: (from, to) => {
        if (!to) cancel();
        else if (walls) placeWall(walls, to);
        else attempt(from, to);
      },
      onCancel: cancel,
    },
  };
}
