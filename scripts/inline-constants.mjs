// Rewrites the built engine in place so that V8 can see what never changes. It reloads whatever is
// imported or exported at every use, and that alone halves the speed of move generation.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "rolldown";

const HOT_FOLDERS = ["chess", "bot"];

/** Each of the names between braces, as what comes before `as` and what comes after. */
function namesIn(list) {
  return list.split(",").map((item) => {
    const [name, alias = name] = item.trim().split(" as ");
    return [name, alias];
  });
}

/** Copies imports into constants, and exports copies. No module imports itself in a circle. */
function pinBindings(code) {
  return code
    .replace(/^import \{ (.+) \} from (".+");$/gm, (_, list, source) => {
      const names = namesIn(list);
      const imported = names.map(([name, local]) => `${name} as ${local}$in`);
      const copies = names.map(([, local]) => `${local} = ${local}$in`);
      return `import { ${imported.join(", ")} } from ${source}; const ${copies.join(", ")};`;
    })
    .replace(/^export \{ (.+) \};$/m, (_, list) => {
      const names = namesIn(list);
      const copies = names.map(([local, name]) => `${name}$out = ${local}`);
      const exported = names.map(([, name]) => `${name}$out as ${name}`);
      return `const ${copies.join(", ")};\nexport { ${exported.join(", ")} };`;
    });
}

export async function inlineConstants(folder) {
  const root = resolve(folder);
  const files = readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith(".js") && HOT_FOLDERS.includes(name.split(/[\\/]/)[0]))
    .map((name) => join(root, name));
  await build({
    input: files,
    platform: "neutral",
    treeshake: false,
    makeAbsoluteExternalsRelative: false,
    external: (id, importer) =>
      importer !== undefined && !files.includes(resolve(importer, "..", id)),
    optimization: { inlineConst: { mode: "all", pass: 3 } },
    output: { dir: root, format: "esm", preserveModules: true, preserveModulesRoot: root },
  });
  for (const file of files) writeFileSync(file, pinBindings(readFileSync(file, "utf8")));
}
