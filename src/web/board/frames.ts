import type { ChessEvent, MarkerView, PieceView, SquareName } from "../../chess/index.js";
import { isFigure } from "../pictures/piece-sets.js";

export type Flourish = "dies" | "appears" | "changes" | "hurt" | "lunges";
export type BurstKind = "blast" | "magic" | "shield";

export interface FramePiece extends PieceView {
  readonly flourish?: Flourish;
  /** Where a lunge is aimed. */
  readonly towards?: SquareName;
}

/** One moment of an animation. */
export interface Frame {
  readonly pieces: readonly FramePiece[];
  readonly markers: readonly MarkerView[];
  readonly bursts: ReadonlyMap<SquareName, BurstKind>;
}

interface Scene {
  readonly pieces: Map<number, FramePiece>;
  readonly markers: Map<number, MarkerView>;
  readonly bursts: Map<SquareName, BurstKind>;
  /** By label. An event has no picture, so a marker that has gone takes that of its like. */
  readonly pictures: ReadonlyMap<string | undefined, string | undefined>;
}

/** Neighbouring events of one group are shown together. Null for one with nothing to show. */
function groupOf(event: ChessEvent): string | null {
  switch (event.type) {
    case "piece-moved":
      return event.cause === "effect" || event.cause === "portal" ? "shift" : "move";
    case "piece-captured":
    case "piece-lost":
    case "piece-dropped":
    case "capture-cancelled":
    case "piece-damaged":
      return "move";
    case "piece-destroyed":
    case "piece-spared":
    case "marker-removed":
      return "loss";
    case "piece-placed":
    case "piece-promoted":
    case "piece-converted":
    case "piece-recolored":
    case "crown-moved":
    case "marker-spawned":
      return "gain";
    default:
      return null;
  }
}

function beatsOf(events: readonly ChessEvent[]): ChessEvent[][] {
  const beats: ChessEvent[][] = [];
  for (const event of events) {
    const group = groupOf(event);
    if (group === null) continue;
    const beat = beats.at(-1);
    const movesAgain =
      event.type === "piece-moved" &&
      beat?.some((other) => other.type === "piece-moved" && other.piece.id === event.piece.id);
    if (beat && groupOf(beat[0]) === group && !movesAgain) beat.push(event);
    else beats.push([event]);
  }
  return beats;
}

type Standing = Pick<Frame, "pieces" | "markers">;

function sceneOf({ pieces, markers }: Standing): Scene {
  return {
    pieces: new Map(pieces.map((piece) => [piece.id, piece])),
    markers: new Map(markers.map((marker) => [marker.id, marker])),
    bursts: new Map(),
    pictures: new Map(markers.flatMap(({ label, picture }) => (label ? [[label, picture]] : []))),
  };
}

/** Takes the scene back to just before the event. */
function rewind({ pieces, markers, pictures }: Scene, event: ChessEvent): void {
  if (event.type === "marker-spawned") markers.delete(event.marker.id);
  else if (event.type === "marker-removed") {
    const picture = pictures.get(event.marker.label);
    markers.set(event.marker.id, {
      ...event.marker,
      picture,
      pliesLeft: null,
      owner: null,
      rule: "",
    });
  } else if (event.type === "piece-placed" || event.type === "piece-dropped") {
    pieces.delete(event.piece.id);
  } else if ("piece" in event && event.piece && event.type !== "move-unseen") {
    const square = event.type === "piece-moved" ? event.from : event.square;
    if (square)
      pieces.set(event.piece.id, { ...pieces.get(event.piece.id), ...event.piece, square });
  }
}

/** What stood on the board before the events that led to `result`. */
export function boardBefore(result: Standing, events: readonly ChessEvent[]): Standing {
  const scene = sceneOf(result);
  for (const event of beatsOf(events).flat().reverse()) rewind(scene, event);
  return { pieces: [...scene.pieces.values()], markers: [...scene.markers.values()] };
}

/** Adds to the scene that follows an event whatever draws the eye to it. */
function decorate({ pieces, bursts }: Scene, event: ChessEvent): void {
  const flourish = (id: number, extra: Pick<FramePiece, "flourish" | "towards">): void => {
    const piece = pieces.get(id);
    if (piece) pieces.set(id, { ...piece, ...extra });
  };
  switch (event.type) {
    case "piece-captured":
    case "piece-lost":
    case "piece-destroyed":
      if (!pieces.has(event.piece.id)) {
        pieces.set(event.piece.id, { ...event.piece, square: event.square, flourish: "dies" });
      }
      if (event.type === "piece-destroyed") bursts.set(event.square, "blast");
      break;
    case "capture-cancelled":
      flourish(event.by.id, { flourish: "lunges", towards: event.square });
      bursts.set(event.square, "shield");
      break;
    case "piece-spared":
      bursts.set(event.square, "shield");
      break;
    case "piece-damaged":
      flourish(event.piece.id, { flourish: "hurt" });
      break;
    case "piece-placed":
    case "piece-promoted":
    case "piece-converted":
    case "piece-recolored":
    case "crown-moved":
      flourish(event.piece.id, { flourish: event.type === "piece-placed" ? "appears" : "changes" });
      bursts.set(event.square, "magic");
      break;
    case "marker-spawned":
      bursts.set(event.marker.square, "magic");
      break;
    default:
  }
}

/**
 * The moments between a move's start and its result, worked out backwards from the result, so that
 * the board needs no earlier position.
 */
export function framesOf(result: Standing, events: readonly ChessEvent[]): Frame[] {
  const scene = sceneOf(result);
  const frames: Frame[] = [];
  // A figure is put down with the move, and needs no moment of its own.
  const played = events.filter(
    (event) => !("marker" in event && isFigure(scene.pictures.get(event.marker?.label))),
  );
  for (const beat of beatsOf(played).reverse()) {
    const shown: Scene = { ...scene, pieces: new Map(scene.pieces), bursts: new Map() };
    for (const event of beat) decorate(shown, event);
    const { pieces, markers, bursts } = shown;
    frames.unshift({ pieces: [...pieces.values()], markers: [...markers.values()], bursts });
    for (const event of beat.toReversed()) rewind(scene, event);
  }
  return frames;
}
