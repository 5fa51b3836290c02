import {
  type ChessState,
  type ChessView,
  COLORS,
  type Color,
  listMoves,
  type Move,
  moveToSan,
  otherColor,
  pieceTypesOf,
  type Rule,
  rulesOf,
  type SquareName,
  view,
  withoutSecrets,
} from "../../../chess/index.js";
import { everyPrimitive, unevenParts } from "../../../chess/rules/authoring.js";
import {
  colorName,
  listText,
  markerName,
  type Names,
  namesOf,
  pieceName,
  resultText,
} from "../../../messages/index.js";
import { t } from "../words/messages.js";
import { mirroredMove, mirroredSetup, mirroredSquare } from "./mirror.js";
import { stateOf, type Trial, trialOf, withMove } from "./trial.js";

/** One thing as it is in the game on the board, and as it is with the colours swapped. */
interface Contrast {
  readonly here: string;
  readonly swapped: string;
}

export interface Comparison {
  /** The same moves with the colours swapped, as far as they are legal. */
  readonly twin: Trial;
  /** The first that was found, and the move that led to it. */
  readonly difference: (Contrast & { readonly after: string | null }) | null;
}

/** Enough for any usual position, and few enough to try at every edit. */
const MOST_MOVES_TRIED = 60;

/** A choice's id says nothing about the move. */
function keyOf(move: Move): string {
  return JSON.stringify({ ...move, choiceId: undefined });
}

function mirrorOf(move: Move, { board, choice }: ChessView): Move {
  return mirroredMove(move, board.ranks, choice?.kind === "row");
}

function twinMove(move: Move, state: ChessState, twin: ChessState): Move | undefined {
  const key = keyOf(mirrorOf(move, view(withoutSecrets(state))));
  return listMoves(twin).find((other) => keyOf(other) === key);
}

function moveText(state: ChessState, move: Move): string {
  if (move.type === "move") return `${move.from}–${move.to}`;
  const text = move.type === "choose" ? move.value : moveToSan(state, move);
  return t("twin.by", { text, player: colorName(move.player) });
}

/** What stands on a square. `colorOf` tells it from the other game's point of view. */
function contentsText(
  seen: ChessView,
  square: SquareName,
  names: Names,
  colorOf: (color: Color) => Color,
): string {
  const pieces = seen.pieces.filter((piece) => piece.square === square);
  const things = [
    ...pieces.map(({ type, color, hp }) => {
      const piece = pieceName({ type, color: colorOf(color) }, names);
      return t("twin.piece", { piece, hp: hp ?? 0 });
    }),
    ...seen.markers
      .filter((marker) => marker.square === square)
      .map((marker) => t("twin.marker", { marker: markerName(marker).toLowerCase() }))
      .sort(),
  ];
  return things.length > 0 ? listText(things) : t("twin.nothing");
}

const asItIs = (color: Color): Color => color;

function boardContrast(here: ChessView, there: ChessView, names: Names): Contrast | null {
  const turned = (square: SquareName): SquareName => mirroredSquare(square, here.board.ranks);
  const squares = new Set([
    ...[...here.pieces, ...here.markers].map(({ square }) => square),
    ...[...there.pieces, ...there.markers].map(({ square }) => turned(square)),
  ]);
  const told = (seen: ChessView, square: SquareName): string =>
    t("twin.square", { square, things: contentsText(seen, square, names, asItIs) });
  const square = [...squares].find(
    (each) =>
      contentsText(here, each, names, asItIs) !==
      contentsText(there, turned(each), names, otherColor),
  );
  return square ? { here: told(here, square), swapped: told(there, turned(square)) } : null;
}

function resultContrast(
  { outcome: here }: ChessView,
  { outcome: there }: ChessView,
): Contrast | null {
  const isSame =
    here.kind === "won" && there.kind === "won"
      ? here.winner !== there.winner
      : here.kind === there.kind;
  const told = (outcome: ChessView["outcome"]): string =>
    outcome.kind === "won" ? resultText(outcome) : t(`twin.${outcome.kind}`);
  return isSame ? null : { here: told(here), swapped: told(there) };
}

/** What a side holds beside its pieces on the board. */
function holdingsContrast(here: ChessView, there: ChessView, names: Names): Contrast | null {
  const holdings = ({ hands, counters }: ChessView, color: Color): string =>
    listText([
      ...Object.entries(hands?.[color] ?? {})
        .filter(([, count]) => count > 0)
        .map(([type, count]) => t("twin.held", { count, type: names.pieceType(type) }))
        .sort(),
      ...counters
        .filter(({ owner }) => owner === color)
        .map(({ name, value }) => `${name} ${value}`),
    ]) || t("twin.no-holdings");
  const color = COLORS.find((each) => holdings(here, each) !== holdings(there, otherColor(each)));
  const told = (seen: ChessView, side: Color): string =>
    t("twin.holds", { player: colorName(side), things: holdings(seen, side) });
  return color ? { here: told(here, color), swapped: told(there, otherColor(color)) } : null;
}

/** A move that the first game allows and the second does not. */
function lackedMove(
  state: ChessState,
  other: ChessState,
): [allowed: string, refused: string] | null {
  const seen = view(withoutSecrets(state));
  const keys = new Set(listMoves(other).map(keyOf));
  const move = listMoves(state).find((each) => !keys.has(keyOf(mirrorOf(each, seen))));
  if (!move) return null;
  const refused = move.type === "move" ? moveText(state, mirrorOf(move, seen)) : t("twin.its-like");
  return [t("twin.allowed", { move: moveText(state, move) }), t("twin.refused", { move: refused })];
}

function contrastOf(state: ChessState, twin: ChessState): Contrast | null {
  const [here, there] = [view(withoutSecrets(state)), view(withoutSecrets(twin))];
  const names = namesOf([], pieceTypesOf(state));
  const seen =
    boardContrast(here, there, names) ??
    resultContrast(here, there) ??
    holdingsContrast(here, there, names);
  if (seen) return seen;
  const onlyHere = lackedMove(state, twin);
  if (onlyHere) return { here: onlyHere[0], swapped: onlyHere[1] };
  const onlyThere = lackedMove(twin, state);
  return onlyThere && { here: onlyThere[1], swapped: onlyThere[0] };
}

/** Unless a rule treats both sides alike, it draws from a1 upwards, so one seed gives two different draws. */
function drawsUnevenly(rule: Rule): boolean {
  const draws = everyPrimitive(rule.primitives).some(
    ({ kind, params }) => kind === "random-pick" || params?.sample !== undefined,
  );
  return draws && rule.sides !== "alike";
}

/** Plays a move in both games. Null when the twin cannot follow. */
function step(trial: Trial, twin: Trial, move: Move): Trial | null {
  const mirrored = twinMove(move, stateOf(trial), stateOf(twin));
  return mirrored ? withMove(twin, mirrored) : null;
}

function differenceAfter(trial: Trial, twin: Trial): Comparison["difference"] {
  const contrast = contrastOf(stateOf(trial), stateOf(twin));
  const last = trial.history.at(-1);
  return contrast && { ...contrast, after: last ? moveText(last.before, last.move) : null };
}

/** Tries each next move, so that an uneven rule is pointed out before its author happens on it. */
function differenceAhead(trial: Trial, twin: Trial): Comparison["difference"] {
  for (const move of listMoves(stateOf(trial)).slice(0, MOST_MOVES_TRIED)) {
    const next = step(trial, twin, move);
    const difference = next && differenceAfter(withMove(trial, move), next);
    if (difference) return difference;
  }
  return null;
}

/** Plays a trial again with the colours swapped. Null where a difference would not be this rule's doing. */
export function compareColours(trial: Trial, rule: Rule): Comparison | null {
  const others = rulesOf(trial.origin).filter(({ id }) => id !== rule.id);
  if (drawsUnevenly(rule) || others.some((other) => unevenParts(other).length > 0)) return null;
  const first = trialOf(mirroredSetup(trial.setup), trial.ruleId);
  if ("problems" in first) return null;
  let twin = first;
  let difference = differenceAfter({ ...trial, history: [] }, twin);
  for (const [at, { move }] of trial.history.entries()) {
    const next = step({ ...trial, history: trial.history.slice(0, at) }, twin, move);
    if (!next) break;
    twin = next;
    difference ??= differenceAfter({ ...trial, history: trial.history.slice(0, at + 1) }, twin);
  }
  if (unevenParts(rule).length > 0) difference ??= differenceAhead(trial, twin);
  return { twin, difference };
}
