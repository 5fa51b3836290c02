import { pieceNumber, setSpent, spentOf } from "./attributes.js";
import { otherSide, type Side, sideOf, typeOf } from "./cell.js";
import type { CaptureResult } from "./compiled-rules.js";
import { moveTablesOf } from "./move-tables.js";
import { addToHand, destroy, destroyAny, remove, unpromotedType } from "./pieces.js";
import { HALFMOVES, type Position } from "./position.js";

/** Deals a blow through the target's shields. Returns whether it is lethal. */
function wound(pos: Position, square: number, from: number, blow: number): boolean {
  const cell = pos.mem[square];
  let damage = blow;
  for (const shield of moveTablesOf(pos, cell, square).traits.shields) {
    const taken = Math.max(0, Math.min(damage, pieceNumber(pos, shield, cell, square) ?? 0));
    setSpent(pos, cell, shield, spentOf(pos, cell, shield) + taken);
    damage -= taken;
  }
  const had = pieceNumber(pos, "Hp", cell, square);
  const hp = Math.max(0, Math.max(1, had ?? 1) - damage);
  if (hp > 0) setSpent(pos, cell, "Hp", spentOf(pos, cell, "Hp") + damage);
  const by = pos.mem[from];
  const shown = had === null && hp === 0 ? null : hp;
  const absorbed = blow - damage;
  pos.log?.push({ what: "damaged", cell, square, by, from, damage, absorbed, hp: shown });
  return hp === 0;
}

export interface Exchange {
  readonly defenderDies: boolean;
  readonly attackerDies: boolean;
}

const CLEAN_KILL: Exchange = { defenderDies: true, attackerDies: false };

/** Deals a capture's damage, and any that is reflected. Royals take none. */
export function exchangeBlows(pos: Position, from: number, victim: number): Exchange {
  const attacker = pos.mem[from];
  const defender = pos.mem[victim];
  if (pos.isRoyal(defender) || (!pos.rules.hasDamage && pos.log === null)) return CLEAN_KILL;
  pos.count(HALFMOVES, 0);
  const blow = Math.max(0, 1 + (pieceNumber(pos, "AttackBonus", attacker, from) ?? 0));
  const { reflectPercent } = moveTablesOf(pos, defender, victim).traits;
  const defenderDies = wound(pos, victim, from, blow);
  const reflected = pos.isRoyal(attacker) ? 0 : Math.round((blow * reflectPercent) / 100);
  return { defenderDies, attackerDies: reflected > 0 && wound(pos, from, victim, reflected) };
}

function pocket(pos: Position, side: Side, cell: number, result: CaptureResult): void {
  const type = result.keepsPromotion ? typeOf(cell) : unpromotedType(pos, cell);
  addToHand(pos, side, type, 1, result.origin);
}

export function takeDefender(
  pos: Position,
  from: number,
  victim: number,
  result: CaptureResult | null,
): void {
  const cell = pos.mem[victim];
  const by = pos.mem[from];
  pos.log?.push({ what: "captured", cell, square: victim, by, from });
  pos.count(HALFMOVES, 0);
  remove(pos, victim);
  if (result?.toHand && !pos.isRoyal(cell)) pocket(pos, sideOf(by), cell, result);
}

/** What a capture on `square` destroys beside the defender. An effect's capture spares royals. */
export function blast(
  pos: Position,
  square: number,
  attacker: number,
  attackerAt: number,
  result: CaptureResult,
  byEffect: boolean,
): void {
  const { mem } = pos;
  const hit = pos.geometry
    .around(square, result.blastRadius, pos.rules.edges === "wrap")
    .filter(
      (near) =>
        near !== attackerAt && mem[near] && result.blastHits(pos, mem[near], near, attacker),
    );
  if (result.attacker === "dies" && mem[attackerAt] !== 0) hit.unshift(attackerAt);
  for (const near of hit) {
    const cell = mem[near];
    if ((byEffect ? destroy : destroyAny)(pos, near, "blast", result.origin) && result.blastToHand)
      pocket(pos, otherSide(sideOf(cell)), cell, result);
  }
}
