import type { Color } from "../../chess/index.js";

/** In a game with secrets, each of these is told a story of its own. */
export type Witness = Color | "spectators";
export type ByWitness<T> = Readonly<Record<Witness, T>>;

export function witnessOf(color: Color | null): Witness {
  return color ?? "spectators";
}

export function byWitness<T>(of: (viewer: Color | null) => T): ByWitness<T> {
  return { white: of("white"), black: of("black"), spectators: of(null) };
}
