export const CHESS960_POSITIONS = 960;

/** The ten ways to put two knights on five squares, in the standard order. */
const KNIGHT_PAIRS = [0, 1, 2, 3].flatMap((first) =>
  [1, 2, 3, 4].filter((second) => second > first).map((second) => [first, second]),
);

/** The piece types on files a to h in the position with this Scharnagl number. 518 is the usual one. */
export function chess960BackRank(number: number): string[] {
  if (!Number.isInteger(number) || number < 0 || number >= CHESS960_POSITIONS)
    throw new RangeError(`Chess960 positions are numbered 0 to 959, not ${number}.`);
  const rank = new Array<string>(8).fill("");
  const freeFiles = (): number[] => [...rank.keys()].filter((file) => rank[file] === "");
  rank[(number % 4) * 2 + 1] = "bishop";
  rank[(Math.floor(number / 4) % 4) * 2] = "bishop";
  rank[freeFiles()[Math.floor(number / 16) % 6]] = "queen";
  const forKnights = freeFiles();
  for (const index of KNIGHT_PAIRS[Math.floor(number / 96)]) rank[forKnights[index]] = "knight";
  for (const [index, file] of freeFiles().entries()) rank[file] = index === 1 ? "king" : "rook";
  return rank;
}
