import { parseState, validateRule } from "../../../src/index.js";
import { atStart, bound, p, rule, scenario } from "../scenario.js";

export * from "../scenario.js";

export const KINGS = "7k/8/8/8/8/8/8/K7 w - - 0 1";
/** Moves that change nothing, for kings on a1 and h8. */
export const WAIT = ["a1b1", "h8g8", "b1a1", "g8h8"];

/** A FEN from words such as "Ra4 pe5". A king that is not named stands on a1 or h8. */
export function board(pieces, turn = "w") {
  const words = pieces.split(" ").filter(Boolean);
  for (const king of ["Ka1", "kh8"])
    if (!words.some((word) => word[0] === king[0])) words.push(king);
  const rows = [8, 7, 6, 5, 4, 3, 2, 1].map((rank) =>
    [..."abcdefgh"]
      .map((file) => words.find((word) => word.slice(1) === file + rank)?.[0] ?? "1")
      .join(""),
  );
  return `${rows.join("/").replace(/1+/g, (run) => `${run.length}`)} ${turn} - - 0 1`;
}

/** A game on such a board under one rule. */
export const under = (pieces, ...primitives) => scenario(board(pieces), [rule(...primitives)]);
/** The same, with the effects run as the rule comes into force. */
export const after = (pieces, ...effects) => under(pieces, atStart(...effects));
export const named = (id, ...primitives) => ({ ...rule(...primitives), id });

export const each = (kind, params, ...then) => p(kind, { bind: "x", ...params, then });
export const X = bound("x");
export const when = (condition, then, otherwise = []) =>
  p("conditional", { condition, then, else: otherwise });
export const ask = (kind, params, ...then) =>
  each("request-choice", { kind, forPlayer: "chooser", ...params }, ...then);
export const destroy = (target) => p("destroy-piece", { target });
export const place = (pieceType, color, square, params = {}) =>
  p("place-piece", { pieceType, color, square, ...params });
export const shift = (from, to, params = {}) => p("move-piece", { from, to, ...params });
export const seed = (attr, value, params = {}) => p("seed-attribute", { attr, value, ...params });
export const add = (attr, delta, params = {}) => p("add-to-attribute", { attr, delta, ...params });
export const plies = (count) => ({ kind: "moves", count });
export const calc = (op, ...args) => ({ calc: { op, args } });
export const compare = (left, op, right) => ({ kind: "compare", left, op, right });
export const pieces = (filter = {}) => ({ kind: "pieces", filter });
export const only = (pieceType) => ({ filter: { pieceType } });

/** Leaves a harmless mark, to show that something ran and where. */
export const flag = (square) =>
  p("spawn-marker", {
    markerKind: "treasure",
    square,
    inert: true,
    lifetime: { kind: "permanent" },
  });
/** The squares flagged, in the order in which they were. */
export const flags = (game) =>
  game
    .eventsOf("marker-spawned")
    .filter(({ marker }) => marker.kind === "treasure")
    .map(({ marker }) => marker.square)
    .join(" ");

/** The pieces other than kings, as `board` takes them, in square order. */
export function men(game) {
  return game
    .view()
    .pieces.filter(({ type }) => type !== "king")
    .map(({ type, color, square }) => {
      const letter = type === "knight" ? "n" : type[0];
      return (color === "white" ? letter.toUpperCase() : letter) + square;
    })
    .join(" ");
}

export const reach = (game, from) => game.targets(from).join(" ");
export const halts = (game) => game.eventsOf("rule-halted").map(({ code }) => code);
export const counter = (game, name) =>
  game.view().counters.find((found) => found.name === name).value;
export const counting = (...primitives) => ({
  ...rule(...primitives),
  counters: [{ name: "n", of: "game" }],
});

/** Goes on from a copy that has been through JSON. */
export function reload(game) {
  game.state = parseState(JSON.parse(JSON.stringify(game.state)));
  return game;
}

/** A rule's problems as "code path", without the codes' common start. */
export function problems(json) {
  const result = validateRule(json);
  return result.ok
    ? []
    : result.problems.map(({ code, path }) =>
        `${code.replace("descriptor.primitives.", "")} ${path}`.trim(),
      );
}
