import type { JsonObject } from "../../../kit/json.js";
import type { Draw, Rng } from "../../../kit/rng.js";
import type { Position } from "../../board/position.js";
import type { Audience, ByColor, Color } from "../../types/basics.js";
import type { ChessEvent, Limit, Roller } from "../../types/events.js";
import type { ChoiceKind, Ending } from "../../types/moves.js";
import type { Expiry, Option, Scalar, Value } from "../../types/state.js";
import type { Context } from "../language/context.js";
import type { EventShape } from "../language/event-facts.js";
import {
  type Inspection,
  nested,
  oneOf,
  optional,
  type Params,
  type Shape,
  type ValueType,
  value,
  withDefault,
} from "../language/fields.js";
import type { PassiveBuilder } from "./passive-builder.js";

export const CATEGORIES = [
  "state",
  "mechanic",
  "trigger",
  "imperative",
  "iteration",
  "restriction",
] as const;
export type Category = (typeof CATEGORIES)[number];

/** What a primitive that is being run can do. */
export interface Run {
  readonly pos: Position;
  readonly ctx: Context;
  readonly ruleId: string;
  /** It is a top-level passive with a length of its own, being granted as its rule begins. */
  readonly atTopLevel: boolean;
  /** Runs one of this primitive's blocks next. Blocks entered later run first. With an audience, it runs in secret. */
  enter(
    branch: string,
    bind?: string | null,
    bound?: Value,
    chooser?: Color,
    audience?: Audience,
  ): void;
  /** Runs `then` once for each item that is still there when its turn comes. */
  loop(bind: string | null, items: readonly Scalar[]): void;
  /** Does `effect` for each item in turn, counting each against the budget. */
  each<T>(items: readonly T[], effect: (item: T) => void): void;
  /** Counts work against the budget. */
  spend(primitives: number): void;
  /** Suspends the ply until the players with options have answered. */
  ask(kind: ChoiceKind, options: ByColor<readonly Option[]>, isPrivate?: boolean): void;
  /** Brings this primitive into force as a passive. */
  grant(target: number | Color | null, amount: Value, until: Expiry): void;
  /** Tells the players that the passive now holds, for one piece or for all that it is about. */
  announceGrant(pieceId: number | null, until: Expiry): void;
  /** What kind of thing carries an attribute or a counter of this rule. */
  ownerOf(attr: string): "piece" | "color" | "game";
  draw<T>(draw: (rng: Rng) => Draw<T>): T;
  nextSerial(): number;
  emit(event: ChessEvent): void;
  /** As `emit`, but to this audience, or to all, however secret the rule is. */
  announce(event: ChessEvent, audience?: Audience): void;
  dealCards(player: Color, count: number): void;
  /** Turns down the move that waits for this player's answer. */
  refuseProposal(by: Color): void;
  /** Tells the players that the rule has run into a limit. */
  halt(limit: Limit): void;
  /** Whose chance it is, for an event. */
  roller(): Roller;
  remember(name: string, value: Value): void;
  /** Ends the rule, once the triggers that are under way have run. */
  endRule(): void;
  cancelCapture(): void;
  end(ending: Ending): void;
}

export interface Answers {
  readonly choiceId: string;
  readonly picked: Partial<ByColor<Option>>;
}

/** A primitive, defined once: its parameters and its behaviour. */
export interface Primitive<S extends Shape = Shape> {
  readonly kind: string;
  readonly category: Category;
  readonly summary: string;
  readonly shape: S;
  /** What `self`, `attacker` and `defender` can mean in a trigger. */
  readonly about?: "piece" | "nothing";
  /** For a trigger: what its event knows of. */
  readonly event?: EventShape;
  /** A passive that is only ever asked whether the game is over, and so does not decide the moves. */
  readonly judgesEnding?: boolean;
  /** A passive that hides pieces, so that only their side may know which it has been given to. */
  readonly veils?: boolean;
  /** A passive that holds only at the top level, because the game is set up by it. */
  readonly topLevelOnly?: boolean;
  /** It cannot let a side win with material that could not otherwise mate. */
  readonly harmless?: boolean | ((raw: JsonObject, atTopLevel: boolean) => boolean);
  /** The parameter that is worked out once, when a trigger grants the passive. */
  readonly amount?: string;
  /** What it does to the attribute in `attr`, which decides how its grants merge. */
  readonly layer?: "set" | "add" | "multiply";
  /** The type of the binding that `bind` makes for `then`. */
  binds?(raw: JsonObject, inspect: Pick<Inspection, "typeOf">): ValueType;
  check?(raw: JsonObject, inspect: Inspection): void;
  /** A passive: adds its rules. */
  declare?(params: Params<S>, builder: PassiveBuilder, raw: JsonObject): void;
  /** Inside a trigger. A passive without it is granted to its target. */
  run?(params: Params<S>, run: Run, raw: JsonObject): void;
  resume?(params: Params<S>, run: Run, answers: Answers): void;
  /** A grant of it has expired. */
  lapse?(params: Params<S>, pos: Position, pieceId: number, amount: Value): void;
  /** A trigger: whether it fires for the event in `ctx`, beside its piece filter. */
  fires?(params: Params<S>, ctx: Context): boolean;
}

export function primitive<S extends Shape>(definition: Primitive<S>): Primitive {
  return definition as Primitive;
}

export const LIFETIME = withDefault(nested("lifetime", "How long it lasts."), { kind: "rule" });

export const SIDE_WORDS = [
  "both",
  "white",
  "black",
  "chooser",
  "opponent",
  "its-side",
  "its-enemy",
] as const;
export const SIDES = withDefault(oneOf(SIDE_WORDS, "The side that it holds for."), "both");

/** What every passive takes. */
export const PASSIVE = {
  filter: optional(nested("piece-filter", "The pieces that it holds for; all when left out.")),
  lifetime: LIFETIME,
};

/** What a passive about pieces takes. */
export const PIECE_PASSIVE = {
  target: optional(
    value("piece", "Inside a trigger: the piece to give it to. With no filter either, `self`."),
  ),
  ...PASSIVE,
};

/** Refuses each of some parameters that is given, where it would do nothing. */
export function refuseIdle(
  raw: JsonObject,
  inspect: Inspection,
  keys: readonly string[],
  why: string,
): void {
  for (const key of keys) {
    if (raw[key] !== undefined && raw[key] !== false)
      inspect.refuse("invalid-params", key, `"${key}" does nothing ${why}.`);
  }
}

export function isPassive({ category }: Primitive): boolean {
  return category === "state" || category === "mechanic" || category === "restriction";
}
