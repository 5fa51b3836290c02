import {
  type ChessEvent,
  type ChessState,
  Engine,
  followMove,
  type GameDetails,
  type PgnTags,
  recordOf,
  type Setup,
  writeRecord,
} from "../../chess/index.js";
import type { ChessStep } from "../../chess/storage/follow-move.js";
import { moveFromText } from "../../chess/storage/move-from-text.js";
import type { Writable } from "../../kit/json.js";
import { diffJson } from "../../kit/patch.js";
import type { Step } from "../../protocol/messages.js";
import { type Document, documentOf } from "./documents.js";
import { changed, type Game, type GameChange, positionOf, reopen, withoutBook } from "./game.js";
import { reveals } from "./play.js";

// The jobs that go through a whole game. Neither lets this engine overrule what was stored.

/** What an entry did to the history: added a step, cut it back, or neither. */
export interface Turn {
  readonly step?: Step & { readonly move: string };
  readonly rewoundTo?: number;
}

export interface Followed {
  readonly book: Document;
  readonly changes: readonly { readonly game: GameChange; readonly reveals: boolean }[];
  /** The last position is a guess, or the rules can no longer be run, so the game must not go on. */
  readonly isLost: boolean;
}

function stateAfter(before: ChessState, step: NonNullable<Turn["step"]>): ChessState | null {
  try {
    return followMove(before, { ...step, text: step.move }).after;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function isInterrupted({ extras }: ChessState): boolean {
  return extras.ended?.reasonKey === "chess.draw.interrupted";
}

/** A state whose rules this engine cannot run is read as ended, but the moves after it were made. */
function withoutInterruption(state: ChessState): ChessState {
  return isInterrupted(state) ? { ...state, extras: { ...state.extras, ended: null } } : state;
}

function endingIn(events: readonly ChessEvent[]): GameChange["facts"]["outcome"] {
  return events.find((event) => event.type === "game-ended")?.outcome;
}

/** The positions after the first release's moves. It stored only a few, which are given as `state`. */
export function follow(job: {
  book: Document;
  first: object;
  turns: readonly (Turn & { readonly state?: object })[];
}): Followed {
  const first = reopen(job.book, job.first);
  const line: { whole: ChessState; isLost: boolean }[] = [
    { whole: withoutInterruption(first), isLost: false },
  ];
  const book = documentOf(line[0].whole.book);
  let stored = job.first;
  const changes = job.turns.map(({ step, rewoundTo = 0, state }, index) => {
    const before = line[step ? line.length - 1 : rewoundTo];
    const followed = step ? stateAfter(before.whole, step) : before.whole;
    const whole = state ? withoutInterruption(reopen(job.book, state)) : (followed ?? before.whole);
    if (!step) line.length = rewoundTo;
    line.push({ whole, isLost: !state && (before.isLost || !followed) });
    const events = step?.events ?? [];
    const game: Writable<GameChange> = {
      patch: diffJson(stored, withoutBook(whole)),
      facts: { ...positionOf(new Engine(whole)).facts, outcome: endingIn(events) },
    };
    if (index === 0) game.bookHash = book.hash;
    stored = withoutBook(whole);
    return { game, reveals: reveals(before.whole, whole, events) };
  });
  return { book, changes, isLost: isInterrupted(first) || line[line.length - 1].isLost };
}

/** A finished game's record, as text. */
export function record(job: {
  books: Readonly<Record<string, Document>>;
  setup: Setup;
  opening: readonly ChessEvent[];
  first: Game;
  turns: readonly (Turn & { readonly game: GameChange; readonly clock?: number })[];
  details: GameDetails;
  tags?: PgnTags;
}): string {
  let game = job.first;
  const line: (Turn & { game: Game; clock?: number })[] = [{ game }];
  for (const { step, rewoundTo, game: change, clock } of job.turns) {
    game = changed(game, change);
    if (step) line.push({ step, game, clock });
    if (rewoundTo !== undefined) line.length = rewoundTo + 1;
  }
  // An answer that was never shown stays secret.
  if (line.at(-1)?.step?.events.some(({ type }) => type === "choice-sealed")) line.pop();
  const states = line.map(({ game: { bookHash, state, facts } }) =>
    reopen(job.books[bookHash], state, facts.outcome),
  );
  const history = line.slice(1).map(({ step }, index): ChessStep => {
    const [before, after] = [states[index], states[index + 1]];
    const move = step && moveFromText(before, step.move);
    if (!step || !move) throw new RangeError(`Step ${index + 1} of a stored game is no move.`);
    return { before, move, notation: step.notation?.text, events: step.events, after };
  });
  const { setup, opening, details, tags } = job;
  const clocks = line.slice(1).map(({ clock }) => (clock === undefined ? null : Math.round(clock)));
  return writeRecord({
    ...recordOf({ setup, opening, history, state: states[history.length] }, details),
    tags,
    ...(clocks.some((clock) => clock !== null) && { clocks }),
  });
}
