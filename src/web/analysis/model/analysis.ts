import {
  type ChessState,
  type ChessStep,
  type GameDetails,
  type GameRecord,
  type Move,
  moveToText,
  outcome,
  type Problem,
  recordOf,
  replayRecord,
} from "../../../chess/index.js";
import { MAX_VARIATION_DEPTH } from "../../../chess/record/annotations.js";
import { type GameTree, treeOf, withTree } from "../../../chess/record/tree.js";
import type { Notes } from "../../../kit/index.js";
import { adopt, type OpenChess, type PlayedChess } from "../../library/chess-games.js";
import { type ChessNotes, chessNotesIn, endingIn, notesOf } from "../../library/chess-notes.js";
import { reopenTree, storedTree } from "../../library/stored-tree.js";
import { handOver } from "../../library/use-open-game.js";
import { freshKey } from "../../ui/fresh-key.js";
import { begun, type History, recorded, redone, undone } from "../../ui/undo-history.js";
import { branchesAfter, type Cursor, depthOf, parentOf, withLine } from "./edits.js";
import { stepWith } from "./steps.js";

/** Edits that come faster than this, such as typing, are stored together. */
const SAVE_AFTER_MS = 250;
const TAGS_OF_THE_ENDING = /^(result|termination|plycount)$/i;

export interface Moment {
  readonly tree: GameTree;
  readonly cursor: Cursor;
}

/** The game that an analysis is of. No edit changes it. */
interface Subject {
  readonly game: PlayedChess;
  readonly notes: ChessNotes;
  readonly dates: Pick<GameDetails, "startedAt" | "endedAt">;
  /** The id that it should have in the library, if a second visit should find it there. */
  readonly id?: string;
}

const byOpenGame = new WeakMap<OpenChess, Analysis>();

/** A game's tree as it is being edited. It enters the library with its first edit. */
export class Analysis {
  readonly key = freshKey();
  private history: History<Moment>;
  private open: OpenChess | null = null;
  /** The notes that it last read or wrote. Any others come from another tab. */
  private storedNotes: Notes | undefined;
  private saving: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();
  /** Its address, once it is in the library. */
  address: string | null = null;

  private constructor(
    readonly subject: Subject,
    tree: GameTree,
    /** Moves that could not be played, and are left out. */
    readonly problems: readonly Problem[],
  ) {
    this.history = begun({ tree, cursor: tree.line.at(-1)?.step ?? null });
  }

  /** Throws `SetupError`. */
  static ofRecord(record: GameRecord, id?: string): Analysis {
    const game = replayRecord(record);
    const { tree, problems } = treeOf(game.history, record);
    const dates = { startedAt: record.startedAt, endedAt: record.endedAt };
    const subject = { game, notes: notesOf(record, game.state), dates, id };
    return new Analysis(subject, tree, [...game.problems, ...problems]);
  }

  /** Null for a save whose tree this release cannot read. */
  static inLibrary(open: OpenChess): Analysis | null {
    const { match } = open.host.getSnapshot();
    const known = byOpenGame.get(open);
    if (known && known.storedNotes === match?.notes) return known;
    const reopened = match && reopenTree(match, match.notes?.analysis);
    if (!reopened) return null;
    const { startedAt, playedAt } = open.getEntry();
    const notes = chessNotesIn(match.notes);
    const dates = { startedAt, endedAt: notes.ending && playedAt };
    const analysis = new Analysis({ game: match, notes, dates }, reopened.tree, reopened.problems);
    analysis.keptIn(open);
    return analysis;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly getSnapshot = (): History<Moment> => this.history;

  get first(): ChessState {
    const { history, state } = this.subject.game;
    return history[0]?.before ?? state;
  }

  /** Whether this is where the game stopped, for a reason that the board does not show. */
  isEndOfGame(cursor: Cursor): boolean {
    const { game, notes } = this.subject;
    const isLast = cursor === (game.history.at(-1) ?? null);
    return isLast && endingIn(notes) !== undefined && outcome(game.state).kind === "playing";
  }

  goTo(cursor: Cursor): void {
    const { past, present, future } = this.history;
    this.publish({ past, future, present: { ...present, cursor } });
  }

  /** False, with nothing changed, if the variations would be nested too deep to be read again. */
  edit(change: Partial<Moment>, run?: string): boolean {
    const next = { ...this.history.present, ...change };
    if (depthOf(next.tree.line) > MAX_VARIATION_DEPTH) return false;
    this.change(recorded(this.history, next, run));
    return true;
  }

  /** Follows the tree for as long as it has these moves, and adds the rest. */
  play(moves: readonly Move[], from: Cursor = this.history.present.cursor): boolean {
    let { tree } = this.history.present;
    let cursor = from;
    function follow(step: ChessStep, not?: ChessStep): void {
      const text = moveToText(step.before, step.move);
      const known = branchesAfter(tree, cursor)
        .map(([first]) => first.step)
        .find((one) => one !== not && moveToText(one.before, one.move) === text);
      if (!known) tree = withLine(tree, cursor, [step]);
      cursor = known ?? step;
    }
    for (const move of moves) {
      const last: Cursor = cursor;
      const step = stepWith(last?.after ?? this.first, move);
      if (!step) break;
      // What might have followed a resignation is no part of the game, so it repeats the last move.
      if (last && this.isEndOfGame(last)) {
        cursor = parentOf(tree, last);
        follow({ ...last }, last);
      }
      follow(step);
    }
    if (tree !== this.history.present.tree) return this.edit({ tree, cursor });
    this.goTo(cursor);
    return true;
  }

  readonly undo = (): void => this.change(undone(this.history));
  readonly redo = (): void => this.change(redone(this.history));

  /** With the whole tree. The game's result goes with it only while its main line is the game. */
  record(): GameRecord {
    const { game, notes, dates } = this.subject;
    const { tree } = this.history.present;
    const history = tree.line.map(({ step }) => step);
    const isAsPlayed = history.at(-1) === game.history.at(-1);
    const { ending, ...begunBy } = notes;
    const details = {
      ...begunBy,
      startedAt: dates.startedAt,
      ...(isAsPlayed && { ending, ...dates }),
    };
    const tags = Object.entries(notes.tags ?? {}).filter(
      ([name]) => isAsPlayed || !TAGS_OF_THE_ENDING.test(name),
    );
    const state = history.at(-1)?.after ?? this.first;
    return {
      ...withTree(
        recordOf({ setup: game.setup, opening: game.opening, history, state }, details),
        tree,
      ),
      ...(tags.length > 0 && { tags: Object.fromEntries(tags) }),
    };
  }

  /** Stores an edit that is still waiting. */
  readonly flush = (): void => {
    if (this.saving !== undefined) this.save();
  };

  private change(history: History<Moment>): void {
    this.history = history;
    if (this.open) this.saving ??= setTimeout(this.flush, SAVE_AFTER_MS);
    else this.save();
    this.publish(history);
  }

  private save(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    const { game, notes, dates, id } = this.subject;
    const stored = { ...notes, analysis: storedTree(this.history.present.tree) };
    if (this.open) {
      this.storedNotes = stored;
      this.open.host.annotate(stored);
      return;
    }
    const open = adopt(game, stored, dates, id);
    this.keptIn(open);
    this.address = handOver(open);
  }

  private keptIn(open: OpenChess): void {
    this.open = open;
    this.storedNotes = open.host.getSnapshot().match?.notes;
    byOpenGame.set(open, this);
  }

  private publish(history: History<Moment>): void {
    this.history = history;
    for (const listener of [...this.listeners]) listener();
  }
}
