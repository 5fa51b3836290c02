import { audienceOfRule } from "../../board/audience.js";
import type { BoardEvent } from "../../board/board-events.js";
import type { Listener } from "../../board/compiled-rules.js";
import type { Position } from "../../board/position.js";
import type { Audience } from "../../types/basics.js";
import type { ChessEvent, Limit } from "../../types/events.js";
import type { Ending } from "../../types/moves.js";
import type { Choice, Frame, Marker, Origin, Scope, Step, Suspension } from "../../types/state.js";
import type { Tracer } from "../../types/trace.js";
import { type Program, scopeOf } from "../compiler/program.js";
import type { Node } from "../compiler/rule-tree.js";
import { burn, forChooser, forOwnSide } from "../language/context.js";
import { FORESEEN_PRIMITIVE_COST } from "../language/event-facts.js";
import { LIMITS } from "../language/limits.js";
import { eventOf, fallenOf, type TriggerEvent, triggerEventsOf } from "./reactions.js";

/** Roughly how many steps of fuel it is worth to change the board and tell of it. */
const BOARD_EVENT_COST = 50;
const NO_LISTENERS: readonly Listener[] = [];
const cancelling = new WeakMap<Node, boolean>();

/** Whether a primitive has a `cancel-capture` anywhere inside. */
function canCancel(node: Node): boolean {
  const cached = cancelling.get(node);
  if (cached !== undefined) return cached;
  const known =
    node.definition.kind === "cancel-capture" || Object.values(node.blocks).flat().some(canCancel);
  cancelling.set(node, known);
  return known;
}

export function haltEvent(
  program: Program,
  origin: Origin,
  limit: Limit,
): Extract<ChessEvent, { type: "rule-halted" }> {
  const code = limit === "cascade" ? "runtime.cascade-depth-exceeded" : "runtime.budget-exceeded";
  return { type: "rule-halted", rule: program.rule(origin).id, code, limit };
}

/**
 * What remains to run in a ply, all of it JSON: a stack of frames, a queue of triggers, and an
 * agenda of steps. It can stop at any choice, and the position then holds it until the answer.
 */
export class Interpreter {
  readonly program: Program;
  readonly pos: Position;
  frames: Frame[] = [];
  queue: Frame[] = [];
  agenda: Step[] = [];
  choice: Choice | null = null;
  choicesAsked = 0;
  turnOver = false;
  /** The trigger in which the budget ran out, if it has. */
  stoppedAt: Listener | null = null;
  /** Told of each primitive as it runs. */
  trace: Tracer | undefined;
  /** Null in search, where nobody reads them. */
  private readonly events: ChessEvent[] | null;
  private readonly log: BoardEvent[] = [];
  /** The log of the move that this one is a look ahead from, if any. */
  private readonly outerLog: BoardEvent[] | null;
  private budget = 0;
  private outOfBudget = false;
  private readonly reportedHalts: string[] = [];

  constructor(program: Program, pos: Position, events: ChessEvent[] | null) {
    this.program = program;
    this.pos = pos;
    this.events = events;
    this.outerLog = pos.log;
    pos.log = this.log;
    this.refuel();
  }

  get recordsEvents(): boolean {
    return this.events !== null;
  }

  refuel(): void {
    this.budget = LIMITS.primitivesPerMove;
    this.outOfBudget = false;
    this.pos.refuel();
  }

  restore({ frames, queue, agenda, choicesAsked, turnOver }: Suspension): void {
    this.frames = [...frames];
    this.queue = [...queue];
    this.agenda = [...agenda];
    this.choicesAsked = choicesAsked;
    this.turnOver = turnOver;
    this.pos.replace({ suspended: null });
  }

  /** Hands the position back, with whatever is left to run. */
  release(): void {
    const { pos, choice, frames, queue, agenda, choicesAsked, turnOver } = this;
    pos.log = this.outerLog;
    if (pos.extras.ended) return;
    if (choice)
      pos.replace({ suspended: { choice, frames, queue, agenda, choicesAsked, turnOver } });
  }

  /** The event is always newly made, and adding to it is much faster than copying it. */
  emit(event: ChessEvent, origin?: Origin, audience?: Audience): void {
    if (!this.events) return;
    const knownTo = audience ?? (origin && audienceOfRule(this.pos.extras, origin));
    if (origin) Object.assign(event, { rule: this.program.rule(origin).id });
    this.events.push(knownTo ? Object.assign(event, { knownTo }) : event);
  }

  /** For an activation or a choice, whose id must not count what is hidden. */
  nextPublicSerial(): number {
    const { secrets } = this.pos.extras;
    if (!secrets) return this.nextSerial();
    this.pos.replace({ secrets: { ...secrets, serial: secrets.serial + 1 } });
    return secrets.serial;
  }

  nextSerial(): number {
    const { serial } = this.pos.extras;
    this.pos.replace({ serial: serial + 1 });
    return serial;
  }

  end(ending: Ending): void {
    if (!this.pos.extras.ended) this.pos.replace({ ended: ending });
  }

  halt(origin: Origin, limit: Limit): void {
    const key = `${origin.instance} ${limit}`;
    if (this.reportedHalts.includes(key)) return;
    this.reportedHalts.push(key);
    this.emit(haltEvent(this.program, origin, limit), origin);
  }

  /** Pays for running primitives. When the budget is gone, no trigger runs for the rest of the move. */
  spend(primitives: number, origin: Origin): boolean {
    this.budget -= primitives;
    // Each look-ahead has a budget of its own, so only the list's fuel bounds them all together.
    if (this.pos.lookAheads > 0 && !burn(this.pos, FORESEEN_PRIMITIVE_COST * primitives))
      this.pos.starved ??= origin;
    if (!this.outOfBudget && (this.budget < 0 || this.pos.fuel <= 0)) {
      this.halt(origin, this.budget < 0 ? "primitives" : "steps");
      this.outOfBudget = true;
      this.stoppedAt ??= {
        origin,
        node: this.frames[0]?.scope.origin === origin ? this.frames[0].node : "0",
      };
      this.pos.refuel();
    }
    if (this.outOfBudget) {
      this.frames = [];
      this.queue = [];
    }
    return !this.outOfBudget;
  }

  /** Turns what the board has just done into events and triggers. `cause` is the rule that did it. */
  flushEvents(depth: number, cause?: Origin): void {
    if (this.log.length > 0) this.react(this.log.splice(0), depth, cause);
  }

  private react(boardEvents: readonly BoardEvent[], depth: number, cause?: Origin): void {
    const { pos } = this;
    burn(pos, BOARD_EVENT_COST * boardEvents.length);
    for (const boardEvent of this.events ? boardEvents : []) {
      const event = eventOf(pos, boardEvent);
      if (event) this.emit(event, boardEvent.origin ?? cause);
    }
    if (this.program.book.rules.length === 0) return;
    const deaths = boardEvents.filter(({ what }) => what === "captured" || what === "died");
    if (deaths.length > 0) {
      burn(pos, pos.extras.fallen.length >> 3);
      pos.replace({
        fallen: [...pos.extras.fallen, ...deaths.map((death) => fallenOf(pos, death))],
      });
    }
    const listensAt = (marker: Marker): boolean =>
      this.listenersFor({ trigger: "on-piece-entered-marker", event: {}, marker }).length > 0;
    for (const triggerEvent of triggerEventsOf(pos, boardEvents, listensAt))
      this.raise(triggerEvent, depth + 1);
  }

  /**
   * Queues the triggers that fire on a trigger event. With `beforeCapture`, only those that can cancel
   * it; without, only those that cannot.
   */
  raise(
    triggerEvent: TriggerEvent,
    depth = 1,
    only?: { instance?: number; beforeCapture?: true },
  ): void {
    if (this.outOfBudget) return;
    for (const { origin, node: path } of this.listenersFor(triggerEvent)) {
      if (only?.instance !== undefined && only.instance !== origin.instance) continue;
      // A longer queue could never be run within the budget.
      const owed = this.queue.length < LIMITS.primitivesPerMove ? 0 : this.queue.length + 1;
      burn(this.pos);
      if (!this.spend(owed, origin)) return;
      const node = this.program.node(origin, path);
      const scope = scopeOf(origin, triggerEvent.event);
      if (
        canCancel(node) !== (only?.beforeCapture === true) ||
        !this.fires(node, scope, triggerEvent)
      )
        continue;
      if (depth > LIMITS.cascade) this.halt(origin, "cascade");
      else this.queue.push({ node: path, branch: "primitives", next: 0, scope, depth });
    }
  }

  private listenersFor({ trigger, marker }: TriggerEvent): readonly Listener[] {
    if (!marker) return this.pos.rules.listeners.get(trigger) ?? NO_LISTENERS;
    const { origin } = marker;
    const own = this.program
      .compiled(origin)
      .top.filter(({ definition }) => definition.kind === trigger);
    return own.map(({ path }) => ({ origin, node: path }));
  }

  private fires(node: Node, scope: Scope, { cells, square = 0 }: TriggerEvent): boolean {
    const ctx = this.program.context(this.pos, scope);
    const matches = (cell: number): boolean =>
      (ctx.confine?.matches(forChooser(ctx), cell, square) ?? true) &&
      (node.filter?.matches(forOwnSide(ctx), cell, square) ?? true);
    return (cells?.some(matches) ?? true) && (node.definition.fires?.(node.params, ctx) ?? true);
  }
}
