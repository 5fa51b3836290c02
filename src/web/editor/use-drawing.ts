import { useEffect, useState } from "react";
import type { Setup } from "../../chess/index.js";
import { sameJson } from "../../kit/index.js";
import { begun, type History } from "../ui/undo-history.js";
import { type Drawing, drawingOf } from "./drawing.js";

/** Closing the editor, by a slip too, loses nothing: opened on the same position, it carries on. */
let lastSession: { opened: Drawing; history: History<Drawing> } | null = null;

export function useDrawing(setup: Setup): [History<Drawing>, (next: History<Drawing>) => void] {
  const [opened] = useState(() => drawingOf(setup));
  const [history, setHistory] = useState(() =>
    lastSession && sameJson(lastSession.opened, opened) ? lastSession.history : begun(opened),
  );
  useEffect(() => {
    lastSession = { opened, history };
  }, [opened, history]);
  return [history, setHistory];
}

/** For a drawing that has been put to use. */
export function forgetDrawing(): void {
  lastSession = null;
}
