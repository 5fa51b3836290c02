import { canonicalJson } from "../../kit/json.js";
import { byId, variants } from "../catalog/shipped.js";
import { create } from "../create.js";
import { toFen } from "../notation/write-fen.js";
import { outcome } from "../outcome.js";
import { parseLine, textsIn } from "../record/annotations.js";
import { RESULTS, resultOf } from "../record/details.js";
import type { GameRecord } from "../record/record.js";
import { replayRecord } from "../record/replay.js";
import { treeOf } from "../record/tree.js";
import { factsOf } from "../rules/compiler/analysis.js";
import { rankCountProblem } from "../setup/rank-count.js";
import { type ResolvedSetup, reopenSetup, resolveSetup } from "../setup/resolve.js";
import type { ChessState } from "../types/state.js";
import { enclose } from "./enclosure.js";
import { resultIn } from "./results.js";
import {
  detailTags,
  ENCLOSURE_TAG,
  isSetupTag,
  type PgnTags,
  ROSTER,
  RULES_TAG,
  variantTag,
} from "./tags.js";
import { movetextLines } from "./write-movetext.js";

const LONGEST_TAG = 255;

/** Whether the `Variant` and `FEN` tags say all there is to know. */
function isPlain({ variant, rules, draft }: ResolvedSetup, first: ChessState): boolean {
  if (rules.length > 0 || draft || !byId(variants, variant.id)) return false;
  if (variant.rules.some(({ rule }) => factsOf(rule).usesChance)) return false;
  const tagged = resolveSetup({ variant: variant.id, fen: toFen(first) });
  return (
    canonicalJson(variant.rules) === canonicalJson(tagged.variant.rules) &&
    rankCountProblem(tagged, first.book.board) === null &&
    (!variant.rules.some(({ rule }) => factsOf(rule).setsFirstTurn) ||
      create(tagged).book.isPastFirstTurn === first.book.isPastFirstTurn)
  );
}

function startTags(
  setup: ResolvedSetup,
  first: ChessState,
  plain: boolean,
  name?: string,
): PgnTags {
  const fen = toFen(first);
  const [usualPlacement] = toFen(create()).split(" ");
  const isImplied =
    fen.startsWith(usualPlacement) &&
    !first.book.chess960 &&
    fen === toFen(create(plain ? { variant: setup.variant.id } : {}));
  return {
    Variant: variantTag(setup.variant, first.book.chess960, name),
    ...(!isImplied && { SetUp: "1", FEN: fen }),
  };
}

/** For people who read the file; importing ignores it. */
function rulesInWords({ variant, rules, draft }: ResolvedSetup): string {
  const names = [...variant.rules, ...rules].map(({ rule }) => rule.name);
  const words = [...names, ...(draft ? ["a draft"] : [])].join(", ");
  return [...words].slice(0, LONGEST_TAG).join("");
}

/** Whatever a name holds, it cannot end its tag or start a line. */
function tagLine([name, value]: readonly [string, string]): string {
  const text = value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").replace(/["\\]/g, "\\$&");
  return `[${name.replace(/\W/g, "_") || "_"} "${text}"]`;
}

/** The standard's seven tags, and then the others in ASCII order. */
function inExportOrder(tags: PgnTags): [string, string][] {
  const seven = [...Object.keys(ROSTER), "Result"];
  const others = Object.keys(tags).filter((name) => !seven.includes(name));
  return [...seven, ...others.sort()].map((name) => [name, tags[name]]);
}

/**
 * One game as PGN. `tags` adds to the record's own; its `Result` counts only where the board has
 * not decided the game, as after a resignation, and its `Variant` only as another name of the same
 * one. Throws a RangeError for a record that does not replay.
 */
export function writePgn(record: GameRecord, tags: PgnTags = {}): string {
  const setup = reopenSetup(record.setup);
  const replay = replayRecord(record);
  const { tree, problems } = treeOf(replay.history, {
    ...record,
    comments: textsIn(record.comments),
    moves: parseLine(record.moves),
  });
  const [problem] = [...replay.problems, ...problems];
  if (problem) throw new RangeError(problem.message);
  const { Result: claimed = "*", ...given } = { ...detailTags(record), ...record.tags, ...tags };
  const onBoard = resultOf(outcome(replay.state));
  const result = onBoard === "*" ? (resultIn(claimed) ?? onBoard) : onBoard;
  // An arbiter's 0-0 stays in the tag. After the moves, other programs would take it for castling.
  const marker = RESULTS.find((one) => one === result) ?? "*";
  const first = replay.history[0]?.before ?? replay.state;
  const enclosure = isPlain(setup, first) ? null : enclose(setup, first.book.engineVersion);
  const head = {
    ...ROSTER,
    Result: result,
    ...Object.fromEntries(Object.entries(given).filter(([name]) => !isSetupTag(name))),
    ...startTags(setup, first, enclosure === null, tags.Variant),
    ...(enclosure && { [RULES_TAG]: rulesInWords(setup), [ENCLOSURE_TAG]: enclosure.tag }),
  };
  const comment = enclosure
    ? ["{[%houserules", ...(enclosure.text.match(/.{1,76}/g) ?? []), "]}"]
    : [];
  const movetext = movetextLines(tree, marker);
  return `${[...inExportOrder(head).map(tagLine), "", ...comment, ...movetext].join("\n")}\n\n`;
}
