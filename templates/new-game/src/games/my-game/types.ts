import type { Rng } from "houserules/kit";

/** Everything about a game in progress, as plain JSON. */
export interface State {
  readonly rng: Rng;
  readonly target: number;
  readonly total: number;
  /** The numbers to take one of, smallest first. */
  readonly offer: readonly number[];
  readonly taken: number;
}

export interface Move {
  readonly type: "take";
  readonly number: number;
}

export type Event =
  | { readonly type: "number-taken"; readonly from: number; readonly to: number }
  | { readonly type: "offer-drawn"; readonly offer: readonly number[] };
