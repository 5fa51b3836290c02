import { didYouMean, shown } from "../../files/nearest-name.js";
import { byId, defaults, layouts, variants } from "../../shipped.js";
import type { ChessOutcome } from "../../types/moves.js";
import { type Setup, SetupError, type Variant } from "../../types/setup.js";

export type PgnTags = Readonly<Record<string, string>>;

/** The six tags that every game has before its result, with their values for "unknown". */
export const ROSTER: PgnTags = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
};

export const ENCLOSURE_TAG = "Houserules";
export const RULES_TAG = "RulesInPlay";
const USUAL_CHESS960_POSITION = 518;

/** Whether the tag only repeats the game's setup. */
export function isSetupTag(name: string): boolean {
  return ["Variant", "SetUp", "FEN", ENCLOSURE_TAG, RULES_TAG].some(
    (known) => known.toLowerCase() === name.toLowerCase(),
  );
}

export function tagValue(tags: PgnTags, name: string): string | undefined {
  const wanted = name.toLowerCase();
  return Object.entries(tags).find(([key]) => key.toLowerCase() === wanted)?.[1];
}

export function resultOf(outcome: ChessOutcome): string {
  if (outcome.kind === "won") return outcome.winner === "white" ? "1-0" : "0-1";
  return outcome.kind === "drawn" ? "1/2-1/2" : "*";
}

function squeezed(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function variantCalled(name: string): Variant | undefined {
  return variants.find((variant) =>
    [variant.id, variant.name, ...(variant.aliases ?? [])].some((one) => squeezed(one) === name),
  );
}

function isShuffled({ layout }: Variant): boolean {
  return typeof layout === "string" && byId(layouts, layout)?.shuffle !== undefined;
}

/** The name that other programs know the game by. */
export function variantTag(variant: Variant, shuffled: boolean): string {
  const isUsualShuffled = shuffled && variant.id === defaults.variant;
  const known = (isUsualShuffled && variants.find(isShuffled)) || variant;
  return known.aliases?.[0] ?? known.name;
}

/** The game that the `Variant` and `FEN` tags describe. Throws a SetupError. */
export function setupFromTags(tags: PgnTags): Setup {
  const written = tagValue(tags, "Variant") ?? "";
  const name = squeezed(written) || defaults.variant;
  const variant =
    variantCalled(name) ??
    variantCalled(name.replace(/chess$/, "")) ??
    variantCalled(name.replace(/(chess)?960$/, ""));
  if (!variant) {
    const hint = didYouMean(
      written,
      variants.map((one) => one.name),
    );
    const message = `Houserules has no variant called ${shown(written)}.${hint}`;
    throw new SetupError([{ code: "pgn.unknown-variant", path: "", message }]);
  }
  const fen = tagValue(tags, "FEN")?.trim();
  if (fen && fen !== "?") return { variant: variant.id, fen };
  return {
    variant: variant.id,
    ...(isShuffled(variant) && { positionNumber: USUAL_CHESS960_POSITION }),
  };
}
