import type { Draw, Rng } from "../../../kit/rng.js";
import {
  audienceOf,
  audienceOfRule,
  KNOWN_TO,
  ownAudience,
  withAudience,
} from "../../board/audience.js";
import { colorOf } from "../../board/cell.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { pieceRef } from "../../board/piece-record.js";
import { PLY, type Position } from "../../board/position.js";
import { keyText, refuse } from "../../board/refused.js";
import { type Audience, type ByColor, COLORS, type Color } from "../../types/basics.js";
import type { ChessEvent, Limit, Roller } from "../../types/events.js";
import type { ChoiceKind, Ending } from "../../types/moves.js";
import type { Expiry, Frame, Option, Scalar, Scope, Value } from "../../types/state.js";
import { recompile } from "../compiler/compile-rules.js";
import type { Node } from "../compiler/rule-tree.js";
import { ownerOf } from "../language/attributes.js";
import { bound, burn, type Context, type Expression } from "../language/context.js";
import { LIMITS } from "../language/limits.js";
import { actingSide, scopeFor } from "../language/sides.js";
import { firstOf, isPresent, toCell, toSquare } from "../language/values.js";
import { sayGrant } from "../narration/grants.js";
import { granteesOf } from "../primitives/attribute-layers.js";
import type { Run } from "../primitives/definition.js";
import { drawFor } from "./chance.js";
import { dealCards } from "./draft.js";
import { scopeForGrant, withGrant } from "./grants.js";
import type { Interpreter } from "./interpreter.js";

export function pliesLeft(pos: Position, until: Expiry, instance: number): number | null {
  const last =
    until === "rule"
      ? pos.extras.rules.find(({ origin }) => origin.instance === instance)?.until
      : until;
  return typeof last === "number" ? last - pos.mem[PLY] : null;
}

/** One primitive while it runs. */
export class PrimitiveRun implements Run {
  readonly pos: Position;
  readonly ctx: Context;
  private readonly interpreter: Interpreter;
  private readonly node: Node;
  private readonly depth: number;

  constructor(interpreter: Interpreter, node: Node, scope: Scope, depth: number) {
    this.interpreter = interpreter;
    this.pos = interpreter.pos;
    this.node = node;
    this.depth = depth;
    this.ctx = interpreter.program.context(interpreter.pos, scope);
  }

  get ruleId(): string {
    return this.interpreter.program.rule(this.ctx.scope.origin).id;
  }

  get atTopLevel(): boolean {
    return !this.node.path.includes(".");
  }

  execute(): void {
    const { definition, params, raw, path } = this.node;
    this.interpreter.trace?.({ rule: this.ruleId, node: path });
    if (definition.run) definition.run(params, this, raw);
    else this.grantToTargets();
    this.flushEvents();
    // Fuel that ran out during this primitive is this rule's doing.
    this.spend(0);
  }

  enter(
    branch: string,
    bind?: string | null,
    value: Value = null,
    chooser?: Color,
    audience?: Audience,
  ): void {
    if (this.node.blocks[branch].length === 0) return;
    const open = bound(chooser ? scopeFor(this.ctx, chooser) : this.ctx.scope, bind, value);
    const scope = audience ? withAudience(open, audience) : open;
    this.interpreter.frames.push({
      node: this.node.path,
      branch,
      next: 0,
      scope,
      depth: this.depth,
    });
  }

  loop(bind: string | null, items: readonly Scalar[]): void {
    const { length } = this.node.blocks.then;
    if (length === 0) return;
    // It starts as if a round had just ended, so the first item is bound as all the others are.
    const { path } = this.node;
    this.interpreter.frames.push({
      node: path,
      branch: "then",
      next: length,
      scope: this.ctx.scope,
      depth: this.depth,
      loop: { bind, rest: items },
    });
  }

  each<T>(items: readonly T[], effect: (item: T) => void): void {
    for (let index = 0; index < items.length; index++) {
      if (index > 0 && !this.interpreter.spend(1, this.ctx.scope.origin)) return;
      effect(items[index]);
    }
  }

  spend(primitives: number): void {
    this.interpreter.spend(primitives, this.ctx.scope.origin);
  }

  ask(kind: ChoiceKind, options: ByColor<readonly Option[]>, isPrivate = false): void {
    const { interpreter, ctx, depth } = this;
    if (++interpreter.choicesAsked > LIMITS.choicesPerPly) {
      interpreter.halt(ctx.scope.origin, "choices");
      interpreter.frames = [];
      return;
    }
    const id = `c${interpreter.nextPublicSerial()}`;
    interpreter.choice = {
      id,
      kind,
      options,
      sealed: {},
      asker: { node: this.node.path, scope: ctx.scope, depth },
      ...(isPrivate && { isPrivate }),
    };
    this.emit({
      type: "choice-requested",
      choiceId: id,
      kind,
      players: COLORS.filter((color) => options[color].length > 0),
    });
  }

  grant(target: number | Color | null, value: Value, until: Expiry): void {
    const { interpreter, pos, node, ctx } = this;
    const keeper = this.keeperOf(node.raw.attr, target);
    const open = scopeForGrant(node, ctx);
    const scope = keeper && !ownAudience(open) ? withAudience(open, keeper) : open;
    const grant = { node: node.path, scope, target, value, until: this.endOf(until) };
    const grants = withGrant(interpreter.program, pos.extras.grants, grant);
    if (grants.length > LIMITS.grants) interpreter.halt(scope.origin, "grants");
    else recompile(interpreter.program, pos, { grants });
    // The rules are rebuilt from everything in force, so a crowded game makes each grant dear.
    const sizes = pos.extras.rules.map(
      ({ origin }) => interpreter.program.compiled(origin).top.length,
    );
    burn(pos, 50 + 4 * grants.length + 16 * sizes.reduce((sum, size) => sum + size, 0));
    this.spend(0);
  }

  announceGrant(pieceId: number | null, until: Expiry): void {
    if (!this.interpreter.recordsEvents) return;
    const { pos, node } = this;
    const square = pieceId === null ? NO_SQUARE : pos.squareOf(pieceId);
    const { kind } = node.definition;
    const { origin, chooser } = this.ctx.scope;
    const rule = this.interpreter.program.rule(origin);
    const text = sayGrant(rule, node.path, chooser, pieceId !== null);
    const about = square !== NO_SQUARE && {
      piece: pieceRef(pos.types, pos.mem[square]),
      square: pos.geometry.names[square],
    };
    this.emit({
      type: "effect-granted",
      kind,
      text,
      plies: pliesLeft(pos, this.endOf(until), this.ctx.scope.origin.instance),
      ...about,
    });
  }

  ownerOf(attr: string): "piece" | "color" | "game" {
    return ownerOf(this.interpreter.program.rule(this.ctx.scope.origin), attr);
  }

  draw<T>(draw: (rng: Rng) => Draw<T>): T {
    return drawFor(this.pos, audienceOf(this.pos.extras, this.ctx.scope), draw);
  }

  nextSerial(): number {
    return this.interpreter.nextSerial();
  }

  emit(event: ChessEvent): void {
    this.flushEvents();
    const { scope } = this.ctx;
    const about = "piece" in event ? event.piece?.id : undefined;
    const keeper =
      event.type === "attribute-changed"
        ? this.keeperOf(event.attr, about ?? event.player ?? null)
        : event.type === "effect-granted"
          ? this.keeperOf(this.node.raw.attr, about ?? null)
          : undefined;
    this.interpreter.emit(event, scope.origin, audienceOf(this.pos.extras, scope) ?? keeper);
  }

  announce(event: ChessEvent, audience?: Audience): void {
    this.flushEvents();
    const { origin } = this.ctx.scope;
    const isOpen = audienceOfRule(this.pos.extras, origin) === undefined;
    this.interpreter.emit(event, isOpen ? origin : undefined, audience);
  }

  dealCards(player: Color, count: number): void {
    dealCards(this.interpreter, player, count);
  }

  refuseProposal(by: Color): void {
    const [step] = this.interpreter.agenda;
    if (step?.step !== "propose") return;
    this.interpreter.agenda.shift();
    refuse(this.pos, step.move);
    this.emit({
      type: "move-refused",
      player: colorOf(this.pos.turn),
      move: keyText(step.move),
      by,
    });
  }

  halt(limit: Limit): void {
    this.interpreter.halt(this.ctx.scope.origin, limit);
  }

  roller(): Roller {
    const { pos, ctx } = this;
    const player = actingSide(ctx) ?? ctx.scope.chooser;
    const self = firstOf(ctx.scope.event.self ?? null);
    const cell = toCell(pos, self);
    if (cell === 0) return { player };
    return {
      player,
      piece: pieceRef(pos.types, cell),
      square: pos.geometry.names[toSquare(pos, self)],
    };
  }

  remember(name: string, value: Value): void {
    const { memory } = this.pos.extras;
    const { instance } = this.ctx.scope.origin;
    const { [KNOWN_TO + name]: _, ...others } = memory[instance] ?? {};
    const audience = ownAudience(this.ctx.scope);
    const kept = { ...others, [name]: value, ...(audience && { [KNOWN_TO + name]: audience }) };
    this.pos.replace({ memory: { ...memory, [instance]: kept } });
  }

  endRule(): void {
    const { agenda } = this.interpreter;
    // Just before the ply's expiries or, if they have begun, just after.
    const before = agenda.findIndex(({ step }) => step === "expire-markers");
    const after = agenda.findIndex(({ step }) => step === "sweep") + 1;
    const at = before >= 0 && before < after ? before : after;
    agenda.splice(at, 0, { step: "end-rule", instance: this.ctx.scope.origin.instance });
  }

  cancelCapture(): void {
    const { interpreter, pos } = this;
    const [step] = interpreter.agenda;
    if (step?.step !== "strike") return;
    interpreter.agenda.shift();
    const [from, square] = [pos.squareOf(step.attacker), pos.squareOf(step.defender)];
    if (from === NO_SQUARE || square === NO_SQUARE) return;
    const [by, piece] = [from, square].map((at) => pieceRef(pos.types, pos.mem[at]));
    this.emit({
      type: "capture-cancelled",
      piece,
      square: pos.geometry.names[square],
      by,
      from: pos.geometry.names[from],
    });
  }

  end(ending: Ending): void {
    this.interpreter.end(ending);
  }

  /** Who alone may know of a secret counter's value, or of a veil over a piece. */
  private keeperOf(attr: unknown, holder: number | Color | null): Audience | undefined {
    const { pos, ctx, node } = this;
    if (!pos.extras.secrets) return undefined;
    const isSecret = ctx.rule.counters?.some(({ name, secret }) => secret && name === attr);
    if (!isSecret && !(node.definition.veils && holder !== null)) return undefined;
    if (typeof holder !== "number") return holder ?? "nobody";
    const square = pos.squareOf(holder);
    return square === NO_SQUARE ? "nobody" : colorOf(pos.mem[square]);
  }

  /** A top-level passive may end before its rule, but never after it. */
  private endOf(until: Expiry): Expiry {
    const now = this.pos.mem[PLY];
    if (until === "one-shot") return now + 1;
    if (!this.atTopLevel || typeof until !== "number") return until;
    const left = pliesLeft(this.pos, "rule", this.ctx.scope.origin.instance);
    return left === null ? until : Math.min(until, now + left);
  }

  private flushEvents(): void {
    this.interpreter.flushEvents(this.depth, this.ctx.scope.origin);
  }

  private grantToTargets(): void {
    const { definition, params } = this.node;
    const { lifetime, target, filter } = params as {
      lifetime: (ctx: Context) => Expiry;
      target?: Expression | null;
      filter?: unknown;
    };
    const until = lifetime(this.ctx);
    const amount = definition.amount
      ? firstOf((params[definition.amount] as Expression)(this.ctx))
      : null;
    if (definition.amount && amount === null) return;
    this.each(granteesOf(this, { target, filter }) ?? [null], (id) => {
      this.grant(id, amount, until);
      this.announceGrant(id, until);
    });
  }
}

/** Spelled out, because spreading is several times slower. */
function moved(frame: Frame, next: number, scope: Scope, loop: Frame["loop"]): Frame {
  const { node, branch, depth } = frame;
  return loop ? { node, branch, next, scope, depth, loop } : { node, branch, next, scope, depth };
}

/** Runs the next primitive of the top frame, or moves its loop on, or pops it. */
export function advanceFrame(interpreter: Interpreter, frame: Frame): void {
  const { frames, program, pos } = interpreter;
  const block = program.node(frame.scope.origin, frame.node).blocks[frame.branch];
  const top = frames.length - 1;
  // Only a trigger's frame has the branch `primitives`, and it never loops.
  if (interpreter.trace && frame.next === 0 && frame.branch === "primitives")
    interpreter.trace({ rule: program.rule(frame.scope.origin).id, node: frame.node });
  if (frame.next < block.length) {
    frames[top] = moved(frame, frame.next + 1, frame.scope, frame.loop);
    if (interpreter.spend(1, frame.scope.origin))
      new PrimitiveRun(interpreter, block[frame.next], frame.scope, frame.depth).execute();
    return;
  }
  const index = frame.loop?.rest.findIndex((item) => isPresent(pos, item)) ?? -1;
  if (!frame.loop || index < 0) {
    frames.pop();
    return;
  }
  const { bind, rest } = frame.loop;
  const scope = bound(frame.scope, bind, rest[index]);
  frames[top] = moved(frame, 0, scope, { bind, rest: rest.slice(index + 1) });
}
