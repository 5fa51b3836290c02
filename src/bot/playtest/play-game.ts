import {
  applyMove,
  type ChessEvent,
  type ChessState,
  type Color,
  createWithEvents,
  type Ending,
  hasSecrets,
  listMoves,
  type Move,
  moveToText,
  outcome,
  type Rule,
  rulesOf,
  type SquareName,
  type TraceStep,
  view,
} from "../../chess/index.js";
import { everyPrimitive } from "../../chess/rules/authoring.js";
import { type BotOptions, chooseMove } from "../choose-move.js";
import { type PlaytestPlan, setupOfGame } from "./plan.js";

/** What one rule did in one game. */
export interface RuleActivity {
  readonly id: string;
  fired: number;
  effects: number;
  /** It decided how the game ended. */
  ended: boolean;
  cutOff: number;
  /** The paths of the blocks that ran. */
  readonly blocks: string[];
}

export interface PlaytestGame {
  readonly index: number;
  /** As `findMove` reads them. */
  readonly moves: readonly string[];
  readonly plies: number;
  /** Null for a game stopped at `maxPlies`. */
  readonly ending: Ending | null;
  /** Of every rule that came into force. */
  readonly rules: readonly RuleActivity[];
  readonly captures: readonly SquareName[];
  readonly destroyed: readonly SquareName[];
  readonly offers: readonly string[];
  readonly picks: readonly { readonly card: string; readonly player: Color }[];
}

/** Erratic enough to vary the opening, yet it sees a capture coming. */
const OPENING_DIFFICULTY = 25;
/** A trigger fires each time that its first block runs. */
const FIRST_OF_TRIGGER = /\.primitives\.0$/;

/** Endings that name no rule, though only a rule with this primitive can bring them about. */
const PRIMITIVE_BEHIND: Partial<Record<Ending["reasonKey"], string>> = {
  "chess.win.check-limit": "set-check-limit",
  "chess.win.stalemate": "set-stalemate",
  "chess.win.royal-captured": "set-royalty",
};

class Observer {
  readonly rules = new Map<string, RuleActivity>();
  readonly captures: SquareName[] = [];
  readonly destroyed: SquareName[] = [];
  readonly offers: string[] = [];

  private of(id: string): RuleActivity {
    const activity = this.rules.get(id) ?? {
      id,
      fired: 0,
      effects: 0,
      ended: false,
      cutOff: 0,
      blocks: [],
    };
    this.rules.set(id, activity);
    return activity;
  }

  readonly trace = ({ rule, node }: TraceStep): void => {
    const activity = this.of(rule);
    if (FIRST_OF_TRIGGER.test(node)) activity.fired++;
    if (!activity.blocks.includes(node)) activity.blocks.push(node);
  };

  note(events: readonly ChessEvent[]): void {
    for (const event of events) {
      if (event.type === "piece-captured") this.captures.push(event.square);
      if (event.type === "piece-destroyed") this.destroyed.push(event.square);
      if (event.type === "cards-offered") this.offers.push(...event.cards.map(({ id }) => id));
      if (event.type === "card-drawn" && event.card) this.offers.push(event.card.id);
      if (event.rule === undefined) continue;
      const activity = this.of(event.rule);
      if (event.type === "rule-halted") activity.cutOff++;
      else if (event.type !== "rule-activated" && event.type !== "rule-expired") activity.effects++;
    }
  }

  noteEnding(ending: Ending, rules: readonly Rule[]): void {
    const kind = PRIMITIVE_BEHIND[ending.reasonKey];
    const isBehind = ({ id, primitives }: Rule): boolean =>
      this.rules.has(id) && everyPrimitive(primitives).some((node) => node.kind === kind);
    const id = ending.rule ?? rules.findLast(isBehind)?.id;
    if (id === undefined) return;
    const activity = this.of(id);
    activity.ended = true;
    activity.effects++;
  }
}

type History = NonNullable<BotOptions["history"]>;

function decide(
  plan: PlaytestPlan,
  index: number,
  state: ChessState,
  history: History,
  isOpening: boolean,
): Move {
  const [{ player, type }] = listMoves(state);
  const isLoose = isOpening && type !== "choose";
  return chooseMove(state, {
    player,
    history,
    difficulty: isLoose ? Math.min(plan.difficulty, OPENING_DIFFICULTY) : plan.difficulty,
    // With one seed for both, the sides would always throw the same hand.
    seed: `${plan.seed}/${index}/${player}`,
    nodes: plan.nodes ?? undefined,
    ms: plan.ms ?? undefined,
  });
}

function cardsPlayed(before: ChessState, move: Move): PlaytestGame["picks"] {
  if (move.type !== "action" || !before.book.draft?.hold) return [];
  const held = view(before, move.player).heldCards?.cards[move.player] ?? [];
  return held
    .filter(({ actionId }) => actionId === move.actionId)
    .map(({ id }) => ({ card: id, player: move.player }));
}

/** One game of bot against bot. Without `ms`, it depends on nothing but the plan and the index. */
export function playGame(plan: PlaytestPlan, index: number): PlaytestGame {
  const observer = new Observer();
  const watching = { trace: observer.trace };
  const moves: string[] = [];
  const picks: { card: string; player: Color }[] = [];
  let { state, events } = createWithEvents(setupOfGame(plan, index), watching);
  let plies = 0;
  const history: History[number][] = [];
  observer.note(events);
  // A choice that is open at the limit is still answered, so every card offered could be picked.
  while (outcome(state).kind === "playing" && (plies < plan.maxPlies || state.extras.suspended)) {
    const move = decide(plan, index, state, history, plies < plan.openingPlies);
    if (move.type === "choose" && state.extras.suspended?.choice.kind === "card")
      picks.push({ card: move.value, player: move.player });
    moves.push(moveToText(state, move));
    const before = state;
    ({ state, events } = applyMove(before, move, watching));
    plies += state.ply - before.ply;
    if (hasSecrets(state)) history.push({ before, move, events, after: state });
    picks.push(...cardsPlayed(before, move));
    observer.note(events);
  }
  const result = outcome(state);
  const { rules, captures, destroyed, offers } = observer;
  const ending = result.kind === "playing" ? null : result;
  if (ending) observer.noteEnding(ending, rulesOf(state));
  return {
    index,
    moves,
    plies,
    ending,
    rules: [...rules.values()],
    captures,
    destroyed,
    offers,
    picks,
  };
}

export type Result = Color | "drawn";

export function resultOf({ ending }: Pick<PlaytestGame, "ending">): Result {
  return ending?.kind === "won" ? ending.winner : "drawn";
}
