import {
  applyMove,
  type ByColor,
  type ChessEvent,
  type ChessState,
  type ChessView,
  type Color,
  createWithEvents,
  findMove,
  findRule,
  moveToSan,
  moveToText,
  type PieceType,
  type Problem,
  parseState,
  pieceTypesOf,
  type Reach,
  type ResolvedSetup,
  reachOf,
  resolveSetup,
  type Setup,
  SetupError,
  toFen,
  view,
  type WhyNot,
  whyNot,
} from "../../chess/index.js";
import { type Listing, listingOf, remember } from "../../chess/listing.js";
import { prepare } from "../../chess/setup/prepare.js";
import { sameJson } from "../../kit/same-json.js";
import type { RoomLayout, RoomSettings, Step } from "../../protocol/messages.js";
import { LIMITS } from "../limits.js";
import { canWin } from "./can-win.js";
import { type Document, documentOf, parsed } from "./documents.js";

// All that the server asks of the engine. JSON goes in and out, so a job can run in any thread.

type BareState = Omit<ChessState, "book">;

/** A state, which is secret, and everything that a room needs to know about it. */
export interface Game {
  readonly state: BareState;
  readonly fen: string;
  readonly view: ChessView;
  readonly moves: ByColor<readonly string[]>;
  readonly canWin: ByColor<boolean>;
}

export interface Opening {
  readonly game: Game;
  readonly events: readonly ChessEvent[];
  readonly book: Document;
  readonly setup: Document;
  readonly layout: RoomLayout;
  readonly pieceTypes: readonly PieceType[];
  readonly settings: Pick<RoomSettings, "variant" | "rules" | "draft" | "ownRules">;
  readonly addedRules: number;
}

export interface Played {
  readonly game: Game;
  readonly step: Step & { readonly move: string };
  /** It drew a random number or showed a sealed answer, so it cannot be taken back. */
  readonly reveals: boolean;
}

interface AtGame {
  readonly book: Document;
  readonly state: BareState;
}

/** What a move would otherwise work out again. It lasts as long as a room holds the state. */
interface Known {
  readonly whole: ChessState;
  readonly listing: Listing;
  /** In the listing's order. Most moves come as they were listed, and need no parsing. */
  readonly texts: readonly string[];
}

const KNOWN = Symbol("known");
type Annotated = BareState & { [KNOWN]?: Known };

function learn(whole: ChessState): Known {
  const listing = listingOf(whole);
  return { whole, listing, texts: listing.moves.map((move) => moveToText(whole, move)) };
}

function recall({ book, state }: AtGame): Known {
  const known = (state as Annotated)[KNOWN];
  if (known) {
    remember(known.whole, known.listing);
    return known;
  }
  const whole = parseState({ ...state, book: parsed(book) });
  if (!whole) throw new Error("A stored game state cannot be read.");
  return learn(whole);
}

function gameOf(whole: ChessState): Game {
  const known = learn(whole);
  // JSON and messages to other threads both leave the undefined book and the symbol behind.
  const state = { ...whole, book: undefined, [KNOWN]: known };
  const seen = view(whole);
  const moves: Record<Color, string[]> = { white: [], black: [] };
  for (const [index, { player }] of known.listing.moves.entries())
    moves[player].push(known.texts[index]);
  return {
    state,
    fen: toFen(whole),
    view: seen,
    moves,
    canWin: { white: canWin(whole, seen, "white"), black: canWin(whole, seen, "black") },
  };
}

/** Keeps the first events and the last few, which say how the move ended. */
function clipped(events: readonly ChessEvent[], most: number): Omit<Step, "player"> {
  if (events.length <= most) return { events };
  const kept = [...events.slice(0, most - 4), ...events.slice(-4)];
  return { events: kept, eventsOmitted: events.length - most };
}

function layoutOf({ fen, layout, variant }: ResolvedSetup, start: ChessState): RoomLayout {
  const isFromFen = (fen ?? (layout ? undefined : variant.fen)) !== undefined;
  const given = layout ?? variant.layout;
  const pieces =
    given && !given.shuffle && !isFromFen
      ? given.pieces
      : view(start).pieces.map(({ type, color, square }) => ({ type, color, square }));
  return { ...start.book.layout, board: start.book.board, pieces };
}

function openGame(given: Setup): Opening {
  const resolved = resolveSetup(given);
  const { state: start, activations } = prepare(resolved);
  const { state, events } = createWithEvents(resolved);
  const game = gameOf(state);
  if (game.view.outcome.kind !== "playing") {
    const message = "This game would be over before it starts.";
    throw new SetupError([{ code: "layout.game-over", path: "layout", message }]);
  }
  const { seed: _, ...setup } = resolved;
  const { rules, draft } = state.book;
  const own = rules.filter(
    (rule) => rule !== findRule(rule.id) && !sameJson(rule, findRule(rule.id)),
  );
  return {
    game,
    events: clipped(events, LIMITS.eventsPerMove).events,
    book: documentOf(state.book),
    setup: documentOf(setup),
    layout: layoutOf(resolved, start),
    pieceTypes: pieceTypesOf(state),
    settings: {
      variant: { id: resolved.variant.id, name: resolved.variant.name },
      rules: activations.map(({ rule }) => rules[rule].id),
      draft: draft && { ...draft, deck: draft.deck.map((index) => rules[index].id) },
      ownRules: own.map(({ id }) => id),
    },
    addedRules: resolved.rules.length,
  };
}

export const JOBS = {
  open(setup: Setup): Opening | { readonly problems: readonly Problem[] } {
    try {
      return openGame(setup);
    } catch (error) {
      if (error instanceof SetupError) return { problems: error.problems };
      throw error;
    }
  },

  /** Null unless the text names a listed move of that player. */
  play(job: AtGame & { player: Color; text: string; mostEvents: number }): Played | null {
    const { whole: before, listing, texts } = recall(job);
    const move = listing.moves[texts.indexOf(job.text)] ?? findMove(before, job.text);
    if (move?.player !== job.player) return null;
    const notation = move.type !== "choose" && {
      text: moveToSan(before, move),
      number: before.fullmoves,
    };
    const { state, events } = applyMove(before, move);
    const unseals = events.some(
      (event) => event.type === "choice-resolved" && Object.keys(event.answers).length > 1,
    );
    return {
      game: gameOf(state),
      step: {
        player: move.player,
        ...(notation && { notation }),
        ...clipped(events, job.mostEvents),
        move: moveToText(before, move),
      },
      reveals: unseals || !sameJson(before.extras.rng, state.extras.rng),
    };
  },

  whyNot(job: AtGame & { from: string; to: string }): WhyNot | null {
    return whyNot(recall(job).whole, job.from, job.to);
  },

  reach(job: AtGame & { square: string }): Reach[] {
    return reachOf(recall(job).whole, job.square);
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Timed<Name extends JobName> {
  readonly result: JobResult<Name>;
  readonly ms: number;
}

const USAGE_MS = 50;
let usage = { at: performance.now(), counts: process.cpuUsage() };

/** The worker threads' entry point too. */
export default function runJob<Name extends JobName>(job: {
  readonly name: Name;
  readonly input: JobInput<Name>;
}): Timed<Name> {
  const started = performance.now();
  // Asking the system is too dear for every job, and a start that is a little early will do.
  if (started - usage.at > USAGE_MS) usage = { at: started, counts: process.cpuUsage() };
  const run = JOBS[job.name] as (input: JobInput<Name>) => JobResult<Name>;
  const result = run(job.input);
  const ms = performance.now() - started;
  if (ms < USAGE_MS) return { result, ms };
  // On a busy machine the clock alone would blame a room for time that the process never had.
  return { result, ms: Math.min(ms, process.cpuUsage(usage.counts).user / 1000) };
}
