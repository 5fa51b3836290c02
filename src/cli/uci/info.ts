import type { Analysis } from "../../bot/choose-move.js";
import { applyMove, type ChessState, type Move, moveToText } from "../../chess/index.js";

function textOf(start: ChessState, pv: readonly Move[]): string {
  let state = start;
  const words: string[] = [];
  for (const move of pv) {
    words.push(moveToText(state, move));
    state = applyMove(state, move).state;
  }
  return words.join(" ");
}

/** One `info` line for each of the analysis's lines. They are numbered when there are several. */
export function infoLines(state: ChessState, analysis: Analysis, ms: number): string[] {
  const { lines, depth, nodes } = analysis;
  const nps = Math.round((nodes * 1000) / Math.max(1, ms));
  return lines.map(({ pv, score, winsIn }, index) => {
    const rank = lines.length > 1 ? ` multipv ${index + 1}` : "";
    const worth =
      winsIn === null
        ? `cp ${score}`
        : `mate ${Math.sign(winsIn) * Math.ceil(Math.abs(winsIn) / 2)}`;
    return `info depth ${depth}${rank} score ${worth} nodes ${nodes} nps ${nps} time ${ms} pv ${textOf(state, pv)}`;
  });
}
