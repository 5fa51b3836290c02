import {
  checksSlot,
  handSizeSlot,
  handSlot,
  makeCell,
  otherSide,
  type Position,
  type Side,
} from "../../chess/search/index.js";
import { type AttackMap, anyOf, BY_ROYAL, commonersOf, TWICE } from "./attack-map.js";
import {
  type PieceTable,
  type PieceTables,
  squaresBearingOn,
  wouldAttack,
} from "./piece-tables.js";
import type { Survey } from "./survey.js";
import type { Tally } from "./tally.js";
import * as Term from "./terms.js";

const NO_CHECK = -1;
const IN_CONTACT = 0;
const FROM_AFAR = 1;

/** What threatens a royal: the squares round it, and the checks that its enemy could give or drop. */
export class KingDanger {
  constructor(
    private readonly survey: Survey,
    private readonly map: AttackMap,
    private readonly tables: PieceTables,
    private readonly tally: Tally,
  ) {}

  /** `side` is the royal's. */
  score(pos: Position, side: Side, facesQueenly: boolean): void {
    const { tally } = this;
    const enemy = otherSide(side);
    const royal = this.survey.royal[side];
    const hasHand = pos.mem[handSizeSlot(enemy)] > 0;
    tally.endanger(side, Term.DANGER, 1);
    tally.endanger(side, Term.ROYAL_ADVANCED, Math.min(3, pos.geometry.rankFor(side, royal)));
    if (!facesQueenly) tally.endanger(side, Term.NO_QUEENLY_ATTACKER, 1);
    const { checkLimit } = pos.rules;
    const left = checkLimit === null ? 0 : checkLimit - pos.mem[checksSlot(enemy)];
    if (left === 1 || left === 2) tally.endanger(side, Term.LAST_CHECKS + left - 1, 1);
    this.scoreRing(pos, side, hasHand);
    const byMove = this.scoreChecks(pos, side);
    const byDrop = hasHand && this.scoreDrops(pos, side);
    if ((byMove || byDrop) && pos.turn === enemy) tally.endanger(side, Term.CHECK_ON_MOVE, 1);
  }

  private scoreRing({ mem, geometry }: Position, side: Side, hasHand: boolean): void {
    const { tally } = this;
    const hostile = anyOf(otherSide(side));
    const ring = geometry.neighbours[this.survey.royal[side]];
    for (let index = 0; index < ring.length; index++) {
      const attackers = this.map.attackers[ring[index]];
      const cell = mem[ring[index]];
      if (cell === 0) tally.endanger(side, Term.OPEN_RING_SQUARE, 1);
      if (!(cell & side) && !(attackers & hostile)) tally.endanger(side, Term.FLIGHT, 1);
      if (attackers & commonersOf(side)) tally.endanger(side, Term.RING_DEFENDER, 1);
      else {
        if (attackers & hostile) tally.endanger(side, Term.WEAK_RING_SQUARE, 1);
        if (hasHand && cell === 0) tally.endanger(side, Term.DROP_HOLE, 1);
      }
    }
  }

  /** Whether a piece that comes to the square cannot be taken. `support` has the bits of its helpers. */
  private isSafe(side: Side, square: number, support: number): boolean {
    const attackers = this.map.attackers[square];
    if (attackers & commonersOf(side)) return false;
    return !(attackers & (side << BY_ROYAL)) || (attackers & support) !== 0;
  }

  private scoreChecks(pos: Position, side: Side): boolean {
    const { map, tally } = this;
    const royal = this.survey.royal[side];
    let safeKinds = 0;
    let unsafe = 0;
    for (let index = 0; index < map.checkCount; index++) {
      const cell = pos.mem[map.checks[index] >> 8];
      const to = map.checks[index] & 0xff;
      if (cell & side) continue;
      const table = this.tables.of(pos, cell);
      if (!wouldAttack(pos, table, to, royal)) continue;
      if (!this.isSafe(side, to, table.side << TWICE)) unsafe++;
      else if (!(safeKinds & (1 << table.kind))) {
        safeKinds |= 1 << table.kind;
        tally.endanger(side, Term.SAFE_CHECK + table.kind, 1);
      }
    }
    tally.endanger(side, Term.UNSAFE_CHECK, Math.min(3, unsafe));
    return safeKinds !== 0;
  }

  private scoreDrops(pos: Position, side: Side): boolean {
    const enemy = otherSide(side);
    let hasCheck = false;
    for (let type = 0; type < pos.types.length; type++) {
      const held = pos.mem[handSlot(enemy, type)];
      if (held === 0) continue;
      const table = this.tables.of(pos, makeCell(type, enemy, 0));
      const isPawn = table.kind === Term.PAWN_LIKE ? 1 : 0;
      this.tally.endanger(side, Term.ATTACKER_IN_HAND + isPawn, Math.min(2, held));
      const check = this.bestDrop(pos, side, table);
      if (check === NO_CHECK) continue;
      this.tally.endanger(side, Term.DROP_CHECK + check, 1);
      hasCheck = true;
    }
    return hasCheck;
  }

  private bestDrop(pos: Position, side: Side, table: PieceTable): number {
    const royal = this.survey.royal[side];
    const squares = squaresBearingOn(table, royal);
    let best = NO_CHECK;
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index];
      if (pos.mem[square] !== 0 || !this.isSafe(side, square, anyOf(table.side))) continue;
      if (!wouldAttack(pos, table, square, royal)) continue;
      if (this.map.attackers[square] & (side << BY_ROYAL)) return IN_CONTACT;
      best = FROM_AFAR;
    }
    return best;
  }
}
