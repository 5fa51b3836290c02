import { Crown, EyeOff, Lock, Shield, Target, VenetianMask } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { MarkerView, SquareName } from "../../chess/index.js";
import type { Names } from "../../messages/index.js";
import { MARKER_ICONS } from "../pictures/icon-names.js";
import { Picture } from "../pictures/picture.js";
import { PieceImage, type PieceLook } from "../pictures/piece-image.js";
import { isFigure } from "../pictures/piece-sets.js";
import { cssVariables } from "../ui/css-variables.js";
import { showsCrown } from "./describe.js";
import type { Frame, FramePiece } from "./frames.js";
import type { Geometry } from "./geometry.js";
import type { Highlights } from "./types.js";

export function placeOn(geometry: Geometry, square: SquareName): CSSProperties {
  const { x, y } = geometry.cellOf(square);
  return cssVariables({ "--x": x, "--y": y });
}

interface LayerProps {
  readonly geometry: Geometry;
  readonly frame: Pick<Frame, "pieces" | "markers">;
  readonly dragged?: SquareName | null;
}

interface Named {
  readonly names?: Names;
}

function MarkerPicture({ marker, names }: Named & { readonly marker: MarkerView }): ReactNode {
  const name = marker.picture && (names?.picture(marker.picture) ?? marker.picture);
  return <Picture name={name} fallback={MARKER_ICONS[marker.kind]} />;
}

/** A marker that a piece or another marker hides gets a small copy of its picture in the corner. */
export function MarkerLayer({ geometry, frame, names, dragged }: LayerProps & Named): ReactNode {
  const occupied = new Set(frame.pieces.map((piece) => piece.square));
  const squares = [...new Set(frame.markers.map((marker) => marker.square))];
  return squares.map((square) => {
    const here = frame.markers.filter((marker) => marker.square === square);
    const crowded = occupied.has(square) || here.length > 1;
    const place = placeOn(geometry, square);
    return [
      ...here.map((marker) => (
        <span
          key={marker.id}
          className="on-square marker"
          style={place}
          data-marker={marker.kind}
          data-at={square}
          data-figure={isFigure(marker.picture) || undefined}
          data-dragged={(square === dragged && !occupied.has(square)) || undefined}
          data-hidden={marker.hidden}
          data-inert={marker.inert}
          data-covered={occupied.has(square) || undefined}
        >
          <MarkerPicture marker={marker} names={names} />
        </span>
      )),
      <span key={square} className="on-square marker-tags" style={place}>
        {here.some(({ hidden }) => hidden) && (
          <span className="tag">
            <EyeOff />
          </span>
        )}
        {here.map(
          (marker) =>
            (crowded || marker.pliesLeft !== null) && (
              <span key={marker.id} className="tag" data-count={marker.pliesLeft ?? undefined}>
                {crowded && <MarkerPicture marker={marker} names={names} />}
              </span>
            ),
        )}
      </span>,
    ];
  });
}

function PieceTags({ piece }: { readonly piece: FramePiece }): ReactNode {
  const wounded = piece.hp !== undefined && piece.hp < (piece.maxHp ?? 0);
  const signs = [
    showsCrown(piece) && <Crown key="royal" />,
    piece.immobile && <Lock key="immobile" />,
    piece.immune && <Shield key="immune" />,
    piece.hidden && <EyeOff key="hidden" />,
    piece.disguise && <VenetianMask key="disguise" />,
    piece.markedBy?.length ? <Target key="marked" /> : null,
  ].filter(Boolean);
  return (
    <>
      {signs.length > 0 && <span className="tag piece-signs">{signs}</span>}
      {piece.hp !== undefined && (
        <span className="tag piece-hp" data-count={piece.hp} data-wounded={wounded || undefined} />
      )}
    </>
  );
}

interface PieceLayerProps extends LayerProps {
  readonly pieceTypes?: readonly PieceLook[];
}

export function PieceLayer({ geometry, frame, pieceTypes, dragged }: PieceLayerProps): ReactNode {
  // In a fixed order, because an element that React moves in the document loses its transition.
  return frame.pieces
    .toSorted((a, b) => a.id - b.id)
    .map((piece) => {
      const aim = geometry.cellOf(piece.towards ?? piece.square);
      return (
        <span
          // Ids are given anew when secrets are shown, and one side's piece must not slide into the other's place.
          key={piece.color + piece.id}
          className="on-square piece"
          style={{
            ...placeOn(geometry, piece.square),
            ...cssVariables({ "--aim-x": aim.x, "--aim-y": aim.y }),
          }}
          data-piece={`${piece.color} ${piece.type}`}
          data-at={piece.square}
          data-hidden={piece.hidden}
          data-flourish={piece.flourish}
          data-dragged={piece.square === dragged || undefined}
        >
          <PieceImage type={piece.type} color={piece.color} pieceTypes={pieceTypes} />
          <PieceTags piece={piece} />
        </span>
      );
    });
}

export function ArrowLayer({
  geometry,
  arrows = [],
}: { readonly geometry: Geometry } & Pick<Highlights, "arrows">): ReactNode {
  return (
    <svg className="arrows" viewBox={`0 0 ${geometry.files} ${geometry.ranks}`} aria-hidden="true">
      {arrows.map(({ from, to }) => {
        const start = geometry.cellOf(from);
        const end = geometry.cellOf(to);
        const length = Math.hypot(end.x - start.x, end.y - start.y);
        const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
        return (
          <path
            key={from + to}
            transform={`translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${degrees})`}
            d={`M.25 -.08H${length - 0.42}v-.16l.36 .24l-.36 .24v-.16H.25z`}
          />
        );
      })}
    </svg>
  );
}
