import {
  applyMove,
  COLORS,
  cards,
  create,
  hasSecrets,
  type Layout,
  type LayoutPiece,
  listMoves,
  outcome,
  type Setup,
  toFen,
  variants,
} from "../../src/chess/index.js";
import { Dice } from "./dice.js";

export const MODES = ["games", "pairs", "variants", "boards", "secrets"] as const;
export type Mode = (typeof MODES)[number];

/** How many games of each kind to play. The pairs are always all of them. */
export interface Sizes {
  readonly games: number;
  readonly perVariant: number;
  readonly perBoard: number;
  /** The ids of the variants to play; all when left out. */
  readonly variant?: readonly string[];
}

export const PAIR_PLIES = 6;
const SIDES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
const HOLE_CHANCE = 0.08;
const OFFICERS = ["rook", "knight", "bishop", "queen"];

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}/${index + 1}`);
}

const CARDS_IN_HAND = "cards-in-hand";
const DEALT_CARDS = "dealt-cards";

/** Each variant that hides something, by itself and with cards in hand; and chess with either kind of hidden card. */
function secretGames(): string[] {
  const hiding = variants.filter(({ id }) => hasSecrets(create({ variant: id })));
  return [
    CARDS_IN_HAND,
    DEALT_CARDS,
    ...hiding.flatMap(({ id }) => [id, `${id}/${CARDS_IN_HAND}`]),
  ];
}

function secretSetup(parts: readonly string[]): Setup {
  const oneOf = cards.map(({ id }) => id);
  return {
    variant: variants.find(({ id }) => id === parts[0])?.id,
    draft: parts.includes(CARDS_IN_HAND) && { hold: true },
    rules: parts.includes(DEALT_CARDS)
      ? COLORS.map((chooser) => ({ oneOf, chooser, secret: true }))
      : [],
  };
}

/** A trial is one game. Its name and the run's seed decide everything in it. */
export function trialsOf(mode: Mode, sizes: Sizes): string[] {
  switch (mode) {
    case "games":
      return numbered(mode, sizes.games);
    case "pairs":
      return cards.flatMap((one, index) =>
        cards.slice(index + 1).map((other) => `pairs/${one.id}/${other.id}`),
      );
    case "variants":
      return (sizes.variant ?? variants.map(({ id }) => id)).flatMap((id) =>
        numbered(`variants/${id}`, sizes.perVariant),
      );
    case "secrets":
      return secretGames().flatMap((game) => numbered(`secrets/${game}`, sizes.perVariant));
    case "boards":
      return SIDES.flatMap((files) =>
        SIDES.flatMap((ranks) => numbered(`boards/${files}x${ranks}`, sizes.perBoard)),
      );
  }
}

export function modeOf(trial: string): Mode | undefined {
  return MODES.find((mode) => trial.startsWith(`${mode}/`));
}

/** Two mirrored armies with random officers, and at least one hole. */
function layoutWithHoles(files: number, ranks: number, dice: Dice): Layout {
  const name = (file: number, rank: number): string => `${"abcdefghijkl"[file]}${rank + 1}`;
  const kingFile = Math.floor(files / 2);
  const holes = new Set([name(dice.between(0, files - 1), dice.between(1, ranks - 2))]);
  const pieces: LayoutPiece[] = [];
  for (let file = 0; file < files; file++) {
    for (let rank = 0; rank < ranks && file !== kingFile; rank++)
      if (dice.chance(HOLE_CHANCE)) holes.add(name(file, rank));
    const officer = file === kingFile ? "king" : dice.pick(OFFICERS);
    pieces.push(
      { type: officer, color: "white", square: name(file, 0) },
      { type: "pawn", color: "white", square: name(file, 1) },
      { type: "pawn", color: "black", square: name(file, ranks - 2) },
      { type: officer, color: "black", square: name(file, ranks - 1) },
    );
  }
  return {
    id: "soak",
    name: "Soak",
    board: { files, ranks, holes: [...holes] },
    pieces: pieces.filter(({ square }) => !holes.has(String(square))),
  };
}

/** From the usual start, six plies would hold hardly a capture or a check. */
function middlegame(dice: Dice): string {
  let state = create({ seed: 1 });
  for (let ply = dice.between(10, 50); ply > 0; ply--) {
    const next = applyMove(state, dice.pick(listMoves(state))).state;
    if (outcome(next).kind === "playing") state = next;
  }
  return toFen(state);
}

function pairSetup(ids: readonly string[], dice: Dice): Setup {
  const rules = (dice.chance(0.5) ? ids : ids.toReversed()).map((rule) => ({
    rule,
    chooser: dice.pick(COLORS),
    ...(cards.find(({ id }) => id === rule)?.card?.plies && { plies: PAIR_PLIES }),
  }));
  // Some pairs leave bare kings, and a draw would cut their plies short.
  return { fen: middlegame(dice), rules, automaticDraws: false };
}

export function setupOf(trial: string, seed: string): Setup {
  const dice = new Dice(`setup ${seed}`);
  const [, ...parts] = trial.split("/");
  switch (modeOf(trial)) {
    case "pairs":
      return { seed, ...pairSetup(parts, dice) };
    case "variants":
      return { seed, variant: parts[0], draft: true };
    case "secrets":
      return { seed, ...secretSetup(parts) };
    case "boards": {
      const [files, ranks] = parts[0].split("x").map(Number);
      return { seed, layout: layoutWithHoles(files, ranks, dice), draft: true };
    }
    default:
      return { seed, draft: true };
  }
}
