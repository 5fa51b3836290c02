import { basename, dirname, resolve } from "node:path";
import type { Plugin } from "rolldown";

const MODULE_URL = /new URL\(\s*"(\.[^"]+\.ts)",\s*import\.meta\.url,?\s*\)/g;

/**
 * Bundles the module that `new URL("./worker.ts", import.meta.url)` names, and points the URL at
 * the result, as Vite does for the page. Threads and child processes start from such modules.
 */
export function workersPlugin(): Plugin {
  return {
    name: "houserules-workers",
    transform: {
      filter: { code: "import.meta.url" },
      handler(code, importer) {
        return code.replace(MODULE_URL, (_, path: string) => {
          const id = resolve(dirname(importer), path);
          const name = basename(path, ".ts");
          const chunk = this.emitFile({ type: "chunk", id, name, preserveSignature: "strict" });
          return `new URL(import.meta.ROLLUP_FILE_URL_${chunk})`;
        });
      },
    },
  };
}
