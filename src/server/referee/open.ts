import {
  type ChessEvent,
  type ChessState,
  Engine,
  findRule,
  type PieceType,
  type Problem,
  pieceTypesOf,
  type ResolvedSetup,
  resolveSetup,
  type Setup,
  SetupError,
  view,
} from "../../chess/index.js";
import { programOf } from "../../chess/rules/compiler/program.js";
import { firstState, prepare } from "../../chess/setup/prepare.js";
import { boundedCache } from "../../kit/cache.js";
import { sameJson } from "../../kit/same-json.js";
import type { RoomLayout, RoomSettings } from "../../protocol/messages.js";
import { LIMITS } from "../limits/limits.js";
import { type Document, documentOf } from "./documents.js";
import { clipped } from "./events.js";
import { type Position, positionOf } from "./game.js";

export interface Opening {
  readonly position: Position;
  readonly events: readonly ChessEvent[];
  readonly book: Document;
  readonly setup: Document;
  readonly layout: RoomLayout;
  readonly pieceTypes: readonly PieceType[];
  readonly settings: Pick<
    RoomSettings,
    "variant" | "rules" | "ruleSettings" | "draft" | "ownRules"
  >;
  readonly addedRules: number;
}

const values = boundedCache<object>(64);

/** Rooms hold much that is equal. One copy for all shortens the garbage collector's pauses. */
function shared<T extends object>(value: T): T {
  return values(JSON.stringify(value), () => value) as T;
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

function openingOf(given: Setup): Opening {
  const resolved = resolveSetup(given);
  const prepared = prepare(resolved);
  const { state: start, activations } = prepared;
  const { state, events } = firstState(prepared);
  // Equal rulebooks have one program, so its own can stand for them all.
  const position = positionOf(new Engine({ ...state, book: programOf(state.book).book }));
  if (position.facts.outcome) {
    const message = "This game would be over before it starts.";
    throw new SetupError([{ code: "layout.game-over", path: "layout", message }]);
  }
  const { seed: _, ...setup } = resolved;
  const { rules, draft } = state.book;
  const own = rules.filter(
    (rule) => rule !== findRule(rule.id) && !sameJson(rule, findRule(rule.id)),
  );
  return {
    position,
    events: clipped(events, LIMITS.eventsPerMove),
    book: documentOf(state.book),
    setup: documentOf(setup),
    layout: shared(layoutOf(resolved, start)),
    pieceTypes: pieceTypesOf(state),
    settings: {
      variant: { id: resolved.variant.id, name: resolved.variant.name },
      rules: activations.map(({ rule }) => rules[rule].id),
      ruleSettings: activations.map(({ chooser, plies, filter }) => ({
        chooser,
        plies: plies ?? undefined,
        filter: filter === undefined ? undefined : state.book.filters[filter],
      })),
      draft: draft && shared({ ...draft, deck: draft.deck.map((index) => rules[index].id) }),
      ownRules: own.map(({ id }) => id),
    },
    addedRules: resolved.rules.length,
  };
}

export function open(setup: Setup): Opening | { readonly problems: readonly Problem[] } {
  try {
    return openingOf(setup);
  } catch (error) {
    if (error instanceof SetupError) return { problems: error.problems };
    throw error;
  }
}
