import type { Color, PieceType } from "../../chess/index.js";
import type { Disclosure, Step } from "../../protocol/messages.js";
import { isSealed, unsealed } from "../../protocol/room-state.js";
import type { KnownSight, Shown, Sight } from "../referee/game.js";
import type { Told } from "../referee/told.js";
import { witnessOf } from "../referee/witnesses.js";
import { type Entry, hasSecrets, type Moved, phaseOf, type Room } from "../room/room.js";

// Picks between the truth and what the engine has said that a viewer may know. While a game hides
// something, nothing here falls back on the truth.

export interface Scene {
  readonly room: Room;
  readonly shown: Shown;
  readonly now: number;
  /** The JSON of the rules at some places in the rulebook, or of them all. */
  rulesAt(places?: readonly number[]): string;
}

export function isHiding(room: Room): boolean {
  return hasSecrets(room) && phaseOf(room) !== "over";
}

function knownSight({ room, shown }: Scene, color: Color | null): KnownSight | null {
  if (!isHiding(room)) return null;
  if (!shown.known)
    throw new Error(`Room ${room.code} has secrets that its position does not keep.`);
  return shown.known[witnessOf(color)];
}

export function sightOf(scene: Scene, color: Color | null): Sight {
  return knownSight(scene, color) ?? scene.shown;
}

/** The rules are JSON. */
export function rulesKnownTo(
  scene: Scene,
  color: Color | null,
): { rules: string; pieceTypes: readonly PieceType[] } {
  const known = knownSight(scene, color);
  return { rules: scene.rulesAt(known?.rules), pieceTypes: (known ?? scene.room.terms).pieceTypes };
}

export function termsKnownTo(
  room: Room,
  color: Color | null,
): Pick<Disclosure, "layout" | "settings" | "openingEvents"> {
  const { layout, settings, openingEvents, known } = room.terms;
  if (!known || !isHiding(room)) return { layout, settings, openingEvents };
  const own = known[witnessOf(color)];
  return {
    layout: { ...layout, pieces: own.pieces },
    settings: { ...settings, ...own.settings },
    openingEvents: own.openingEvents,
  };
}

/** Of a game that is hiding something. Null if the viewer noticed nothing. */
export function stepKnownTo({ told, step }: Moved, color: Color | null): Told | null {
  const own = told?.[witnessOf(color)] ?? null;
  return own && step.automatic ? { ...own, step: { ...own.step, automatic: true } } : own;
}

export function withoutSealedAnswer(step: Step): Step {
  return isSealed(step) ? { ...step, move: undefined } : step;
}

/** The steps that stand after all takebacks. A last one that is still sealed does not say its answer. */
export function historyKnownTo(room: Room, entries: readonly Entry[], color: Color | null): Step[] {
  const isKept = isHiding(room);
  const steps: Step[] = [];
  for (const entry of entries) {
    if (entry.type === "took-back") steps.length = entry.steps;
    if (entry.type !== "moved") continue;
    const step = isKept ? stepKnownTo(entry, color)?.step : entry.step;
    if (step) steps.push(step);
  }
  return steps.map((step, at) => {
    const next = steps.at(at + 1);
    if (!next) return withoutSealedAnswer(step);
    return isKept ? unsealed(withoutSealedAnswer(step), next) : step;
  });
}
