import { drawInt, drawItem, drawSample } from "../../../kit/rng.js";
import { FILE_LETTERS } from "../../board/geometry.js";
import { asSeenBy } from "../../board/sight.js";
import { COLORS, type Color, otherColor } from "../../types/basics.js";
import { CHOICE_KINDS, DECLINE } from "../../types/moves.js";
import type { Option, Value } from "../../types/state.js";
import { HANDS } from "../language/conditions.js";
import type { Context } from "../language/context.js";
import { treatsSidesAlike } from "../language/context.js";
import {
  block,
  flag,
  listOf,
  nested,
  oneOf,
  optional,
  type Params,
  text,
  type ValueType,
  value,
  whole,
  withDefault,
} from "../language/fields.js";
import {
  bothSides,
  impliedSide,
  inOrder,
  ranksInOrder,
  scopeFor,
  viewpoint,
} from "../language/sides.js";
import { firstOf, pieceValue, scalars, toColor, toColors, toSquares } from "../language/values.js";
import { type Answers, primitive, type Run } from "./definition.js";
import { BIND, THEN } from "./iteration.js";

const SIDES_OF_COIN = ["heads", "tails"] as const;
const MAX_GIVEN_OPTIONS = 12;

const KINDS = CHOICE_KINDS.filter((kind) => kind !== "card");

const SHAPE = {
  kind: oneOf(KINDS, "What is chosen. A coin flip binds whether the call won."),
  forPlayer: withDefault(
    value("color", "Who chooses. With `both`, neither sees the other's answer first."),
    "chooser",
  ),
  filter: optional(
    nested(
      "place-filter",
      "The pieces or squares on offer, or those that a file or rank must have.",
    ),
  ),
  options: optional(listOf(text(40, "For `option`: the texts to choose between."))),
  sample: optional(whole(1, 144, "Offers only this many of the options, drawn at random.")),
  optional: flag("The player may decline."),
  secret: flag("The opponent never learns the answer, and what follows from it happens in secret."),
  prompt: optional(text(120, "What the player is told.")),
  ...BIND,
  ...THEN,
  else: block("What happens when the player declines or has no option."),
};
type Request = Params<typeof SHAPE>;

const BOUND: Readonly<Record<string, ValueType>> = {
  piece: "piece",
  square: "square",
  column: "column",
  row: "row",
  "coin-flip": "boolean",
  rps: "duel",
  option: "text",
};

function spoken(texts: readonly string[]): Option[] {
  return [...new Set(texts)].map((word) => ({ text: word, value: word }));
}

function optionsOf(p: Request, ctx: Context): Option[] {
  if (p.kind === "coin-flip") return spoken(SIDES_OF_COIN);
  if (p.kind === "rps") return spoken(HANDS);
  if (p.kind === "option") return spoken(p.options ?? []);
  const { geometry, mem } = ctx.pos;
  const squares = p.filter ? toSquares(ctx.pos, p.filter.select(ctx)) : geometry.squares;
  const ordered = (numbers: readonly number[]): number[] =>
    [...new Set(numbers)].sort((first, second) => first - second);
  if (p.kind === "column") {
    return ordered(squares.map((square) => geometry.fileOf(square))).map((file) => ({
      text: FILE_LETTERS[file],
      value: file,
    }));
  }
  if (p.kind === "row") {
    return ordered(squares.map((square) => geometry.rankOf(square))).map((rank) => ({
      text: `${rank + 1}`,
      value: rank,
    }));
  }
  return ordered(squares)
    .filter((square) => p.kind === "square" || mem[square] !== 0)
    .map((square) => ({
      text: geometry.names[square],
      value: p.kind === "piece" ? pieceValue(mem[square]) : { square },
    }));
}

function inDrawingOrder({ kind }: Request, ctx: Context, options: Option[]): Option[] {
  if (kind === "row") return ranksInOrder(ctx, options);
  if (kind !== "piece" && kind !== "square") return options;
  const places = inOrder(
    ctx,
    options.flatMap(({ value }) => scalars(value)),
  );
  return places.flatMap((place) => options.find(({ value }) => value === place) ?? []);
}

function offerTo(p: Request, run: Run, player: Color, both: boolean): Option[] {
  const { ctx } = run;
  const scope = both ? scopeFor(ctx, player) : ctx.scope;
  const all = asSeenBy(ctx.pos, player, () => optionsOf(p, { ...ctx, asked: player, scope }));
  const { sample } = p;
  const drawn =
    sample !== null && all.length > sample
      ? run.draw((rng) => drawSample(rng, inDrawingOrder(p, ctx, all), sample))
      : all;
  const offered = all.filter((option) => drawn.includes(option));
  const mayDecline = p.optional && offered.length > 0 && p.kind !== "rps";
  return mayDecline ? [...offered, { text: DECLINE, value: null }] : offered;
}

function textsOf({ picked }: Answers): Partial<Record<Color, string>> {
  return Object.fromEntries(
    COLORS.flatMap((color) => (picked[color] ? [[color, picked[color].text]] : [])),
  );
}

function resolveDuel(p: Request, run: Run, answers: Answers): void {
  const { scope } = run.ctx;
  // A player who was not asked shows a hand at random.
  const [white, black] = COLORS.map(
    (color) => answers.picked[color]?.text ?? run.draw((rng) => drawItem(rng, HANDS)),
  );
  const hands = { white, black };
  const attacker = toColor(run.pos, firstOf(scope.event.attacker ?? null)) ?? impliedSide(run.ctx);
  run.emit({ type: "choice-resolved", choiceId: answers.choiceId, kind: "rps", answers: hands });
  run.enter("then", p.bind, {
    attackerHand: hands[attacker],
    defenderHand: hands[otherColor(attacker)],
  });
}

/** The chooser first. Blocks run in reverse order of entry, so callers enter these from the end. */
function askedPlayers(p: Request, { pos, ctx }: Run): Color[] {
  const asked = toColors(pos, p.forPlayer(ctx));
  const first = treatsSidesAlike(ctx) ? viewpoint(ctx) : ctx.scope.chooser;
  return [first, otherColor(first)].filter((color) => asked.includes(color));
}

function resolve(p: Request, run: Run, answers: Answers): void {
  const players = askedPlayers(p, run);
  const coin = p.kind === "coin-flip" ? SIDES_OF_COIN[run.draw((rng) => drawInt(rng, 0, 1))] : null;
  run.emit({
    type: "choice-resolved",
    choiceId: answers.choiceId,
    kind: p.kind,
    answers: textsOf(answers),
    ...(coin && { coin }),
  });
  for (const player of players.toReversed()) {
    const answer = answers.picked[player]?.value ?? null;
    const bound: Value = coin === null ? answer : answer === coin;
    const chooser = players.length > 1 ? player : undefined;
    const audience = p.secret ? player : undefined;
    if (answer === null) run.enter("else", null, null, chooser, audience);
    else run.enter("then", p.bind, bound, chooser, audience);
  }
}

export const REQUEST_CHOICE = primitive({
  kind: "request-choice",
  category: "iteration",
  summary:
    "Asks a player, or both, and goes on when they have answered. A player with no option is skipped.",
  shape: SHAPE,
  binds: (raw) =>
    typeof raw.kind === "string" && Object.hasOwn(BOUND, raw.kind) ? BOUND[raw.kind] : "any",
  check: (raw, inspect) => {
    if (raw.kind === "row") inspect.uneven("kind");
    if (raw.kind === "rps") inspect.impliesSide("kind");
    if (raw.secret === true && (raw.kind === "rps" || raw.kind === "coin-flip"))
      inspect.report(
        "invalid-params",
        "secret",
        "Both players see how this comes out, so it cannot be secret.",
      );
    const given = Array.isArray(raw.options) ? raw.options : [];
    if (raw.kind === "option" && (given.length < 1 || given.length > MAX_GIVEN_OPTIONS)) {
      inspect.report(
        "invalid-params",
        "options",
        `A choice of kind "option" needs 1 to ${MAX_GIVEN_OPTIONS} "options".`,
      );
    }
    if (given.includes(DECLINE))
      inspect.report(
        "invalid-params",
        "options",
        `"${DECLINE}" is kept for declining; set "optional" instead.`,
      );
  },
  run: (p, run) => {
    const players = askedPlayers(p, run);
    const options: Record<Color, Option[]> = { white: [], black: [] };
    for (const color of bothSides(run.ctx))
      if (players.includes(color)) options[color] = offerTo(p, run, color, players.length > 1);
    if (options.white.length + options.black.length > 0) run.ask(p.kind, options, p.secret);
    else
      for (const player of players.toReversed())
        run.enter(
          "else",
          null,
          null,
          players.length > 1 ? player : undefined,
          p.secret ? player : undefined,
        );
  },
  resume: (p, run, answers) =>
    p.kind === "rps" ? resolveDuel(p, run, answers) : resolve(p, run, answers),
});
