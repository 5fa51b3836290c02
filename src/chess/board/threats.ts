import { attacks } from "./attacks.js";
import { MAX_SQUARES } from "./geometry.js";
import type { Route } from "./movement.js";
import type { Position } from "./position.js";
import { profileOf } from "./profile.js";

/** A piece that leaves this square, or is taken on it, may expose a royal. */
export const SHIELDS = 1;
/** A piece that comes to this square may expose a royal, as a hopper's screen. */
export const SCREENS = 2;
/** A move to this square may answer the check. */
export const ANSWERS = 4;

/**
 * The lines that bear on the royals of the side to move. They show which moves cannot affect king
 * safety, so that only the rest are simulated. Prohibitions are ignored: they only lift threats.
 */
export class Threats {
  readonly marks = new Uint8Array(MAX_SQUARES);
  /** Some line to a royal has no piece on it. */
  open = false;
  /** A hopper bears on a royal, so an open line need not be a check, nor a closed one safe. */
  hoppers = false;

  readonly own = new Uint8Array(MAX_SQUARES);
  ownCount = 0;
  readonly enemies = new Uint8Array(MAX_SQUARES);
  enemyCount = 0;
  royalCount = 0;

  /** Lists both sides' pieces. */
  survey(pos: Position): void {
    const { mem, turn } = pos;
    const { own, enemies } = this;
    let ownCount = 0;
    let enemyCount = 0;
    for (let square = 0, size = pos.geometry.size; square < size; square++) {
      const cell = mem[square];
      if (cell === 0) continue;
      if (cell & turn) own[ownCount++] = square;
      else enemies[enemyCount++] = square;
    }
    this.ownCount = ownCount;
    this.enemyCount = enemyCount;
  }

  trace(pos: Position): void {
    this.marks.fill(0);
    this.open = false;
    this.hoppers = false;
    this.royalCount = 0;
    for (let index = 0; index < this.ownCount; index++) {
      if (pos.isRoyal(pos.mem[this.own[index]])) this.traceTo(pos, this.own[index]);
    }
  }

  /** Whether any of the surveyed enemies attacks the square. */
  reaches(pos: Position, square: number): boolean {
    const { mem } = pos;
    const row = square * pos.geometry.size;
    for (let index = 0; index < this.enemyCount; index++) {
      const from = this.enemies[index];
      const { movement } = profileOf(pos, mem[from], from);
      if (movement.threatens[row + from] === 0) continue;
      if (attacks(pos, from, square)) return true;
    }
    return false;
  }

  private traceTo(pos: Position, royal: number): void {
    const row = royal * pos.geometry.size;
    this.royalCount++;
    for (let index = 0; index < this.enemyCount; index++) {
      const from = this.enemies[index];
      const { movement } = profileOf(pos, pos.mem[from], from);
      if (movement.threatens[row + from] === 0) continue;
      for (const route of movement.routes[row + from] ?? []) {
        if (route.ray.leg.captures) this.traceLine(pos, from, route);
      }
    }
  }

  private traceLine(pos: Position, from: number, { ray, index }: Route): void {
    const { marks } = this;
    let pieces = 0;
    let last = 0;
    for (let at = 0; at < index; at++) {
      if (pos.mem[ray.squares[at]] === 0) continue;
      pieces++;
      last = ray.squares[at];
    }
    const hops = ray.leg.hop !== "none";
    if (hops) this.hoppers = true;
    if (pieces === (hops ? 1 : 0)) this.open = true;
    if (pieces === 1) marks[last] |= SHIELDS;
    if (!hops && pieces > 0) return;
    marks[from] |= ANSWERS;
    for (let at = 0; at < index; at++) marks[ray.squares[at]] |= hops ? SHIELDS | SCREENS : ANSWERS;
  }
}
