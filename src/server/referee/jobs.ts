import {
  applyMove,
  type ChessEvent,
  type ChessState,
  type Color,
  createWithEvents,
  findMove,
  findRule,
  moveToSan,
  moveToText,
  type PieceType,
  type Problem,
  pieceTypesOf,
  type Reach,
  type ResolvedSetup,
  reachOf,
  resolveSetup,
  type Setup,
  SetupError,
  view,
  type WhyNot,
  whyNot,
} from "../../chess/index.js";
import { programOf } from "../../chess/rules/compiler/program.js";
import { prepare } from "../../chess/setup/prepare.js";
import type { Writable } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import type { RoomLayout, RoomSettings, Step } from "../../protocol/messages.js";
import { LIMITS } from "../limits.js";
import { type Document, documentOf } from "./documents.js";
import { type AtGame, type Game, gameOf, listedMove, recall } from "./game.js";
import { sharedValue } from "./shared.js";

// All that the server asks of the engine. JSON goes in and out, so a job can run in any thread.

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

/** Keeps the first events and the last few, which say how the move ended. */
function clipped(events: readonly ChessEvent[], most: number): readonly ChessEvent[] {
  return events.length <= most ? events : [...events.slice(0, most - 4), ...events.slice(-4)];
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
  // Equal rulebooks have one program, so its own can stand for them all.
  const game = gameOf({ ...state, book: programOf(state.book).book });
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
    events: clipped(events, LIMITS.eventsPerMove),
    book: documentOf(state.book),
    setup: documentOf(setup),
    layout: sharedValue(layoutOf(resolved, start)),
    pieceTypes: pieceTypesOf(state),
    settings: {
      variant: { id: resolved.variant.id, name: resolved.variant.name },
      rules: activations.map(({ rule }) => rules[rule].id),
      draft: draft && sharedValue({ ...draft, deck: draft.deck.map((index) => rules[index].id) }),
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
    const before = recall(job);
    const move = listedMove(before, job.text) ?? findMove(before, job.text);
    if (move?.player !== job.player) return null;
    const notation =
      move.type === "choose"
        ? undefined
        : { text: moveToSan(before, move), number: before.fullmoves };
    const { state, events } = applyMove(before, move);
    const unseals = events.some(
      (event) => event.type === "choice-resolved" && Object.keys(event.answers).length > 1,
    );
    const step: Writable<Played["step"]> = {
      player: move.player,
      notation,
      events: clipped(events, job.mostEvents),
      move: moveToText(before, move),
    };
    if (step.events !== events) step.eventsOmitted = events.length - step.events.length;
    const reveals = unseals || !sameJson(before.extras.rng, state.extras.rng);
    return { game: gameOf(state), step, reveals };
  },

  whyNot(job: AtGame & { from: string; to: string }): WhyNot | null {
    return whyNot(recall(job), job.from, job.to);
  },

  reach(job: AtGame & { square: string }): Reach[] {
    return reachOf(recall(job), job.square);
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
