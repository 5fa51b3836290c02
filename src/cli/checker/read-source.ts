import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { type Node, parseSync } from "oxc-parser";
import { type CheckRule, type Finding, fail } from "./finding.js";
import { SETTINGS_FILE } from "./folders.js";
import type { GameFiles } from "./project.js";
import {
  declaredName,
  isVariableUse,
  localNames,
  memberName,
  stringOf,
  walk,
} from "./syntax-tree.js";

const ALLOWED_MATH = ["sqrt", "imul", "floor", "round", "abs", "min", "max", "PI"];
const FORBIDDEN_GLOBALS = new Set(
  `Date performance setTimeout setInterval setImmediate requestAnimationFrame Intl Promise
  queueMicrotask crypto console process fetch XMLHttpRequest WebSocket window document navigator
  localStorage sessionStorage globalThis require eval`.split(/\s+/),
);
/** A capital and three words, or two words and a closing mark. */
const SENTENCE = /^\p{Lu}[\p{L}’']*[,:]? \S+ \S+|\p{L} \S*[\p{L}\d][.!?؟]$/u;

interface Source {
  readonly files: GameFiles;
  readonly path: string;
  readonly locals: ReadonlySet<string>;
}

/** Returns how to fix the node, or null if it is fine. */
type SourceRule = (node: Node, ancestors: readonly Node[], source: Source) => string | null;

function isWithin(path: string, place: string): boolean {
  const clean = resolve(place);
  return path === clean || path.startsWith(clean + sep);
}

function isPureImport(name: string, { files, path }: Source): boolean {
  const { folder, settings } = files;
  if (!name.startsWith(".")) {
    const packages = ["houserules/kit", ...settings.pureImports];
    return packages.some((allowed) => name === allowed || name.startsWith(`${allowed}/`));
  }
  const places = [".", "../kit", "../../kit", ...settings.pureImports];
  return places.some((place) => isWithin(resolve(dirname(path), name), join(folder, place)));
}

const impureImport: SourceRule = (node, _ancestors, source) => {
  if (node.type === "ImportExpression") return "Replace import() with a static import.";
  const name = "source" in node && node.source ? stringOf(node.source) : null;
  const isTypeOnly =
    ("importKind" in node && node.importKind === "type") ||
    ("exportKind" in node && node.exportKind === "type");
  if (name === null || isTypeOnly || isPureImport(name, source)) return null;
  return `Do without "${name}": rules import only the kit and their own folder. If it is pure, list it under "pureImports" in ${SETTINGS_FILE}.`;
};

const forbiddenCall: SourceRule = (node, ancestors, { locals }) => {
  if ("operator" in node && (node.operator === "**" || node.operator === "**=")) {
    return "Multiply instead of using **, whose result differs between engines.";
  }
  if (node.type === "AwaitExpression" || ("async" in node && node.async)) {
    return "Remove async and await: rules are synchronous.";
  }
  const member = memberName(node);
  if (member && /^(toLocale|localeCompare$)/.test(member)) {
    return `Do without ${member}, whose result depends on the locale.`;
  }
  if (node.type !== "Identifier" || locals.has(node.name)) return null;
  if (!isVariableUse(node, ancestors)) return null;
  if (FORBIDDEN_GLOBALS.has(node.name)) {
    return `Do without ${node.name}: rules have no clock, locale or I/O. Pass what they need in the setup.`;
  }
  const used = memberName(ancestors[0]) ?? "";
  if (node.name !== "Math" || ALLOWED_MATH.includes(used)) return null;
  return used === "random"
    ? "Replace Math.random with drawInt on a generator kept in the state."
    : `Of Math, use only ${ALLOWED_MATH.join(", ")}, each by name: the rest differs between engines.`;
};

function isCast(node: Node): boolean {
  if (node.type === "TSNonNullExpression" || node.type === "TSTypeAssertion") return true;
  if (node.type !== "TSAsExpression") return false;
  const type = node.typeAnnotation;
  const name = type.type === "TSTypeReference" && "name" in type.typeName && type.typeName.name;
  return name !== "const" && type.type !== "TSUnknownKeyword";
}

const castInParser: SourceRule = (node, ancestors, { path }) => {
  if (!isCast(node)) return null;
  const isInParser =
    basename(path).startsWith("persistence.") ||
    ancestors.some((ancestor) =>
      /^(parseState|parseMove|migrateState)$/.test(declaredName(ancestor) ?? ""),
    );
  return isInParser
    ? "Replace the cast with checks of each field, and return null if one fails."
    : null;
};

const sentenceInRules: SourceRule = (node, ancestors, { files, path }) => {
  const text =
    node.type === "TemplateLiteral"
      ? node.quasis.map((part) => part.value.raw).join("0")
      : stringOf(node);
  if (text === null || !SENTENCE.test(text)) return null;
  const isDiagnostic = ancestors.some(
    (ancestor) =>
      ancestor.type === "ThrowStatement" ||
      (ancestor.type === "NewExpression" &&
        ancestor.callee.type === "Identifier" &&
        ancestor.callee.name.endsWith("Error")),
  );
  const prose = ["messages", ...files.settings.prose];
  if (isDiagnostic || prose.some((place) => isWithin(path, join(files.folder, place)))) return null;
  return `Move ${JSON.stringify(text.slice(0, 60))} to the catalogues and return its key.`;
};

const SOURCE_RULES: readonly (readonly [CheckRule, SourceRule])[] = [
  ["impure-import", impureImport],
  ["forbidden-call", forbiddenCall],
  ["cast-in-parser", castInParser],
  ["sentence-in-rules", sentenceInRules],
];

/** Checks a game without running it, and collects the message keys that it spells out. */
export function readSource(files: GameFiles): { findings: Finding[]; keys: string[] } {
  const findings: Finding[] = [];
  const keys: string[] = [];
  for (const path of files.sources) {
    const text = readFileSync(path, "utf8");
    const report = (offset: number, rule: CheckRule, fix: string): void => {
      findings.push({ ...fail(path, rule, fix), line: text.slice(0, offset).split("\n").length });
    };
    const { program, errors } = parseSync(path, text);
    for (const error of errors) report(error.labels[0]?.start ?? 0, "syntax", error.message);
    const source = { files, path, locals: localNames(program) };
    walk(program, (node, ancestors) => {
      for (const [rule, check] of SOURCE_RULES) {
        const fix = check(node, ancestors, source);
        if (fix) report(node.start, rule, fix);
      }
      const literal = stringOf(node);
      if (literal?.startsWith(`${files.id}.`) && /^[\w.-]+\w$/.test(literal)) keys.push(literal);
    });
  }
  return { findings, keys };
}
