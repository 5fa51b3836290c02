import type { Command } from "commander";
import {
  cards,
  create,
  decks,
  findRule,
  layouts,
  narrate,
  type Rule,
  rulesOf,
  shippedRules,
  templates,
  variants,
} from "../../chess/index.js";
import type { Terminal } from "../io/terminal.js";
import { loadRule } from "../options/look-up.js";
import { examples } from "../options/parsers.js";
import { paragraphs, ruleLines } from "../screen/rule-text.js";

interface Listed {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
}

function summary({ id, name, description }: Listed): Listed {
  return { id, name, description };
}

function listCatalogue(terminal: Terminal, json: boolean): void {
  const groups = Object.entries({
    cards,
    templates,
    rules: shippedRules,
    variants,
    layouts,
    decks,
  });
  const lists = groups.map(([group, items]) => [group, items.map(summary)] as const);
  const width = Math.max(...lists.flatMap(([, items]) => items.map(({ id }) => id.length)));
  const line = ({ id, name, description }: Listed): string =>
    `  ${id.padEnd(width)}  ${description ?? name}`;
  const sections = lists
    .filter(([, items]) => items.length > 0)
    .map(([group, items]) => [`${group}:`, ...items.map(line)]);
  if (json) terminal.printJson(Object.fromEntries(lists));
  else terminal.print(paragraphs(sections));
}

function explained(rule: Rule): object {
  return { ...summary(rule), card: rule.card, narration: narrate(rule) };
}

function explain(terminal: Terminal, name: string, json: boolean): void {
  const variant = findRule(name) ? undefined : variants.find(({ id }) => id === name);
  if (!variant) {
    const rule = loadRule(name);
    if (json) terminal.printJson(explained(rule));
    else terminal.print(ruleLines(rule));
    return;
  }
  const rules = rulesOf(create({ variant }));
  const heading = [`${variant.name} (${variant.id})`, variant.description ?? []].flat();
  if (json) terminal.printJson({ ...summary(variant), rules: rules.map(explained) });
  else terminal.print(paragraphs([heading, ...rules.map(ruleLines)]));
}

export function addExplain(program: Command, terminal: Terminal): void {
  program
    .command("explain")
    .description("say in plain English what a rule or a variant does")
    .argument("[id-or-file]", "a rule file, or a shipped rule or variant; without it, list them")
    .option("--json", "print the explanation as JSON")
    .addHelpText("after", examples("explain minefield", "explain my-rule.json"))
    .action((name: string | undefined, { json = false }) =>
      name === undefined ? listCatalogue(terminal, json) : explain(terminal, name, json),
    );
}
