import { byId, defaults, layouts, variants } from "../catalog/shipped.js";
import { create } from "../create.js";
import { didYouMean, shown } from "../files/nearest-name.js";
import { toFen } from "../notation/write-fen.js";
import type { GameDetails } from "../record/details.js";
import { type Setup, SetupError, type Variant } from "../types/setup.js";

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
/** Names the language of a game's piece letters. An export has English ones, and so never has it. */
export const LETTERS_TAG = "PieceLetters";
const USUAL_CHESS960_POSITION = 518;
/** How a name ends when its game castles as Chess960 does: `Atomic960`, `Caparandom`. */
const SHUFFLED = /(chess)?(960|(fischer?)?random|frc)(chess)?$/;

/** Whether the tag only repeats the game's setup, or says how to read its moves. */
export function isSetupTag(name: string): boolean {
  return ["Variant", "SetUp", "FEN", ENCLOSURE_TAG, RULES_TAG, LETTERS_TAG].some(
    (known) => known.toLowerCase() === name.toLowerCase(),
  );
}

export function tagValue(tags: PgnTags, name: string): string | undefined {
  const wanted = name.toLowerCase();
  return Object.entries(tags).find(([key]) => key.toLowerCase() === wanted)?.[1];
}

/** The standard's words for how a game ended, by the last part of its reason. */
const TERMINATIONS: Readonly<Record<string, string>> = {
  time: "time forfeit",
  forfeit: "abandoned",
  abandonment: "abandoned",
  length: "adjudication",
};

/** What a record knows of its players, its day and its ending, as tags. */
export function detailTags({ players, startedAt, endedAt, ending }: GameDetails): PgnTags {
  const day = (time: string): string => time.slice(0, 10).replaceAll("-", ".");
  const played = startedAt ?? endedAt;
  const reason = ending?.reasonKey.split(".").at(-1) ?? "";
  const isOnBoard = ending?.reasonKey.startsWith("chess.") && ending.result !== "*";
  const termination = Object.hasOwn(TERMINATIONS, reason) ? TERMINATIONS[reason] : "normal";
  return {
    ...(played && { Date: day(played) }),
    ...(players?.white && { White: players.white }),
    ...(players?.black && { Black: players.black }),
    ...(ending && { Result: ending.result }),
    ...(ending && !isOnBoard && { Termination: ending.result === "*" ? "abandoned" : termination }),
    ...(played && endedAt && day(endedAt) !== day(played) && { EndDate: day(endedAt) }),
  };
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

/** The name that other programs know the game by, or `wanted` if that is another of its names. */
export function variantTag(variant: Variant, shuffled: boolean, wanted = ""): string {
  const usual = variants.find(isShuffled);
  // A stored game holds the aliases that its variant had then.
  const current = (variant.aliases && byId(variants, variant.id)) || variant;
  const known = (shuffled && variant.id === defaults.variant && usual) || current;
  const isOwn = variantCalled(squeezed(wanted)) === known;
  const name = isOwn ? wanted : (known.aliases?.[0] ?? known.name);
  return shuffled && known.id !== usual?.id ? `${name}960` : name;
}

/** The game that the `Variant` and `FEN` tags describe. Throws a SetupError. */
export function setupFromTags(tags: PgnTags): Setup {
  const written = tagValue(tags, "Variant") ?? "";
  const name = squeezed(written) || defaults.variant;
  const whole = variantCalled(name) ?? variantCalled(name.replace(/chess$/, ""));
  const variant = whole ?? variantCalled(name.replace(SHUFFLED, ""));
  if (!variant) {
    const hint = didYouMean(
      written,
      variants.map((one) => one.name),
    );
    const message = `Houserules has no variant called ${shown(written)}.${hint}`;
    throw new SetupError([{ code: "pgn.unknown-variant", path: "", message }]);
  }
  const fen = tagValue(tags, "FEN")?.trim().replace(/^\?$/, "");
  if (!whole) {
    const layout = layouts.find(({ shuffle }) => shuffle !== undefined)?.id;
    return { variant: variant.id, layout, fen: fen || toFen(create({ variant: variant.id })) };
  }
  if (fen) return { variant: variant.id, fen };
  return {
    variant: variant.id,
    ...(isShuffled(variant) && { positionNumber: USUAL_CHESS960_POSITION }),
  };
}
