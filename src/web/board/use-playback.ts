import { useEffect, useMemo, useState } from "react";
import type { ChessEvent } from "../../chess/index.js";
import { followSquares, hasSquaresForIds } from "./follow-squares.js";
import { type Frame, framesOf } from "./frames.js";

const SLIDE_MS = 220;
const FLOURISH_MS = 460;
/** A long chain of effects plays faster instead of keeping the players waiting. */
const LONGEST_MS = 2200;
const NO_BURSTS: Frame["bursts"] = new Map();

type Events = readonly ChessEvent[] | undefined;

function durationOf(frame: Frame, frameCount: number): number {
  const busy =
    frame.bursts.size > 0 || frame.pieces.some(({ flourish }) => flourish && flourish !== "dies");
  return Math.min(busy ? FLOURISH_MS : SLIDE_MS, LONGEST_MS / frameCount);
}

/** The frame to show now, and a function that jumps to the end. */
export function usePlayback(
  pieces: Frame["pieces"],
  markers: Frame["markers"],
  events: Events,
  files: number,
): { frame: Frame; playing: boolean; finish: () => void } {
  const frames = useMemo(() => {
    if (!events || matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
    const told = { pieces, events };
    const followed = hasSquaresForIds(pieces, files) ? followSquares(told) : told;
    return framesOf({ pieces: followed.pieces, markers }, followed.events);
  }, [pieces, markers, events, files]);
  const [progress, setProgress] = useState({ events, index: 0 });
  const index = progress.events === events ? progress.index : 0;
  const frame = frames.at(index);
  const duration = frame ? durationOf(frame, frames.length) : null;

  useEffect(() => {
    if (duration === null) return undefined;
    const timer = setTimeout(() => setProgress({ events, index: index + 1 }), duration);
    return () => clearTimeout(timer);
  }, [events, index, duration]);

  return {
    frame: frame ?? { pieces, markers, bursts: NO_BURSTS },
    playing: frame !== undefined,
    finish: () => setProgress({ events, index: frames.length }),
  };
}
