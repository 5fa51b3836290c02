import { spaced } from "../chess/rules/language/english.js";
import { ownPicturesIn, pictureReference } from "../chess/rules/language/pictures.js";
import { lookOf } from "../chess/rules/primitives/look.js";
import type { Color, MarkerKind, PieceType } from "../chess/types/basics.js";
import { type Look, TINTS } from "../chess/types/look.js";
import { type ChoiceKind, DECLINE, type Ending, type WhyNot } from "../chess/types/moves.js";
import type { Rule } from "../chess/types/rule.js";
import { chessText } from "./chess.js";
import { capitalize } from "./translator.js";

/** What one game calls its rules and its piece types. An unknown id stands for itself. */
export interface Names {
  rule(id: string): string;
  pieceType(id: string): string;
  /** "White", or what the game calls that side. */
  side(color: Color): string;
  readonly look: Look | undefined;
  /** What the wall that each move puts down is called, in a game that has one. */
  readonly wall: string | undefined;
  /** Whether a rule is a card that acts once, whose end is therefore no news. */
  actsOnce(id: string): boolean;
  /** The own picture that a marker refers to. */
  picture(reference: string): string;
}

export function namesOf(
  rules: readonly (Pick<Rule, "id" | "name" | "card"> & Partial<Rule>)[],
  pieceTypes: readonly Pick<PieceType, "id" | "name">[],
  look: Look | undefined = lookOf(rules),
): Names {
  const ruleNames = new Map(rules.map((rule) => [rule.id, rule.name]));
  const typeNames = new Map(pieceTypes.map((type) => [type.id, type.name.toLowerCase()]));
  let pictures: ReadonlyMap<string, string> | undefined;
  const walls = rules
    .flatMap(({ primitives = [] }) => primitives)
    .findLast(({ kind }) => kind === "place-walls");
  return {
    look,
    wall: walls && String(walls.params?.label ?? markerName({ kind: "blocked" })),
    picture(reference) {
      pictures ??= new Map(ownPicturesIn(rules).map((own) => [pictureReference(own), own]));
      return pictures.get(reference) ?? reference;
    },
    rule: (id) => ruleNames.get(id) ?? id,
    pieceType: (id) => typeNames.get(id) ?? id,
    side: (color) => sideName(color, look),
    actsOnce: (id) => rules.some((rule) => rule.id === id && rule.card && !rule.card.plies),
  };
}

export function colorName(color: Color): string {
  return chessText(`chess.color.${color}`);
}

export function sideName(color: Color, look: Look | undefined): string {
  return look?.[`${color}Name`] ?? colorName(color);
}

/** "white knight", "red horse", "Sente pawn". */
export function pieceName(piece: { type: string; color: Color }, names: Names): string {
  const name = names.side(piece.color);
  const side = TINTS.find((tint) => tint === name.toLowerCase()) ?? name;
  return chessText("chess.piece", { side, type: names.pieceType(piece.type) });
}

export function markerName(marker: { kind: MarkerKind; label?: string }): string {
  return marker.label ?? chessText(`chess.marker.${marker.kind}`);
}

/** Puts the name of the rule responsible, if there is one, before a sentence. */
export function byRule(text: string, rule: string | null | undefined, names: Names): string {
  return rule ? chessText("chess.by-rule", { rule: names.rule(rule), text }) : text;
}

export function whyNotText(refusal: WhyNot, names: Names): string {
  return byRule(chessText(refusal.key), refusal.rule, names);
}

/** A count is kept in plies, and players say it in moves. */
export function countText({ plies, limit }: { plies: number; limit: number }): string {
  return chessText("chess.count", { moves: Math.ceil(plies / 2), limit: limit / 2 });
}

/** "White wins" or "Draw". */
export function resultText(ending: Ending, look?: Look): string {
  return ending.kind === "won"
    ? chessText("chess.result.won", { winner: sideName(ending.winner, look) })
    : chessText("chess.result.drawn");
}

export function reasonText(ending: Ending, names: Names): string {
  const reason = ending.reason ? capitalize(ending.reason) : chessText(ending.reasonKey);
  return byRule(reason, ending.rule, names);
}

/** "White wins. Checkmate." */
export function outcomeText(ending: Ending, names: Names): string {
  return chessText("chess.result", {
    result: resultText(ending, names.look),
    reason: reasonText(ending, names),
  });
}

const NAMED_ANSWERS = ["heads", "tails", "rock", "paper", "scissors"] as const;

/** An answer as it reads inside a sentence: "the d-file", "rock", a card's name. */
export function answerText(kind: ChoiceKind, value: string, names: Names): string {
  if (kind === "card") return names.rule(value);
  if (value === DECLINE) return chessText("chess.answer.decline");
  if (kind === "column" || kind === "row") return chessText(`chess.answer.${kind}`, { value });
  const named = NAMED_ANSWERS.find((answer) => answer === value);
  return named ? chessText(`chess.answer.${named}`) : value;
}

/** "Freeze rest: 2". */
export function counterText(name: string, value: number): string {
  return `${capitalize(spaced(name))}: ${value}`;
}
