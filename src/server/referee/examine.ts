import { decode } from "fast-png";
import {
  type BoardShape,
  checkSetup,
  create,
  narrate,
  type Problem,
  pieceTypesOf,
  type ResolvedSetup,
  type RuleEntry,
  type RuleSource,
  resolveSetup,
  type Setup,
  view,
  withoutSecrets,
} from "../../chess/index.js";
import { ownPicturesIn, pictureBytes } from "../../chess/rules/language/pictures.js";
import { type Design, gameOfDesign, type Refusal, readDesign } from "../../designs/design.js";
import { isList, isRecord } from "../../kit/json.js";
import { oneLine } from "../../kit/one-line.js";
import type { DesignSummary } from "../../protocol/gallery.js";
import { drawBoard } from "../preview/draw-board.js";
import { wordsOf } from "../search/words.js";

/** What the gallery keeps beside a design, to list it and to find it. */
export interface DesignFacts
  extends Pick<DesignSummary, "kind" | "name" | "board" | "description" | "sentences"> {
  readonly words: string;
}

const LONGEST_NAME = 120;
const LONGEST_EXCERPT = 300;
const MOST_WORDS = 400;
const USUAL_BOARD: BoardShape = { files: 8, ranks: 8 };

function excerpt(text: string, most: number): string {
  const line = oneLine(text).replace(/\s+/g, " ").trim();
  const letters = [...line.slice(0, 2 * most + 2)];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : line;
}

/** In force from the start of every game, unlike one that is dealt. */
function fixedRules({ variant, rules }: ResolvedSetup): ResolvedSetup["rules"] {
  return [...variant.rules, ...rules].filter(({ dealtFrom }) => !dealtFrom);
}

/** A variant is told by the rules that are in force from the start. */
function sentencesOf(design: Design, game: ResolvedSetup | null): string {
  if (design.kind === "rule") return narrate(design.rule);
  const inForce = game ? fixedRules(game) : [];
  return inForce.map(({ rule, ...setting }) => narrate(rule, setting)).join("\n");
}

function partsOf(game: ResolvedSetup): string[] {
  const { layout = game.variant.layout, draft } = game;
  const inForce = fixedRules(game).map(({ rule }) => rule);
  const cards = draft ? [{ name: "draft" }, ...draft.deck] : [];
  return [layout, ...inForce, ...cards].map((part) => part?.name ?? "");
}

function boardOf(game: ResolvedSetup): BoardShape {
  const layout = game.layout ?? game.variant.layout;
  const isFromFen = game.fen !== undefined || game.variant.fen !== undefined;
  return isFromFen ? create(game).book.board : (layout?.board ?? USUAL_BOARD);
}

/** Of a valid design. `game` is null for a rule that cannot start from the usual position. */
export function factsOf(design: Design, game: ResolvedSetup | null): DesignFacts {
  const { name, description = "" } = design.kind === "rule" ? design.rule : design.variant;
  const { files, ranks } = game ? boardOf(game) : USUAL_BOARD;
  const board = `${files}x${ranks}`;
  const sentences = sentencesOf(design, game);
  const parts = game && design.kind === "variant" ? partsOf(game) : [];
  // A long description must not crowd out what the rules say.
  const texts = [`${board} ${description}`, [sentences, ...parts].join(" ")];
  const words = new Set(texts.flatMap((text) => wordsOf(text).slice(0, MOST_WORDS)));
  return {
    kind: design.kind,
    name: excerpt(name, LONGEST_NAME),
    board,
    description: excerpt(description, LONGEST_EXCERPT),
    sentences: excerpt(sentences, LONGEST_EXCERPT),
    words: [...words].join(" "),
  };
}

/** The validator has checked a picture's frame and size, but not its pixels. */
function pictureProblems(file: unknown): Problem[] {
  try {
    for (const picture of new Set(ownPicturesIn(file))) decode(pictureBytes(picture));
    return [];
  } catch {
    const message = "A picture in this design is not a PNG image, or is damaged.";
    return [{ code: "picture.damaged", path: "picture", message }];
  }
}

/** The setup with each `oneOf` list cut down to one rule, in turn, until each rule has had its turn. */
function* dealsOf(setup: Setup): Generator<Setup> {
  const { variant, rules = [] } = setup;
  const pileOf = (entry: RuleEntry): readonly RuleSource[] =>
    isRecord(entry) && "oneOf" in entry && isList(entry.oneOf) ? (entry.oneOf as RuleSource[]) : [];
  const entries = [...rules, ...(typeof variant === "object" ? variant.rules : [])];
  const turns = Math.max(0, ...entries.map((entry) => pileOf(entry).length));
  for (let turn = 0; turn < turns; turn++) {
    const dealt = (entry: RuleEntry): RuleEntry => {
      const pile = pileOf(entry);
      return pile.length > 0 ? { ...Object(entry), oneOf: [pile[turn % pile.length]] } : entry;
    };
    const own = typeof variant === "object" && {
      variant: { ...variant, rules: variant.rules.map(dealt) },
    };
    yield { ...setup, ...own, rules: rules.map(dealt) };
  }
}

/** A seed deals only one rule of a list, and each game has another seed. */
function faultsOf(setup: Setup): readonly Problem[] {
  const { errors, over } = checkSetup(setup);
  if (over || errors.length > 0) return over ? [over] : errors;
  for (const deal of dealsOf(setup)) {
    const { errors: dealt } = checkSetup(deal);
    if (dealt.length > 0) return dealt;
  }
  return [];
}

/** Checks a design's file as a room would check its game. */
export function examine(body: string): DesignFacts | Refusal {
  const design = readDesign(JSON.parse(body));
  if ("problems" in design) return design;
  const setup = gameOfDesign(design);
  const faults = faultsOf(setup);
  // A rule may need a board of its own, and is still worth remixing or adding to a deck.
  const problems = faults.filter(
    ({ code }) => design.kind === "variant" || code === "setup.too-dear",
  );
  if (problems.length > 0) {
    // The game has a variant's rules in another place than its file does.
    const asWritten = design.kind === "variant" ? faultsOf(design.variant.setup) : [];
    return { problems: asWritten.length > 0 ? asWritten : problems };
  }
  const damaged = pictureProblems(setup);
  if (damaged.length > 0) return { problems: damaged };
  return factsOf(design, faults.length > 0 ? null : resolveSetup(setup));
}

/** The game of a published design. */
export function setupOfDesign(body: string): Setup | Refusal {
  const design = readDesign(JSON.parse(body));
  return "problems" in design ? design : gameOfDesign(design);
}

/** Its first position as a PNG, or the usual one if it has none. */
export function drawDesign(body: string): Uint8Array {
  const setup = setupOfDesign(body);
  const start = create("problems" in setup || checkSetup(setup).errors.length > 0 ? {} : setup);
  const { board, pieces } = view(withoutSecrets(start));
  return drawBoard(board, pieces, pieceTypesOf(start));
}
