// Rewrites the built engine in place with its shared constants written out as literals.
// V8 reloads an imported constant at every use, and that alone halves the speed of move generation.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "rolldown";

const HOT_FOLDERS = ["chess", "bot"];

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
}
