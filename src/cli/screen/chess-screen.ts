import {
  type ChessState,
  type ChessStep,
  type ChessView,
  type Color,
  type GameDetails,
  type KnownStep,
  knownTo,
  moveToText,
  type PieceView,
  pieceTypesOf,
  rulesOf,
  stepKnownTo,
  view,
  withoutSecrets,
} from "../../chess/index.js";
import { COLORS } from "../../chess/types/basics.js";
import {
  chessText,
  colorName,
  countText,
  describeEvents,
  markerName,
  type Names,
  namesOf,
  outcomeText,
} from "../../messages/index.js";
import type { Terminal } from "../io/terminal.js";
import { type BoardStyle, drawBoard, keyLines, MARKER_SYMBOLS, UNSEEN_SYMBOL } from "./board.js";

export function namesIn(state: ChessState): Names {
  return namesOf(rulesOf(state), pieceTypesOf(state));
}

/** "Ann - Bot 40". Empty for a game between people who gave no names. */
export function playersText({ players, bot }: GameDetails): string {
  if (!players && !bot) return "";
  const names = COLORS.map((color) =>
    bot?.color === color ? `Bot ${bot.difficulty}` : (players?.[color] ?? colorName(color)),
  );
  return names.join(" - ");
}

function timeLeft(plies: number | null): string {
  return plies === null ? "" : ` (${chessText("chess.plies-left", { plies })})`;
}

function markerLines({ markers }: ChessView): string[] {
  const squaresByKind = new Map<string, string[]>();
  for (const marker of markers) {
    const kind = `${MARKER_SYMBOLS[marker.kind]} ${markerName(marker)}${timeLeft(marker.pliesLeft)}${marker.hidden ? ", hidden" : ""}`;
    const place = marker.linkedTo ? `${marker.square} to ${marker.linkedTo}` : marker.square;
    squaresByKind.set(kind, [...(squaresByKind.get(kind) ?? []), place]);
  }
  return [...squaresByKind].map(([kind, squares]) => `${kind}: ${squares.join(", ")}`);
}

function traitsOf(piece: PieceView, names: Names): string[] {
  return [
    ...(piece.hp === undefined ? [] : [`Hit points ${piece.hp}/${piece.maxHp}`]),
    ...(piece.immobile ? ["Cannot move"] : []),
    ...(piece.immune ? ["Cannot be captured"] : []),
    ...(piece.royal && piece.type !== "king" ? ["Royal"] : []),
    ...(piece.hidden ? ["Hidden"] : []),
    ...(piece.disguise ? [`Disguised as ${names.pieceType(piece.disguise)}`] : []),
    ...Object.entries(piece.counters ?? {}).map(([name, value]) => `${name} ${value}`),
    ...(piece.markedBy ?? []).map((rule) => `Marked by ${names.rule(rule)}`),
  ];
}

function pieceLines({ pieces }: ChessView, names: Names): string[] {
  const traits = pieces.flatMap((piece) =>
    traitsOf(piece, names).map((trait) => ({ trait, piece })),
  );
  return [...new Set(traits.map(({ trait }) => trait))].map((name) => {
    const squares = traits.filter(({ trait }) => trait === name).map(({ piece }) => piece.square);
    return `${name}: ${squares.join(", ")}`;
  });
}

function sideLines(
  { hands, checksLeft, counters, count, points }: ChessView,
  names: Names,
): string[] {
  const lines = counters.map(
    ({ name, owner, value }) => `${owner ? `${names.side(owner)}'s ` : ""}${name}: ${value}`,
  );
  for (const color of COLORS) {
    const held = Object.entries(hands?.[color] ?? {}).filter(([, count]) => count > 0);
    const hand = held.map(([type, count]) => `${names.pieceType(type)} x${count}`).join(", ");
    if (hand) lines.push(`${names.side(color)}'s hand: ${hand}`);
    if (checksLeft) lines.push(`${names.side(color)}'s checks left: ${checksLeft[color]}`);
    if (points)
      lines.push(`${names.side(color)}: ${chessText("chess.points", { points: points[color] })}`);
  }
  return count ? [...lines, countText(count)] : lines;
}

function secretLines({ unseen, secretRules = [], heldCards }: ChessView, names: Names): string[] {
  const lines = unseen ? [`${UNSEEN_SYMBOL} Out of sight`] : [];
  for (const color of COLORS) {
    const kept = secretRules.filter((owner) => owner === color).length;
    if (kept > 0) lines.push(`${names.side(color)}'s secret rules: ${kept}`);
    if (!heldCards) continue;
    const cards = heldCards.cards[color].map(({ id }) => names.rule(id)).join(", ");
    lines.push(`${names.side(color)}'s cards: ${cards || heldCards.counts[color]}`);
  }
  return lines;
}

function statusLines(position: ChessView, names: Names): string[] {
  const { outcome, choice, nextDraftIn, movesLeftInTurn, onlyKing } = position;
  if (outcome.kind !== "playing") return [outcomeText(outcome, names)];
  if (choice) return [`${names.side(choice.waitingFor[0])} to choose.`];
  return [
    ...(nextDraftIn === null ? [] : [`${chessText("chess.hud.next-draft")}: ${nextDraftIn}`]),
    ...(movesLeftInTurn > 1 ? [`${movesLeftInTurn} moves this turn.`] : []),
    ...(onlyKing ? [chessText("chess.why-not.only-king")] : []),
    `${names.side(position.turn)} ${position.check.length > 0 ? "is in check" : "to move"}.`,
  ];
}

/** The board, what stands on it beside pieces, the rules in force and whose turn it is, or else `ending`. It shows all that the state holds. */
export function printPosition(
  terminal: Terminal,
  state: ChessState,
  { ending, ...style }: Omit<BoardStyle, "color"> & { readonly ending?: string | null } = {},
): void {
  const position = view(state.known ? state : withoutSecrets(state));
  const names = namesIn(state);
  const rules = position.rules.map(
    ({ id, pliesLeft, secret, chooser }) =>
      names.rule(id) + timeLeft(pliesLeft) + (secret ? ` (${names.side(chooser)}'s secret)` : ""),
  );
  const lines = [
    ...keyLines(position, pieceTypesOf(state)),
    ...markerLines(position),
    ...pieceLines(position, names),
    ...sideLines(position, names),
    ...secretLines(position, names),
    ...(rules.length > 0 ? [`Rules in force: ${rules.join(", ")}`] : []),
    ...(ending ? [ending] : statusLines(position, names)),
  ];
  const board = drawBoard(position, pieceTypesOf(state), { ...style, color: terminal.hasColor });
  terminal.printStyled(`\n${board}\n`);
  terminal.print(lines);
}

function linesOf(step: KnownStep, { before, move: { player } }: ChessStep, names: Names): string[] {
  const { move, notation, events } = step;
  const effects = describeEvents(events, names)
    .filter(({ routine, type }) => !routine && type !== "game-ended")
    .map(({ text }) => `  ${text}`);
  const isRefused = events.some((event) => event.type === "move-refused" && !event.by);
  const text = notation ?? (move && moveToText(before, move));
  if (before.extras.suspended) return [`${names.side(player)} answers`, ...effects];
  if (isRefused) return [`${names.side(player)} tries a move`, ...effects];
  if (!text) return [`${names.side(player)} acts`, ...effects];
  return [`${before.fullmoves}${player === "white" ? "." : "..."} ${text}`, ...effects];
}

/** A heading for a move, then what the rules did in it. An answer's value is left to its events. */
export function stepLines(step: ChessStep): string[] {
  return linesOf(step, step, namesIn(step.before));
}

/** The same for one viewer. None if they notice nothing of it. */
export function knownStepLines(step: ChessStep, viewer: Color | null): string[] {
  const known = stepKnownTo(step, viewer);
  const ends = [step.before, step.after].map((state) => knownTo(state, viewer));
  const names = namesOf(ends.flatMap(rulesOf), ends.flatMap(pieceTypesOf));
  return known ? linesOf(known, { ...step, before: ends[0] }, names) : [];
}
