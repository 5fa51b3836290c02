import { CASTLING_BITS, idOf, KIND_BITS, MOVED, PROMOTED } from "../board/cell.js";
import { MAX_SQUARES } from "../board/geometry.js";
import {
  COUNT_PLIES,
  EN_PASSANT_VICTIM,
  FULLMOVES,
  HALFMOVES,
  LAST_PASS_PLY,
  NEXT_PIECE_ID,
  PASSES,
  PLY,
  type Position,
  TURNS,
} from "../board/position.js";
import type { Program } from "../rules/compiler/program.js";
import type { Extras } from "../types/state.js";
import { extrasKey, extrasKeyChange, mix } from "./extras-key.js";
import { NEVER, type Outlook } from "./outlook.js";

/** The slots that only count, or that follow from others. Every other slot is part of the key. */
const UNKEYED = [
  HALFMOVES,
  FULLMOVES,
  PLY,
  TURNS,
  NEXT_PIECE_ID,
  EN_PASSANT_VICTIM,
  PASSES,
  LAST_PASS_PLY,
  COUNT_PLIES,
];
const READS_CLOCK = /"(Ply|TurnNumber)"/;
const HIGH_SEED = 0x3c6ef372;

/** One position's key, and the sums that it is made of. Each is 32 bits. */
export class SearchKey {
  low = 0;
  high = 0;
  /** Of the pawns alone. */
  pawns = 0;
  slotsLow = 0;
  slotsHigh = 0;
  /** Of which piece stands where. */
  identities = 0;
  extras = 0;
}

const clockReaders = new WeakMap<Program, boolean>();

function readsClock(program: Program): boolean {
  const { rules, filters } = program.book;
  const reads = clockReaders.get(program) ?? READS_CLOCK.test(JSON.stringify([rules, filters]));
  clockReaders.set(program, reads);
  return reads;
}

/**
 * Makes Zobrist keys over all that matters to play. It reads what a move has changed from the
 * journal, so nothing that a rule does can be missed, and games and perft pay nothing for it.
 */
export class KeyMaker {
  /** By slot, the bits that matter. */
  private readonly masks: Int32Array;
  /** By slot, the last update that met it. */
  private readonly met: Int32Array;
  private updates = 0;
  private readonly readsClock: boolean;

  constructor(
    program: Program,
    private readonly pos: Position,
  ) {
    const flags = (program.readsHasMoved || program.gates ? MOVED : 0) | PROMOTED | CASTLING_BITS;
    this.masks = new Int32Array(pos.mem.length).fill(-1).fill(KIND_BITS | flags, 0, MAX_SQUARES);
    for (const slot of UNKEYED) this.masks[slot] = 0;
    this.met = new Int32Array(pos.mem.length);
    this.readsClock = readsClock(program);
  }

  /** The position's key, from nothing. */
  full(outlook: Outlook): SearchKey {
    const key = new SearchKey();
    const { mem, extras } = this.pos;
    for (let slot = 0; slot < mem.length; slot++) this.toggle(key, slot, mem[slot]);
    key.extras = extrasKey(extras);
    this.finish(key, outlook);
    return key;
  }

  /** Makes `key` the position's, given the key and the extras that it had at `mark`. */
  update(key: SearchKey, from: SearchKey, mark: number, before: Extras, outlook: Outlook): void {
    const { pos, masks, met } = this;
    const { journal, mem, extras } = pos;
    const update = ++this.updates | 0;
    key.slotsLow = from.slotsLow;
    key.slotsHigh = from.slotsHigh;
    key.pawns = from.pawns;
    key.identities = from.identities;
    for (let at = mark, end = pos.mark(); at < end; at += 2) {
      const slot = journal[at];
      // A slot's first entry holds what it had at the mark.
      if (slot < 0 || masks[slot] === 0 || met[slot] === update) continue;
      met[slot] = update;
      this.toggle(key, slot, journal[at + 1]);
      this.toggle(key, slot, mem[slot]);
    }
    key.extras =
      extras === before ? from.extras : (from.extras + extrasKeyChange(before, extras)) | 0;
    this.finish(key, outlook);
  }

  private toggle(key: SearchKey, slot: number, content: number): void {
    const value = content & this.masks[slot];
    if (value === 0) return;
    const word = mix(slot, value);
    key.slotsLow ^= word;
    key.slotsHigh ^= mix(HIGH_SEED + value, slot);
    if (slot >= MAX_SQUARES) return;
    key.identities ^= Math.imul(word, 2 * idOf(content) + 1);
    if (this.pos.isPawn(content)) key.pawns ^= word;
  }

  /** Timers hold the ply at which they end, so while one runs the ply is part of the key. */
  private finish(key: SearchKey, { nextExpiry, namesPieces }: Outlook): void {
    let rest = key.extras;
    if (this.pos.passesInARow > 0) rest = mix(rest, this.pos.passesInARow);
    if (namesPieces) rest = mix(rest, key.identities);
    if (nextExpiry !== NEVER || this.readsClock) rest = mix(rest, this.pos.mem[PLY]);
    if (this.readsClock) rest = mix(rest, this.pos.mem[TURNS]);
    key.low = key.slotsLow ^ rest;
    key.high = key.slotsHigh ^ Math.imul(rest, 0x9e3779b1);
  }
}
