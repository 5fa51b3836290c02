import { useEffect, useMemo, useSyncExternalStore } from "react";
import { type ChessState, COLORS, type Move, pieceTypesOf, rulesOf } from "../../chess/index.js";
import { MAX_VARIATION_DEPTH, type Remarks } from "../../chess/record/annotations.js";
import type { GameTree, TreeNode } from "../../chess/record/tree.js";
import { type Names, namesOf } from "../../messages/index.js";
import { engineSource } from "../game/engine-source.js";
import type { GameSource } from "../game/source.js";
import { asEnded } from "../library/chess-notes.js";
import { notify } from "../ui/notices.js";
import { t } from "./messages.js";
import type { Analysis, Moment } from "./model/analysis.js";
import { branchesAfter, type Cursor, type Moves, pathTo, withRemarks } from "./model/edits.js";
import { openState, openStep } from "./model/steps.js";

/** An analysis as its screen's parts see it, at the position shown. */
export interface Desk {
  readonly analysis: Analysis;
  readonly tree: GameTree;
  readonly cursor: Cursor;
  /** With everything shown. */
  readonly state: ChessState;
  /** The moves that lead here, and the lines that go on. */
  readonly path: readonly TreeNode[];
  readonly branches: readonly Moves[];
  readonly remarks: Remarks;
  readonly names: Names;
  readonly game: GameSource;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  play(moves: readonly Move[], from?: Cursor): void;
  edit(change: Partial<Moment>): void;
  /** Changes with the same `run` are undone together. */
  remark(change: Remarks, run?: string): void;
}

function sayIfRefused(isDone: boolean): void {
  if (!isDone) notify(t("too-deep", { limit: MAX_VARIATION_DEPTH }));
}

function useFlushing({ flush }: Analysis): void {
  useEffect(() => {
    const shown = new AbortController();
    window.addEventListener("pagehide", flush, shown);
    document.addEventListener("visibilitychange", flush, shown);
    return () => {
      shown.abort();
      flush();
    };
  }, [flush]);
}

export function useDesk(analysis: Analysis): Desk {
  const { present, past, future } = useSyncExternalStore(analysis.subscribe, analysis.getSnapshot);
  const { tree, cursor } = present;
  const { first, subject } = analysis;
  useFlushing(analysis);
  const names = useMemo(() => namesOf(rulesOf(first), pieceTypesOf(first)), [first]);
  const path = useMemo(() => pathTo(tree, cursor), [tree, cursor]);
  const branches = useMemo(() => branchesAfter(tree, cursor), [tree, cursor]);
  const game = useMemo((): GameSource => {
    // The moves that lead to a step never change, so an edit elsewhere leaves the board alone.
    const history = pathTo(analysis.getSnapshot().present.tree, cursor).map(({ step }) =>
      openStep(step),
    );
    const source = engineSource(
      { ...subject.game, origin: openState(first), fromStart: true, history },
      { localSeats: COLORS, play: (move) => sayIfRefused(analysis.play([move])) },
    );
    return { ...source, hasNoSecrets: true, record: () => analysis.record() };
  }, [analysis, subject, first, cursor]);
  return {
    ...{ analysis, tree, cursor, path, branches, names, game },
    state: openState(cursor?.after ?? first),
    remarks: path.at(-1) ?? tree,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    play: (moves, from) => sayIfRefused(analysis.play(moves, from)),
    edit: (change) => sayIfRefused(analysis.edit(change)),
    remark: (change, run) => analysis.edit({ tree: withRemarks(tree, cursor, change) }, run),
  };
}

/** The game as its heading should tell it: over where it was resigned, though moves can still be tried. */
export function asHeaded({ analysis, cursor, game }: Desk): GameSource {
  return analysis.isEndOfGame(cursor)
    ? { ...game, ...asEnded(game.view, analysis.subject.notes) }
    : game;
}
