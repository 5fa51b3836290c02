import {
  type ChessEvent,
  type ChessState,
  type Color,
  Engine,
  findRule,
  hasSecrets,
  knownTo,
  openingKnownTo,
  type PieceType,
  type Problem,
  pieceTypesOf,
  type ResolvedSetup,
  resolveSetup,
  type Setup,
  SetupError,
  undealt,
  view,
  withoutSecrets,
} from "../../chess/index.js";
import { isUnknown } from "../../chess/knowledge/known-book.js";
import { programOf } from "../../chess/rules/compiler/program.js";
import { firstState, prepare } from "../../chess/setup/prepare.js";
import type { Activation } from "../../chess/setup/rulebook.js";
import { boundedCache } from "../../kit/cache.js";
import { oneLine } from "../../kit/one-line.js";
import { sameJson } from "../../kit/same-json.js";
import type { RoomLayout, RoomSettings, SecretRule } from "../../protocol/messages.js";
import { LIMITS } from "../limits/limits.js";
import { type Document, documentOf } from "./documents.js";
import { clipped } from "./events.js";
import { type Position, positionOf } from "./game.js";
import { type ByWitness, byWitness } from "./witnesses.js";

type RuleSettings = Pick<RoomSettings, "rules" | "ruleSettings" | "ownRules">;

/** As much of a room's terms as one witness may know. */
export interface KnownTerms {
  readonly settings: RuleSettings;
  readonly pieces: RoomLayout["pieces"];
  readonly openingEvents: readonly ChessEvent[];
}

export interface Opening {
  readonly position: Position;
  readonly events: readonly ChessEvent[];
  readonly book: Document;
  readonly setup: Document;
  readonly layout: RoomLayout;
  readonly pieceTypes: readonly PieceType[];
  readonly settings: RuleSettings & Pick<RoomSettings, "variant" | "draft" | "secrets">;
  readonly addedRules: number;
  /** Present exactly in a game with secrets. */
  readonly known?: ByWitness<KnownTerms>;
}

const values = boundedCache<object>(64);

/** Rooms hold much that is equal. One copy for all shortens the garbage collector's pauses. */
function shared<T extends object>(value: T): T {
  return values(JSON.stringify(value), () => value) as T;
}

function piecesIn(state: ChessState): RoomLayout["pieces"] {
  return view(state).pieces.map(({ type, color, square }) => ({ type, color, square }));
}

function layoutOf({ fen, layout, variant }: ResolvedSetup, start: ChessState): RoomLayout {
  const isFromFen = (fen ?? (layout ? undefined : variant.fen)) !== undefined;
  const given = layout ?? variant.layout;
  const pieces =
    given && !given.shuffle && !isFromFen ? given.pieces : piecesIn(withoutSecrets(start));
  return { ...start.book.layout, board: start.book.board, pieces };
}

function ruleSettingsOf(
  { rules, filters }: Pick<ChessState["book"], "rules" | "filters">,
  all: readonly Activation[],
): RuleSettings {
  const activations = all.filter(({ rule }) => !isUnknown(rules[rule]));
  const own = rules.filter(
    (rule) => rule !== findRule(rule.id) && !isUnknown(rule) && !sameJson(rule, findRule(rule.id)),
  );
  return {
    rules: activations.map(({ rule }) => rules[rule].id),
    ruleSettings: activations.map(({ chooser, plies, filter }) => ({
      chooser,
      plies: plies ?? undefined,
      filter: filter === undefined ? undefined : filters[filter],
    })),
    ownRules: own.map(({ id }) => id),
  };
}

function termsKnownTo(
  { state, events }: ReturnType<typeof firstState>,
  activations: readonly Activation[],
  viewer: Color | null,
): KnownTerms {
  const known = knownTo(state, viewer);
  return {
    settings: ruleSettingsOf({ ...state.book, rules: known.book.rules }, activations),
    pieces: piecesIn(known),
    openingEvents: clipped(openingKnownTo(state, events, viewer), LIMITS.eventsPerMove),
  };
}

function entriesOf({ variant, rules }: ResolvedSetup): ResolvedSetup["rules"] {
  return [...variant.rules, ...rules];
}

/** The host knows what each secret rule was dealt from, so everybody is told. */
function secretRulesOf(setup: ResolvedSetup): SecretRule[] {
  return entriesOf(setup)
    .filter(({ secret }) => secret)
    .map(({ chooser = "white", dealtFrom }) => ({
      chooser,
      oneOf:
        typeof dealtFrom === "object"
          ? dealtFrom
              .flatMap((source) => (typeof source === "string" ? (findRule(source) ?? []) : source))
              .map(({ id, name }) => ({ id, name: oneLine(name) }))
          : dealtFrom,
    }));
}

/** A rule that comes already dealt, from a host or from the last game, is dealt again by this seed. */
function dealt(given: Setup): ResolvedSetup {
  const resolved = resolveSetup(given);
  const isDealt = entriesOf(resolved).some(({ dealtFrom }) => dealtFrom);
  return isDealt ? resolveSetup(undealt(resolved)) : resolved;
}

function openingOf(given: Setup): Opening {
  const resolved = dealt(given);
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
  return {
    position,
    events: clipped(events, LIMITS.eventsPerMove),
    book: documentOf(state.book),
    setup: documentOf(setup),
    layout: shared(layoutOf(resolved, start)),
    pieceTypes: pieceTypesOf(state),
    settings: {
      variant: { id: resolved.variant.id, name: resolved.variant.name },
      ...ruleSettingsOf(state.book, activations),
      draft: draft && shared({ ...draft, deck: draft.deck.map((index) => rules[index].id) }),
      secrets: hasSecrets(state) ? { rules: secretRulesOf(resolved) } : undefined,
    },
    addedRules: resolved.rules.length,
    known: hasSecrets(state)
      ? byWitness((viewer) => termsKnownTo({ state, events }, activations, viewer))
      : undefined,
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
