import { readVariantsIni } from "../../../src/chess/ini/read-variants-ini.js";
import { FFISH_BUILT_IN, ffishVariants, teachFfish } from "../engines/ffish.js";
import { compareImported } from "./compare.js";
import { madeUpSection } from "./made-up.js";

function compareAll(title: string, texts: readonly string[], games: number): boolean {
  const refused = new Set<string | null>();
  let [same, differing, plies] = [0, 0, 0];
  for (const text of texts) {
    const { variants, problems } = readVariantsIni(text);
    for (const { variant } of problems) refused.add(variant ?? null);
    for (const variant of variants) {
      if (!ffishVariants().includes(variant.id)) teachFfish(text);
      const results = Array.from({ length: games }, (_, index) =>
        compareImported(variant, variant.id, index + 1),
      );
      plies += results.reduce((sum, result) => sum + result.plies, 0);
      const [difference] = results.flatMap((result) => result.difference ?? []);
      if (difference) console.log(`  ${variant.id}: ${difference}`);
      if (difference) differing++;
      else same++;
    }
  }
  console.log(
    `${title}: ${same} play the same in ${plies} plies, ${refused.size} refused, ${differing} differ`,
  );
  return differing === 0;
}

/** Imports ffish's own games, those of some files and some made-up ones. False if any then differs. */
export function compareImports(
  files: ReadonlyMap<string, string>,
  madeUp: number,
  games: number,
): boolean {
  const sets: [title: string, texts: string[]][] = [
    ["built-in", FFISH_BUILT_IN.map((name) => `[${name}:${name}]`)],
    ...[...files].map(([path, text]): [string, string[]] => [path, [text]]),
    ["made up", Array.from({ length: madeUp }, (_, seed) => madeUpSection(seed).text)],
  ];
  return sets.map(([title, texts]) => compareAll(title, texts, games)).every(Boolean);
}
