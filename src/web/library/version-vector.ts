/**
 * How many changes each writer has made to a game. It tells a later save of a game from one that
 * another tab made at the same time, which a time or a single counter cannot.
 */
export type VersionVector = Readonly<Record<string, number>>;

/** Whether `later` has every change that `earlier` has. */
export function descends(later: VersionVector, earlier: VersionVector): boolean {
  return Object.entries(earlier).every(([writer, count]) => (later[writer] ?? 0) >= count);
}

export function incremented(vector: VersionVector, writer: string): VersionVector {
  return { ...vector, [writer]: (vector[writer] ?? 0) + 1 };
}

export function merged(one: VersionVector, other: VersionVector): VersionVector {
  const newer = Object.entries(other).filter(([writer, count]) => count > (one[writer] ?? 0));
  return { ...one, ...Object.fromEntries(newer) };
}
