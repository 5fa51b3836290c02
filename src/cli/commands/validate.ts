import type { Command } from "commander";
import type { Problem } from "../../chess/index.js";
import { UsageError } from "../io/errors.js";
import { problemLines } from "../io/files.js";
import type { Lines, Terminal } from "../io/terminal.js";
import { lookUpRule } from "../options/look-up.js";
import { examples } from "../options/parsers.js";

interface Verdict {
  readonly file: string;
  readonly ok: boolean;
  readonly id?: string;
  readonly problems: readonly Problem[];
}

function verdictOn(file: string): Verdict {
  const result = lookUpRule(file);
  return result.ok
    ? { file, ok: true, id: result.rule.id, problems: [] }
    : { file, ok: false, problems: result.problems };
}

function describe({ file, ok, problems }: Verdict): Lines {
  if (ok) return `${file}: valid`;
  const count = problems.length === 1 ? "1 problem" : `${problems.length} problems`;
  return [`${file}: ${count}`, ...problemLines(problems)];
}

function validate(terminal: Terminal, files: readonly string[], { json = false }): void {
  const verdicts: Verdict[] = [];
  const unread: string[] = [];
  for (const file of files) {
    try {
      verdicts.push(verdictOn(file));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      unread.push(error.message);
    }
  }
  const ok = unread.length === 0 && verdicts.every((verdict) => verdict.ok);
  if (json) terminal.printJson({ ok, files: verdicts });
  else for (const verdict of verdicts) terminal.print(describe(verdict));
  if (unread.length > 0) throw new UsageError(unread[0], unread.slice(1));
  if (!ok) terminal.status = 1;
}

export function addValidate(program: Command, terminal: Terminal): void {
  program
    .command("validate")
    .description("find every problem in rule files")
    .argument("<files...>", "rule files; - is standard input")
    .option("--json", "print the problems as JSON")
    .addHelpText("after", examples("validate my-rule.json"))
    .action((files: string[], options) => validate(terminal, files, options));
}
