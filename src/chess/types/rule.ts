import type { JsonObject } from "../../kit/json.js";

export const RULE_VERSION = 1;

export type PrimitiveNode = { readonly kind: string; readonly params?: JsonObject };

export type CardSettings = {
  readonly weight?: number;
  /** The shortest and longest length. A card without it is over at once. */
  readonly plies?: readonly [number, number];
  /** A condition; the card is offered only while it holds. */
  readonly requires?: JsonObject;
};

export type Counter = {
  readonly name: string;
  readonly of?: "piece" | "color" | "game";
  readonly start?: number;
  /** Only the side that carries it knows its value, and nobody knows the game's. */
  readonly secret?: boolean;
};

export type Rule = {
  readonly $schema?: string;
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  /** An icon's name. */
  readonly picture?: string;
  /** With `alike`, a side that the rule leaves out is that of the piece or player that a block is about. */
  readonly sides?: "chooser" | "alike";
  readonly card?: CardSettings;
  readonly counters?: readonly Counter[];
  readonly primitives: readonly PrimitiveNode[];
};
