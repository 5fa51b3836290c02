import { nextUint32, type Rng, seedRng } from "../../kit/rng.js";
import { factsOf } from "../rules/compiler/analysis.js";
import type { Extras } from "../types/state.js";
import type { CollectedRules } from "./rulebook.js";

/** The game's generator and, if anything in it can be hidden, its secrets as it begins. */
export function firstSecrets(
  { book, secretRules }: CollectedRules,
  seeded: Rng,
): Pick<Extras, "rng" | "secrets"> {
  const hasSecrets =
    Object.keys(secretRules).length > 0 ||
    book.draft?.hold ||
    book.rules.some((rule) => factsOf(rule).hasSecrets);
  if (!hasSecrets) return { rng: seeded };
  let rng = seeded;
  const word = (): number => {
    const [value, next] = nextUint32(rng);
    rng = next;
    return value;
  };
  const split = (): Rng => seedRng([word(), word(), word(), word()]);
  const rngs = { white: split(), black: split(), nobody: split() };
  const cards = { white: [], black: [] };
  return {
    rng,
    secrets: {
      rules: secretRules,
      rngs,
      serial: 1,
      revealed: [],
      cards,
      nextCardTurn: { white: 1, black: 1 },
    },
  };
}
