import type { Position } from "../board/position.js";
import type { Program } from "../rules/compiler/program.js";
import type { Expiry } from "../types/state.js";
import { type Influence, influenceOf } from "./influence.js";

export const NEVER = 1 << 29;

/** What follows from a position's rules and extras. Most moves change neither, and so keep it. */
export interface Outlook {
  readonly influence: Influence;
  /** The first ply at whose end something expires, or NEVER. */
  readonly nextExpiry: number;
  /** Something may refer to a piece by its id, so that two pieces of one kind are not alike. */
  readonly namesPieces: boolean;
}

function soonest(ply: number, { until }: { readonly until: Expiry | null }): number {
  return typeof until === "number" && until < ply ? until : ply;
}

function hasEntries(record: object): boolean {
  for (const _ in record) return true;
  return false;
}

export function outlookOf(program: Program, pos: Position): Outlook {
  const { rules, grants, markers, memory, spent, lastMoves, suspended } = pos.extras;
  return {
    influence: influenceOf(program, pos.rules),
    nextExpiry: markers.reduce(soonest, grants.reduce(soonest, rules.reduce(soonest, NEVER))),
    namesPieces:
      grants.length + lastMoves.length > 0 ||
      suspended !== null ||
      hasEntries(memory) ||
      hasEntries(spent),
  };
}
