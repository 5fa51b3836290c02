import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import ts from "typescript";
import { Terminal } from "../src/cli/io/terminal.js";
import { buildProgram } from "../src/cli/program.js";
import { requestSchema } from "../src/protocol/requests.js";

// Every name that a user's code, script or client may depend on, one a line.

export const SURFACE_FILE = "test/fixtures/public-surface.txt";

const here = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function commandLines(command: Command): string[] {
  const name = `command ${command.name()}`;
  const flags = command.options.flatMap(({ short, long, envVar }) => [short, long, envVar]);
  return [name, ...flags.flatMap((flag) => (flag ? `${name} ${flag}` : []))];
}

function requestLines(): string[] {
  return requestSchema.def.options.flatMap(({ shape }) =>
    Object.keys(shape).map((field) => `client sends ${shape.kind.def.values[0]} ${field}`),
  );
}

/** Types are public too, and only the compiler knows them. */
function declaredLines(): string[] {
  const { exports }: { exports: Record<string, string | { types: string }> } = JSON.parse(
    readFileSync(here("package.json"), "utf8"),
  );
  const entries = Object.entries(exports).flatMap(([path, target]) =>
    typeof target === "string"
      ? []
      : { path, source: here(target.types.replace("dist/types", "src").replace(".d.ts", ".ts")) },
  );
  const program = ts.createProgram(
    entries.map(({ source }) => source),
    { module: ts.ModuleKind.NodeNext, lib: ["lib.es5.d.ts"], types: [], strict: true },
  );
  const checker = program.getTypeChecker();
  const exported = entries.flatMap(({ path, source }) => {
    const file = program.getSourceFile(source);
    const module = file && checker.getSymbolAtLocation(file);
    const symbols = module ? checker.getExportsOfModule(module) : [];
    return symbols.map((symbol) => ({ entry: `houserules${path.slice(1)}`, symbol }));
  });
  const members = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);
  const words = (type: ts.Type): string[] =>
    members(type).flatMap((member) => (member.isStringLiteral() ? member.value : []));
  const typesNamed = (name: string): ts.Type[] =>
    exported
      .filter(({ symbol }) => symbol.name === name)
      .flatMap(({ symbol }) => members(checker.getDeclaredTypeOfSymbol(symbol)));
  const unionLines = (label: string, name: string, tag: string): string[] =>
    typesNamed(name).flatMap((type) => {
      const fields = type.getProperties();
      const tags = fields.filter((field) => field.name === tag);
      return tags
        .flatMap((field) => words(checker.getTypeOfSymbol(field)))
        .flatMap((kind) => fields.map((field) => `${label} ${kind} ${field.name}`));
    });
  return [
    ...Object.keys(exports).map((path) => `entry houserules${path.slice(1)}`),
    ...exported.map(({ entry, symbol }) => `export ${entry} ${symbol.name}`),
    ...unionLines("server sends", "ServerMessage", "kind"),
    ...typesNamed("ErrorCode")
      .flatMap(words)
      .map((code) => `server error ${code}`),
    ...unionLines("event", "ChessEvent", "type"),
    ...unionLines("move", "Move", "type"),
  ];
}

export function publicSurface(): string[] {
  const { commands } = buildProgram(new Terminal(process));
  return [...declaredLines(), ...commands.flatMap(commandLines), ...requestLines()];
}

export function promisedSurface(): string[] {
  return readFileSync(here(SURFACE_FILE), "utf8").split(/\r?\n/).filter(Boolean);
}

/** New names are added, but none is dropped: that takes an edit by hand. */
export function extendedSurface(): string {
  return `${[...new Set([...promisedSurface(), ...publicSurface()])].sort().join("\n")}\n`;
}
