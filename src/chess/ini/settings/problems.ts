import type { Problem } from "../../types/basics.js";

/** Why a section of a variants.ini file, or the whole file, was not imported. */
export interface IniProblem extends Problem {
  /** Counted from 1. */
  readonly line: number;
  /** The section's name; null for a problem outside any section. */
  readonly variant: string | null;
  /** The option at fault, if one is. */
  readonly option: string | null;
}

/** Thrown while one section is read or translated, and caught to become its problem. */
export class Refusal extends Error {
  readonly code: string;
  /** The first of these that the file sets gives the line. */
  readonly options: readonly string[];

  constructor(code: string, options: readonly string[], message: string) {
    super(message);
    this.code = code;
    this.options = options;
  }
}

/** Refuses a game that is sound, but that our rules cannot say exactly. */
export function unsupported(option: string, when = ""): never {
  throw new Refusal("unsupported", [option], `${option} cannot be imported${when && ` ${when}`}.`);
}
