import { BLACK, type Side, WHITE } from "../../chess/search/index.js";

/** 1 for White and -1 for Black. */
export function signOf(side: Side): number {
  return 3 - 2 * side;
}

/** Danger costs about its square at first, and grows in proportion later. */
export function costOfDanger(danger: number): number {
  return danger > 0 ? (danger * danger) / (512 + danger / 2) : 0;
}

/** Adds up the terms of one position, for White. Training extends it to see which terms those are. */
export class Tally {
  early = 0;
  late = 0;
  /** By the side of the royal. */
  readonly danger = new Int32Array(3);

  constructor(readonly weights: Int32Array) {}

  clear(): void {
    this.early = this.late = this.danger[WHITE] = this.danger[BLACK] = 0;
  }

  add(weight: number, count: number): void {
    this.early = (this.early + Math.imul(this.weights[2 * weight], count)) | 0;
    this.late = (this.late + Math.imul(this.weights[2 * weight + 1], count)) | 0;
  }

  endanger(side: Side, weight: number, count: number): void {
    this.danger[side] += Math.imul(this.weights[2 * weight], count);
  }
}
