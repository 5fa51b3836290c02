import type { DeathCause, MoveCause } from "../types/events.js";
import type { Marker, Origin } from "../types/state.js";
import type { Route } from "./rays.js";

interface Details {
  moved: { from: number; cause: MoveCause; route?: Route | null; aimedAt?: number };
  dropped: unknown;
  placed: unknown;
  captured: { by: number; from: number };
  damaged: { by: number; from: number; damage: number; absorbed: number; hp: number | null };
  died: { cause: DeathCause };
  spared: unknown;
  promoted: { type: number };
  converted: { type: number };
  recolored: unknown;
  entered: { marker: Marker };
  "used-up": { marker: Marker };
  walled: { marker: Marker };
  pocketed: { count: number };
}

/**
 * What the board did to the piece `cell` (as it was before) on `square`. The interpreter turns these
 * into events and triggers; simulated moves record none. `origin` is the rule whose marker or
 * passive was the cause.
 */
export type BoardEvent = {
  [What in keyof Details]: Readonly<
    { what: What; cell: number; square: number; origin?: Origin } & Details[What]
  >;
}[keyof Details];
