import { useEffect, useState } from "react";
import type { Setup } from "../../chess/index.js";
import { isRecord, sameJson } from "../../kit/index.js";
import { tabValue } from "../ui/tab-storage.js";
import { begun, type History } from "../ui/undo-history.js";
import { type Drawing, drawingOf } from "./drawing.js";

interface Session {
  readonly opened: Drawing;
  readonly present: Drawing;
}

/** Closing the editor or reloading loses nothing: opened on the same position, it carries on. */
const session = tabValue<Session | null>("drawing", null, (json): json is Session =>
  isRecord(json),
);
/** The steps to undo last as long as the page. */
let lastHistory: History<Drawing> | null = null;

function resumed(opened: Drawing): History<Drawing> {
  const last = session.get();
  return last && sameJson(last.opened, opened)
    ? (lastHistory ?? begun(last.present))
    : begun(opened);
}

export function useDrawing(setup: Setup): [History<Drawing>, (next: History<Drawing>) => void] {
  const [opened] = useState(() => drawingOf(setup));
  const [history, setHistory] = useState(() => resumed(opened));
  useEffect(() => {
    // Merely looking at another position does not cost the drawing.
    if (history.present === opened && history.future.length === 0) return;
    session.set({ opened, present: history.present });
    lastHistory = history;
  }, [opened, history]);
  return [history, setHistory];
}

/** For a drawing that has been put to use. */
export function forgetDrawing(): void {
  session.set(null);
  lastHistory = null;
}
