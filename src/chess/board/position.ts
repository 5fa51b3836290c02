import type { Writable } from "../../kit/json.js";
import type { PieceType } from "../types/basics.js";
import type { Extras, Origin } from "../types/state.js";
import type { BoardEvent } from "./board-events.js";
import { idOf, KIND_BITS, MAX_TYPES, type Side, typeOf } from "./cell.js";
import { type CompiledRules, IS_PAWN, IS_ROYAL, type MoveTables } from "./compiled-rules.js";
import { type Geometry, MAX_SQUARES, NO_SQUARE } from "./geometry.js";
import type { MoveGenerator } from "./legal-moves.js";
import { changeCell, emptySets, lengthOfSets } from "./occupancy.js";
import { BLOCKED, type Terrain, terrainOf } from "./terrain.js";

// One array holds the cells and, after them, every counter, so one journal undoes them all.
export const TURN = MAX_SQUARES;
export const EN_PASSANT_SQUARE = TURN + 1;
export const EN_PASSANT_VICTIM = TURN + 2;
export const HALFMOVES = TURN + 3;
export const FULLMOVES = TURN + 4;
export const PLY = TURN + 5;
export const TURNS = TURN + 6;
export const PLIES_THIS_TURN = TURN + 7;
export const NEXT_PIECE_ID = TURN + 8;
/** The sides that have just lost a royal, as SIDE_BITS. */
export const ROYALS_LOST = TURN + 9;
/** How many passes had come in a row at the latest one, and its ply. */
export const PASSES = TURN + 10;
export const LAST_PASS_PLY = TURN + 11;
/** A count towards a draw, in plies. The limit is 0 while none runs. */
export const COUNT_LIMIT = TURN + 12;
export const COUNT_PLIES = TURN + 13;
const CHECKS = TURN + 14;
const HAND_SIZES = CHECKS + 2;
const HANDS = HAND_SIZES + 2;
/** How many en-passant rights there are besides the latest, and then the two squares of each. */
export const EARLIER_PASSES = HANDS + 2 * MAX_TYPES;
/** A turn has at most eight moves. */
export const MOST_EARLIER_PASSES = 7;
const MEMORY_SIZE = EARLIER_PASSES + 1 + 2 * MOST_EARLIER_PASSES;

export function checksSlot(side: Side): number {
  return CHECKS + side - 1;
}

export function handSizeSlot(side: Side): number {
  return HAND_SIZES + side - 1;
}

export function handSlot(side: Side, type: number): number {
  return HANDS + (side - 1) * MAX_TYPES + type;
}

/** How many steps the rules' values and conditions may take for one list of moves, or one move. */
export const FUEL = 500_000;

export const NO_LEVEL = 9;

/** In the journal, stands for a change of the extras instead of a write. */
const REPLACED = -1;

/** Spelled out, so that all copies have one shape. Spreading is several times slower. */
function copyOf(old: Extras): Extras {
  const {
    rng,
    serial,
    rules,
    grants,
    markers,
    memory,
    spent,
    fallen,
    lastMoves,
    suspended,
    ended,
  } = old;
  const copy: Writable<Extras> = {
    rng,
    serial,
    rules,
    grants,
    markers,
    memory,
    spent,
    fallen,
    lastMoves,
    suspended,
    ended,
  };
  if (old.secrets) copy.secrets = old.secrets;
  if (old.turnChanges) copy.turnChanges = old.turnChanges;
  if (old.refused) copy.refused = old.refused;
  return copy;
}

/** The mutable core that moves are made and unmade on. Every change goes through its journal. */
export class Position {
  readonly geometry: Geometry;
  readonly types: readonly PieceType[];
  readonly mem = new Int32Array(MEMORY_SIZE);
  /** See occupancy.ts. */
  readonly sets = emptySets();
  readonly setsLength: number;
  extras: Extras;
  rules: CompiledRules;
  terrain: Terrain;
  /** By what they were built from. They never change, so the positions of one rulebook share them. */
  readonly knownMoveTables: Map<string | number, MoveTables>;
  /** One for each list of moves that has been under way at once: a rule may look ahead from inside one. */
  readonly generators: MoveGenerator[] = [];
  listsUnderWay = 0;
  /** Where the board reports what it does; null while a move is only simulated. */
  log: BoardEvent[] | null = null;
  /** Tests turn this off to compare every short cut with the general path. */
  shortcuts = true;
  /** Search turns this off: it looks past offers of cards that it cannot know. */
  drafts = true;
  /** How many more steps rules may spend on working out values. */
  fuel = 0;
  /** The passive that found the fuel gone, if one has. */
  starved: Origin | null = null;
  /** The passives that are being evaluated inside each other. None of them is consulted again. */
  passivesUnderWay: object[] = [];
  /** While a passive asks about attacks or check, the passives from this level up are not consulted. */
  silencedFrom = NO_LEVEL;
  /** A rule is asking which moves there are, so the list leaves out the actions that might ask too. */
  skipsActions = false;
  /** Counts the outermost lists of moves, and marks the position that the latest is for. */
  listNumber = 0;
  listMark = 0;
  /** Plays a whole ply unseen, without chance or choices. The engine supplies it. */
  playOut: (move: number) => void = () => undefined;
  /** How many look-aheads are under way inside each other. */
  lookAheads = 0;
  /** The passives whose `after-move` is being worked out. None of them is consulted inside it. */
  lookingAhead: readonly object[] = [];

  /** Search sets this to be told of the fuel that rules burn, and throws from it at its deadline. */
  watch: ((steps: number) => void) | null = null;
  /** Search meets the same expiry in many lines, so it keeps the latest rules that were compiled. */
  compilations: (Pick<Extras, "rules" | "grants"> & { compiled: CompiledRules })[] | null = null;

  /** Pairs of a slot and what it held before, up to `mark()`. Only this class writes to it. */
  journal = new Int32Array(256);
  private journalLength = 0;
  private readonly replaced: { extras: Extras; rules: CompiledRules; terrain: Terrain }[] = [];

  constructor(
    { geometry, types, knownMoveTables }: Pick<Position, "geometry" | "types" | "knownMoveTables">,
    extras: Extras,
    rules: CompiledRules,
  ) {
    this.knownMoveTables = knownMoveTables;
    this.geometry = geometry;
    this.types = types;
    this.setsLength = lengthOfSets(geometry.size);
    this.extras = extras;
    this.rules = rules;
    this.terrain = terrainOf(extras.markers);
  }

  get turn(): Side {
    return this.mem[TURN] as Side;
  }

  write(slot: number, value: number): void {
    this.record(slot, this.mem[slot]);
    this.store(slot, value);
  }

  /** `write` for a slot that is not a square. It is small enough to be inlined wherever it is used. */
  count(slot: number, value: number): void {
    this.record(slot, this.mem[slot]);
    this.mem[slot] = value;
  }

  add(slot: number, delta: number): void {
    this.count(slot, this.mem[slot] + delta);
  }

  replace(changes: Partial<Extras>, rules: CompiledRules = this.rules): void {
    this.record(REPLACED, 0);
    this.replaced.push({ extras: this.extras, rules: this.rules, terrain: this.terrain });
    this.extras = Object.assign(copyOf(this.extras), changes);
    this.adopt(rules);
    if (changes.markers) this.terrain = terrainOf(changes.markers);
  }

  /** As `replace`, but no optional part of the old extras is kept. It cannot be undone. */
  adoptExtras(extras: Extras, rules: CompiledRules): void {
    this.extras = extras;
    this.replace(extras, rules);
  }

  /** Takes one of the optional parts out of the extras. */
  drop(key: "turnChanges" | "refused"): void {
    if (!this.extras[key]) return;
    this.replace({});
    delete (this.extras as Writable<Extras>)[key];
  }

  /** A point that `undo` can return to. */
  mark(): number {
    return this.journalLength;
  }

  undo(mark: number): void {
    const { journal } = this;
    for (let at = this.journalLength - 2; at >= mark; at -= 2) {
      if (journal[at] === REPLACED) this.restoreExtras();
      else this.store(journal[at], journal[at + 1]);
    }
    this.journalLength = mark;
  }

  /** Forgets the journal: what has been done can no longer be undone. */
  commit(): void {
    this.journalLength = 0;
    if (this.replaced.length > 0) this.replaced.length = 0;
  }

  /** Also forgets whatever work a throw left half done. */
  reset(): void {
    this.commit();
    this.log = null;
    this.passivesUnderWay.length = 0;
    this.silencedFrom = NO_LEVEL;
    this.skipsActions = false;
    this.listsUnderWay = 0;
    this.lookAheads = 0;
    this.lookingAhead = [];
  }

  /** Work that is done for a list of moves shares that list's fuel. */
  refuel(): void {
    if (this.listsUnderWay === 0) this.fuel = FUEL;
  }

  isRoyal(cell: number): boolean {
    return (this.rules.roles[cell & KIND_BITS] & IS_ROYAL) !== 0;
  }

  isPawn(cell: number): boolean {
    return (this.rules.roles[cell & KIND_BITS] & IS_PAWN) !== 0;
  }

  get passesInARow(): number {
    return this.mem[LAST_PASS_PLY] === this.mem[PLY] ? this.mem[PASSES] : 0;
  }

  isBlocked(square: number): boolean {
    return (this.terrain.at[square] & BLOCKED) !== 0;
  }

  /** On the board, empty and not blocked. */
  isOpen(square: number): boolean {
    return this.geometry.has(square) && this.mem[square] === 0 && !this.isBlocked(square);
  }

  squareOf(pieceId: number): number {
    const { mem } = this;
    for (let square = 0; square < this.geometry.size; square++) {
      if (mem[square] !== 0 && idOf(mem[square]) === pieceId) return square;
    }
    return NO_SQUARE;
  }

  countOf(side: Side, types: readonly number[]): number {
    let count = 0;
    for (const square of this.geometry.squares)
      if (this.mem[square] & side && types.includes(typeOf(this.mem[square]))) count++;
    return count;
  }

  /** Makes the sets anew, after cells have been written straight into `mem`. */
  recount(): void {
    const { mem, sets, rules } = this;
    sets.fill(0);
    for (let square = 0; square < this.geometry.size; square++)
      if (mem[square] !== 0) changeCell(sets, rules.roles, square, 0, mem[square]);
  }

  private store(slot: number, value: number): void {
    if (slot < MAX_SQUARES) changeCell(this.sets, this.rules.roles, slot, this.mem[slot], value);
    this.mem[slot] = value;
  }

  private adopt(rules: CompiledRules): void {
    const { roles } = this.rules;
    this.rules = rules;
    if (rules.roles !== roles) this.recount();
  }

  private restoreExtras(): void {
    const before = this.replaced.pop() ?? this;
    this.extras = before.extras;
    this.adopt(before.rules);
    this.terrain = before.terrain;
  }

  private record(slot: number, old: number): void {
    const at = this.journalLength;
    const journal = at < this.journal.length ? this.journal : this.growJournal();
    journal[at] = slot;
    journal[at + 1] = old;
    this.journalLength = at + 2;
  }

  private growJournal(): Int32Array {
    const larger = new Int32Array(this.journal.length * 2);
    larger.set(this.journal);
    this.journal = larger;
    return larger;
  }
}
