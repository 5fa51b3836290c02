import type { Rng } from "../../../kit/index.js";

export interface PigState {
  readonly rng: Rng;
  /** Both are null in the endless run. */
  readonly target: number | null;
  readonly turnsLeft: number | null;
  /** This many busts in a row lose the game. */
  readonly bustLimit: number;
  readonly busts: number;
  readonly banked: number;
  /** This turn's points, which a bust takes away. */
  readonly pot: number;
  /** The face that the die shows; null before the first roll. */
  readonly die: number | null;
}

export interface PigMove {
  readonly type: "roll" | "hold";
}

export type PigEvent =
  | { readonly type: "die-rolled"; readonly face: number; readonly pot: number }
  | { readonly type: "pot-lost"; readonly points: number; readonly busts: number }
  | { readonly type: "pot-banked"; readonly from: number; readonly to: number }
  | { readonly type: "run-continued"; readonly turnsLeft: number | null };
