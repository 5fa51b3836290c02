export interface LightsOutState {
  readonly size: number;
  /** Row by row from the top; true for a light that is on. */
  readonly lights: readonly boolean[];
  /** The fewest presses that solve the puzzle as it was dealt. */
  readonly par: number;
  readonly presses: number;
  readonly budget: number;
}

export interface LightsOutMove {
  readonly type: "press";
  readonly cell: number;
}

export type LightsOutEvent =
  | { readonly type: "cell-pressed"; readonly cell: number; readonly movesLeft: number }
  | { readonly type: "light-toggled"; readonly cell: number; readonly on: boolean }
  | { readonly type: "budget-raised"; readonly from: number; readonly to: number };
