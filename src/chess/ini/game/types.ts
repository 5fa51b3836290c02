import { USUAL_TYPES } from "../../board/piece-types.js";
import type { PieceType } from "../../types/basics.js";
import { isCustom, KIND_FACTS, type Kind } from "../settings/kinds.js";
import type { Pieces } from "../settings/values.js";

/** One of our piece types. A kind has one for itself, and one for each kind that turns over to it. */
export interface GameType {
  readonly id: string;
  readonly kind: Kind;
  /** The type whose promoted side it is. */
  readonly plain?: GameType;
}

function ownId(kind: Kind, pieces: Pieces): string {
  if (isCustom(kind)) return `piece-${pieces.get(kind)?.letter.toLowerCase()}`;
  return String(KIND_FACTS.get(kind)?.name.toLowerCase().replaceAll(" ", "-"));
}

/**
 * Every game has the six usual types, and cards name them. So each goes to its own kind, else to the
 * piece with its letter, else to one that plays its part.
 */
function usualIds(kinds: readonly Kind[], pieces: Pieces, mainPawn?: Kind): Map<Kind, string> {
  const ids = new Map<Kind, string>();
  const claims: ((kind: Kind, usual: PieceType) => boolean)[] = [
    (kind, { id }) => kind === id,
    (kind, { id }) => id === "pawn" && kind === mainPawn,
    (kind, { letter }) => pieces.get(kind)?.letter === letter,
    (kind, { id }) => KIND_FACTS.get(kind)?.role === id,
  ];
  for (const claim of claims) {
    for (const usual of USUAL_TYPES) {
      const kind = kinds.find((one) => !ids.has(one) && claim(one, usual));
      if (kind !== undefined && ![...ids.values()].includes(usual.id)) ids.set(kind, usual.id);
    }
  }
  return ids;
}

export function gameTypes(
  kinds: readonly Kind[],
  pieces: Pieces,
  pairs: ReadonlyMap<Kind, Kind>,
  mainPawn?: Kind,
): GameType[] {
  const usual = usualIds(kinds, pieces, mainPawn);
  const plain = kinds.map((kind) => ({ id: usual.get(kind) ?? ownId(kind, pieces), kind }));
  const promoted = plain.flatMap((type) => {
    const kind = pairs.get(type.kind);
    return kind === undefined ? [] : { id: `promoted-${type.id}`, kind, plain: type };
  });
  return [...plain, ...promoted];
}
