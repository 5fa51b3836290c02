import { sayPieces } from "../chess/rules/authoring.js";
import { lengthOf } from "../chess/rules/compiler/analysis.js";
import { COLORS, type Color, otherColor } from "../chess/types/basics.js";
import type { Rule } from "../chess/types/rule.js";
import { isList, type Json, type JsonObject } from "../kit/json.js";
import { chessText } from "./chess.js";
import { capitalize, listText, translator } from "./translator.js";
import { colorName } from "./wording.js";

const t = translator({
  once: "At once",
  lasting: "Whole game",
  range: "{min}–{max} moves",
  owner: "{player}’s {isCard, select, true {card} other {rule}}",
  secret: "secret",
  only: "{which} only",
  "only.sided": "{player}’s {which} only",
  "only.except": "pieces other than {types}",
  plural: "{type}{sibilant, select, true {es} other {s}}",
});

/** How a rule is set in one game. A setup's entry, a card on offer and a view's rule all fit. */
export interface Setting {
  readonly chooser?: Color;
  readonly plies?: number | null;
  readonly filter?: JsonObject;
  readonly secret?: boolean;
}

/** The parts of a setting in words. Each is null when there is nothing to say. */
export interface SettingWords {
  /** "White only", "Black’s pawns only". */
  readonly confined: string | null;
  /** "40 moves", "Whole game" or "At once". */
  readonly length: string;
  /** "Black’s card". */
  readonly owner: string | null;
}

/** Without a setting, a timed card gives the range that a draft draws its length from. */
function lengthText(rule: Rule, setting: Setting | undefined): string {
  if (!setting && rule.card?.plies) {
    const [min, max] = rule.card.plies.map((plies) => lengthOf(rule, plies) ?? plies);
    return min === max ? chessText("chess.plies", { plies: min }) : t("range", { min, max });
  }
  const plies = lengthOf(rule, setting?.plies ?? null);
  if (plies === null) return t("lasting");
  return plies === 0 ? t("once") : chessText("chess.plies", { plies });
}

/** The sides that a filter's `color` or `relation` leaves in. Null when it is worked out in play. */
function sidesIn(word: Json | undefined, chooser: Color): readonly Color[] | null {
  if (word === undefined || word === "both" || word === "its-side") return COLORS;
  if (word === "white" || word === "black") return [word];
  if (word === "chooser" || word === "ally") return [chooser];
  return word === "opponent" || word === "enemy" ? [otherColor(chooser)] : null;
}

function typesText(given: Json): string | null {
  const types = isList(given) ? given : [given];
  if (types.length === 0 || !types.every((type) => typeof type === "string")) return null;
  return listText(
    types.map((type) =>
      t("plural", { type: type.replace(/[-_]/g, " "), sibilant: /(s|x|ch|sh)$/.test(type) }),
    ),
  );
}

/** "pawns and knights". Null for a filter that takes more than a few words to tell. */
function piecesText({ pieceType, exceptType, ...rest }: JsonObject): string | null {
  if (Object.keys(rest).length > 0 || (pieceType && exceptType)) return null;
  if (pieceType) return typesText(pieceType);
  const types = typesText(exceptType);
  return types && t("only.except", { types });
}

function confinedText(filter: JsonObject, chooser: Color): string | null {
  const { color, relation, ...rest } = filter;
  const [byColor, byRelation] = [sidesIn(color, chooser), sidesIn(relation, chooser)];
  const sides = byColor && byRelation && byColor.filter((side) => byRelation.includes(side));
  const inFull = (): string => t("only", { which: sayPieces(filter, { chooser }) });
  if (!sides || sides.length === 0) return inFull();
  const player = sides.length === 1 ? colorName(sides[0]) : null;
  if (Object.keys(rest).length === 0) return player && t("only", { which: player });
  const which = piecesText(rest);
  if (which === null) return inFull();
  return player ? t("only.sided", { player, which }) : t("only", { which });
}

export function settingWords(rule: Rule, setting?: Setting): SettingWords {
  const { chooser, filter } = setting ?? {};
  const confined = filter ? confinedText(filter, chooser ?? COLORS[0]) : null;
  return {
    confined: confined && capitalize(confined),
    length: lengthText(rule, setting),
    owner: chooser ? t("owner", { player: colorName(chooser), isCard: "card" in rule }) : null,
  };
}

/** A rule as it is set, in one line: "White only, 40 moves, Black’s card". */
export function settingText(rule: Rule, setting?: Setting): string {
  const { confined, length, owner } = settingWords(rule, setting);
  const secret = setting?.secret && t("secret");
  return [confined, confined ? length.toLowerCase() : length, owner, secret]
    .filter(Boolean)
    .join(", ");
}
