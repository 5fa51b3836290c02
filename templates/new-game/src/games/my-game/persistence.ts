import { isRecord, isWhole, parseList, parseRng } from "houserules/kit";
import type { Move, State } from "./types.js";

/** Raise this when `State` changes shape, and teach `migrateState` the old one. */
export const STATE_VERSION = 1;

export function parseState(json: unknown): State | null {
  if (!isRecord(json)) return null;
  const { target, total, taken } = json;
  const rng = parseRng(json.rng);
  const offer = parseList(json.offer, (number) => (isWhole(number, 1) ? number : null));
  if (rng === null || offer === null || offer.length === 0) return null;
  if (!isWhole(target, 1) || !isWhole(total) || !isWhole(taken)) return null;
  return { rng, target, total, offer, taken };
}

export function parseMove(json: unknown): Move | null {
  if (!isRecord(json) || json.type !== "take" || !isWhole(json.number, 1)) return null;
  return { type: "take", number: json.number };
}

export function migrateState(_json: unknown, _fromVersion: number): State | null {
  return null;
}
