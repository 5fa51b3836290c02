import "./board.css";
import "./layers.css";
import "./flourishes.css";
import { type ReactNode, useId } from "react";
import type { MarkerView } from "../../chess/index.js";
import { namesOf } from "../../messages/index.js";
import { PieceLooks } from "../pictures/piece-looks.js";
import { cssVariables } from "../ui/css-variables.js";
import { FogLayer } from "./fog.js";
import { geometryOf, isDark } from "./geometry.js";
import { ArrowLayer, MarkerLayer, PieceLayer, placeOn } from "./layers.js";
import { Lines } from "./lines.js";
import { t } from "./messages.js";
import { Squares } from "./squares.js";
import { Tooltip } from "./tooltip.js";
import type { BoardProps, Position } from "./types.js";
import { useBoardInput } from "./use-board-input.js";
import { usePlayback } from "./use-playback.js";

const NO_MARKERS: readonly MarkerView[] = [];

/** A board as wide as its parent. It knows no rules: it shows what it is handed and reports input. */
export function Board(props: BoardProps): ReactNode {
  const { shape, orientation, pieces, markers = NO_MARKERS, pieceTypes } = props;
  const geometry = geometryOf(shape, orientation);
  const names = props.names ?? namesOf([], pieceTypes ?? [], shape.look);
  const { frame, playing, finish } = usePlayback(pieces, markers, props.animation, shape.files);
  const { cursor, pointed, dragged, handlers } = useBoardInput(props, geometry, finish);
  const helpId = useId();
  const edges = shape.edges === "solid" ? undefined : shape.edges;
  // A tooltip would hide the very squares that the player is about to choose between.
  const choosingMove = pointed === props.selected && Boolean(props.destinations?.length);

  return (
    <div
      className="board"
      style={cssVariables({ "--files": shape.files, "--ranks": shape.ranks })}
      data-style={shape.look?.board}
      data-edges={edges}
      data-playing={playing || undefined}
      data-dragging={dragged ? true : undefined}
      {...handlers}
    >
      <Squares board={props} {...{ geometry, names, cursor, pointed, helpId }} />
      <div key={orientation} className="layers" aria-hidden="true">
        <Lines geometry={geometry} look={shape.look} />
        <FogLayer geometry={geometry} unseen={props.unseen} />
        <MarkerLayer {...{ geometry, frame, names, dragged }} />
        <PieceLooks look={shape.look} bottom={orientation}>
          <PieceLayer {...{ geometry, frame, pieceTypes, dragged }} />
        </PieceLooks>
        {[...frame.bursts].map(([square, kind]) => (
          <span
            key={square + kind}
            className="on-square burst"
            data-burst={kind}
            style={placeOn(geometry, square)}
          />
        ))}
        <ArrowLayer geometry={geometry} arrows={props.arrows} />
      </div>
      {pointed && !dragged && !playing && !choosingMove && (
        <Tooltip position={props} geometry={geometry} names={names} square={pointed} />
      )}
      <p id={helpId} hidden>
        {t("keys")} {edges && t(`edges.${edges}`)}
      </p>
      {props.children}
    </div>
  );
}

/** A picture of a position, which may stand inside a link or a button. Decorative without a label. */
export function MiniBoard(
  props: Position & Partial<Pick<BoardProps, "label" | "children">>,
): ReactNode {
  const { shape, orientation, pieces, markers = NO_MARKERS, pieceTypes, label } = props;
  const geometry = geometryOf(shape, orientation);
  const frame = { pieces, markers };
  const outline = (dark: boolean): string =>
    geometry.rows
      .flat()
      .filter((square) => isDark(square) === dark && !geometry.holes.has(square))
      .map(geometry.cellOf)
      .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
      .join("");

  return (
    <span
      className="board mini"
      style={cssVariables({ "--files": shape.files, "--ranks": shape.ranks })}
      data-style={shape.look?.board}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      <svg className="squares" viewBox={`0 0 ${shape.files} ${shape.ranks}`} aria-hidden="true">
        <path d={outline(false)} fill="var(--square-light)" />
        <path d={outline(true)} fill="var(--square-dark)" />
      </svg>
      <span className="layers">
        <Lines geometry={geometry} look={shape.look} />
        {props.children}
        <FogLayer geometry={geometry} unseen={props.unseen} />
        <MarkerLayer geometry={geometry} frame={frame} />
        <PieceLooks look={shape.look} bottom={orientation}>
          <PieceLayer geometry={geometry} frame={frame} pieceTypes={pieceTypes} />
        </PieceLooks>
      </span>
    </span>
  );
}
