import {
  EVENT_FACTS,
  fits,
  KEYWORDS,
  type Place,
  sayBinding,
  type ValueType,
} from "../../../chess/rules/authoring.js";
import { isJsonObject, type Json } from "../../../kit/json.js";
import { sameJson } from "../../../kit/same-json.js";
import { FACT_LABELS } from "../words/labels.js";
import { t } from "../words/messages.js";
import { hasActor, isInOwnFilter } from "./at-hand.js";
import { fact } from "./example-values.js";

/** Something that can be named at a place: a binding, a keyword or a fact of the event. */
interface Name {
  readonly value: Json;
  readonly type: ValueType;
  readonly words: string;
}

export interface Named extends Name {
  /** `unusual` is for a second name of the same thing, and for a stand-in for the type wanted. */
  readonly standing: "usual" | "one-sided" | "unusual";
}

/** Each is a single colour, whoever's piece or turn it is. */
export const ONE_SIDED: readonly Json[] = ["white", "black", "chooser", "opponent"];
const OWN_SIDES = ["its-side", "its-enemy"];
/** In these `self` is on the receiving end. In the rest it is the attacker. */
const SUFFERED = /captured|damaged|death|received/;

function isLine(type: ValueType): boolean {
  return type === "column" || type === "row";
}

/** As `fits`, less what is allowed but never meant, such as a count for a square. */
function suits(type: ValueType, wants: ValueType): boolean {
  if (type === "number" && ["square", "piece", "entity"].includes(wants)) return false;
  if (type === "marker" && wants === "piece") return false;
  return fits(type, wants) && !(type !== wants && isLine(type) && isLine(wants));
}

function standingOf({ value, type }: Name, wants: ValueType, { spot }: Place): Named["standing"] {
  if (ONE_SIDED.includes(value)) return "one-sided";
  const self = SUFFERED.test(spot.trigger ?? "") ? "defender" : "attacker";
  const seconds = [self, ...["mover", "square", "path", "player"].map(fact)];
  if (seconds.some((name) => sameJson(name, value))) return "unusual";
  const isBinding = isJsonObject(value) && "$var" in value;
  const isPlaced = wants === "square" && type === "piece";
  return [type, "any", "entity"].includes(wants) || isPlaced || isBinding ? "usual" : "unusual";
}

function isInScope(keyword: string, place: Place): boolean {
  const { keywords, event, hasSide, lacksSelf } = place.spot;
  if (OWN_SIDES.includes(keyword)) return hasSide && !isInOwnFilter(place);
  if (keyword === "attacker" || keyword === "defender")
    return keywords.has(keyword) && event?.facts.includes(keyword) === true;
  if (keyword === "self")
    return keywords.has(keyword) && (hasActor(place) || !(event || lacksSelf));
  return keyword !== "it" || keywords.has(keyword);
}

function keywordLabel(name: string, words: string, place: Place): string {
  if (name === "it" || name === "both") return t(name);
  if (name === "its-side" && place.spot.event && !hasActor(place)) return t("that-player");
  const isFighter = name === "attacker" || name === "defender";
  return isFighter && !place.spot.trigger?.startsWith("on-check") ? t(name) : words;
}

function wordsAs({ type, words }: Name, wants: ValueType): string {
  if (type === "piece" && wants === "color") return t("as.side", { words });
  if (type === "square" && wants === "piece") return t("as.piece", { words });
  const placed = type === "piece" || type === "marker";
  return placed && wants === "square" ? t("as.square", { words }) : words;
}

/** What is in scope and fits, the likeliest first. */
export function namedAt(place: Place, wants: ValueType): Named[] {
  const { spot, telling } = place;
  const bindings = [...spot.bindings].reverse().map(([name, { type }]) => ({
    value: { $var: name },
    type,
    words: sayBinding(name, telling),
  }));
  const keywords = [...KEYWORDS]
    .filter(([name]) => isInScope(name, place))
    .map(([name, { type, words }]) => ({
      value: name,
      type: spot.keywords.get(name)?.type ?? type,
      words: keywordLabel(name, words, place),
    }));
  const facts = [...EVENT_FACTS]
    .filter(([name]) => spot.event?.facts.includes(name))
    .filter(([, { type }]) => !(type === "number" && isLine(wants)))
    .map(([name, { type, words }]) => ({
      value: fact(name),
      type,
      words: FACT_LABELS[name] ?? words,
    }));
  const leads = (name: string): boolean =>
    name === "it" || (wants === "color" && OWN_SIDES.includes(name));
  const all: Name[] = [
    ...keywords.filter(({ value }) => leads(value)),
    ...bindings,
    ...keywords.filter(({ value }) => !leads(value)),
    ...facts,
  ];
  return all
    .filter(({ type }) => suits(type, wants))
    .map((name) => ({
      ...name,
      words: wordsAs(name, wants),
      standing: standingOf(name, wants, place),
    }));
}
