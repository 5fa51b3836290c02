import {
  EVENT_FACTS,
  fits,
  KEYWORDS,
  type Place,
  sayBinding,
  type ValueType,
} from "../../../chess/rules/authoring.js";
import type { Json } from "../../../kit/json.js";
import { FACT_LABELS } from "../words/labels.js";
import { t } from "../words/messages.js";

/** Something that can be named at a place: a binding, a keyword or a fact of the event. */
export interface Named {
  readonly value: Json;
  readonly type: ValueType;
  readonly words: string;
}

const ABOUT_A_PIECE = ["self", "attacker", "defender"];
/** Validation lets any trigger read any fact, but these have a value only in some. */
const ONLY_IN: Readonly<Record<string, RegExp>> = { marker: /marker/, damage: /damaged/ };
const WITHOUT_A_MOVE = /^on-check|^on-marker-expire/;
const FACTS_OF_ANY_PIECE = ["square", "player", "marker"];

/** Whether a place is about a piece that did something, or about a move being tested. */
export function hasActor({ spot }: Place): boolean {
  return spot.keywords.has("attacker");
}

export function hasMove(place: Place): boolean {
  return hasActor(place) && !WITHOUT_A_MOVE.test(place.spot.trigger ?? "");
}

function hasFact(name: string, place: Place): boolean {
  const { event, trigger } = place.spot;
  if (!event || ONLY_IN[name]?.test(trigger ?? "") === false) return false;
  if (!hasActor(place)) return name === "player" && trigger !== "on-rule-expire";
  return hasMove(place) || FACTS_OF_ANY_PIECE.includes(name);
}

/** As `fits`, less what is allowed but never meant, such as a count for a square. */
export function suits(type: ValueType, wants: ValueType): boolean {
  if (type === "number" && ["square", "piece", "entity"].includes(wants)) return false;
  if (type === "marker" && wants === "piece") return false;
  const lines = ["column", "row"];
  return fits(type, wants) && !(type !== wants && lines.includes(type) && lines.includes(wants));
}

function wordsAs({ type, words }: Named, wants: ValueType): string {
  if (type === "piece" && wants === "color") return t("as.side", { words });
  if (type === "square" && wants === "piece") return t("as.piece", { words });
  const placed = type === "piece" || type === "marker";
  return placed && wants === "square" ? t("as.square", { words }) : words;
}

/** What is in scope and fits, the nearest first. */
export function namedAt(place: Place, wants: ValueType): Named[] {
  const { spot, telling } = place;
  const bindings = [...spot.bindings].reverse().map(([name, { type }]) => ({
    value: { $var: name },
    type,
    words: sayBinding(name, telling),
  }));
  const keywords = [...KEYWORDS].flatMap(([name, { type, words }]) => {
    const scoped = spot.keywords.get(name);
    const needsScope = name === "it" || ABOUT_A_PIECE.includes(name);
    const meaningless = name === "self" && spot.event !== null && !hasActor(place);
    if ((needsScope && !scoped) || meaningless) return [];
    return { value: name, type: scoped?.type ?? type, words: name === "it" ? t("it") : words };
  });
  const facts = [...EVENT_FACTS]
    .filter(([name]) => hasFact(name, place))
    .map(([name, { type, words }]) => ({
      value: { "ctx-event": name },
      type,
      words: FACT_LABELS[name] ?? words,
    }));
  const candidate = keywords.filter(({ value }) => value === "it");
  return [...candidate, ...bindings, ...keywords.filter(({ value }) => value !== "it"), ...facts]
    .filter(({ type }) => suits(type, wants))
    .map((named) => ({ ...named, words: wordsAs(named, wants) }));
}
