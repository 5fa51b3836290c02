import type { Color } from "../../chess/index.js";
import { describeEvents, type LogLine, type Names } from "../../messages/index.js";
import type { HistoryStep } from "./source.js";

export type LogRow =
  | {
      readonly kind: "moves";
      readonly index: number;
      readonly number: number;
      /** More than one for a side that moves several times a turn. */
      readonly steps: Record<Color, number[]>;
    }
  | { readonly kind: "notes"; readonly index: number; readonly lines: readonly LogLine[] };

const described = new WeakMap<HistoryStep, LogLine[]>();

export function linesOf(step: HistoryStep, names: Names): LogLine[] {
  const { note, events } = step;
  const lines = described.get(step) ?? [
    ...(note ? [{ text: note, type: "choice-resolved", rule: null, routine: false } as const] : []),
    ...describeEvents(events, names),
  ];
  described.set(step, lines);
  return lines;
}

/** A score sheet: White's and Black's moves side by side, broken wherever a rule did something. */
export function logRows(history: readonly HistoryStep[], names: Names): LogRow[] {
  const rows: LogRow[] = [];
  history.forEach((step, index) => {
    const { move, notation, player = move?.player } = step;
    if (player && notation) {
      const { number } = notation;
      const row = rows.at(-1);
      const sameNumber = row?.kind === "moves" && row.number === number;
      if (sameNumber && (player === "black" || row.steps.black.length === 0)) {
        row.steps[player].push(index);
      } else {
        const steps = { white: [], black: [], [player]: [index] };
        rows.push({ kind: "moves", index, number, steps });
      }
    }
    const lines = linesOf(step, names).filter((line) => !line.routine);
    if (lines.length > 0) rows.push({ kind: "notes", index, lines });
  });
  return rows;
}
