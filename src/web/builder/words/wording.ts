import { MARKER_KINDS, type Problem } from "../../../chess/index.js";
import { type Holder, type Place, spaced } from "../../../chess/rules/authoring.js";
import { capitalize, markerName } from "../../../messages/index.js";
import { BLOCK_HINTS, BLOCK_KEYWORDS, BLOCK_TITLES } from "./block-titles.js";
import {
  ABSENT_LABELS,
  ATTRIBUTE_LABELS,
  FIELD_LABELS,
  FORM_LABELS,
  OPTION_LABELS,
} from "./labels.js";
import { t } from "./messages.js";

function lookUp(
  table: Readonly<Record<string, string>>,
  owner: string | undefined,
  key: string,
): string | undefined {
  const found = [`${owner}.${key}`, key].find((name) => Object.hasOwn(table, name));
  return found === undefined ? undefined : table[found];
}

export function blockTitle(kind: string): string {
  return lookUp(BLOCK_TITLES, "", kind) ?? capitalize(spaced(kind));
}

export function blockKeywords(kind: string): string {
  return lookUp(BLOCK_KEYWORDS, "", kind) ?? "";
}

export function blockHint({ kind = "" }: Holder): string | undefined {
  return lookUp(BLOCK_HINTS, "", kind);
}

export function fieldLabel({ kind, name }: Holder, key: string): string {
  return lookUp(FIELD_LABELS, kind ?? name, key) ?? capitalize(spaced(key));
}

export function attributeLabel(attr: string, { names }: Place): string {
  const own = names.declared.has(attr) ? undefined : lookUp(ATTRIBUTE_LABELS, "", attr);
  return own ?? names.attribute(attr)?.words ?? spaced(attr);
}

export function absentLabel({ kind, name }: Holder, key: string): string {
  return lookUp(ABSENT_LABELS, kind ?? name, key) ?? t("absent");
}

export function optionLabel(key: string, option: string): string {
  const kind = MARKER_KINDS.find((each) => each === option);
  return kind ? markerName({ kind }) : (lookUp(OPTION_LABELS, key, option) ?? spaced(option));
}

export function formLabel({ name = "" }: Holder, family: string): string {
  return lookUp(FORM_LABELS, family, name) ?? spaced(name);
}

const PLAINER = [
  "binding-out-of-scope",
  "imperative-in-passive",
  "top-level-only",
  "cancel-capture-outside-on-captured",
  "too-many",
] as const;

/** The problems that moving blocks about can cause are told in terms of blocks. */
export function problemText({ code, message }: Problem): string {
  if (code === "setup.too-dear") return t("problem.too-dear");
  const plainer = PLAINER.find((name) => code === `descriptor.primitives.${name}`);
  return plainer ? t(`problem.${plainer}`) : message;
}

/** For a problem outside the blocks, which has no block to show where it lies. */
export function ruleProblemText(problem: Problem): string {
  const { path, message } = problem;
  if (path === "name") return t("problem.name");
  if (path.startsWith("card.plies")) return t("problem.plies");
  const [part] = path.split(/[.[]/);
  return part ? t("block.field", { field: capitalize(part), text: problemText(problem) }) : message;
}
