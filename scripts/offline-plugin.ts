import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { FILE_LIST_PATH, SERVICE_WORKER_PATH } from "../src/web/offline/paths.js";

/** Builds the service worker, and lists for it and for the page every file to keep offline. */
export function offlinePlugin(workerSource: string): Plugin {
  const fileName = SERVICE_WORKER_PATH.slice(1);
  return {
    name: "houserules-offline",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "chunk", id: workerSource, fileName });
    },
    generateBundle: {
      // Styles and the scripts of Web Workers join the bundle late.
      order: "post",
      handler(_options, bundle) {
        const worker = bundle[fileName];
        if (worker.type !== "chunk") throw new Error(`${fileName} was not built as a script.`);
        if (worker.imports.length > 0)
          throw new Error(`${fileName} must not import other scripts.`);
        const hashed = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
        const paths = hashed.map((name) => `/${name}`).sort();
        const source = JSON.stringify(paths);
        const id = createHash("sha256").update(source).digest("hex").slice(0, 16);
        worker.code = `const BUILD = ${JSON.stringify({ id, paths })};\n${worker.code}`;
        this.emitFile({ type: "asset", fileName: FILE_LIST_PATH.slice(1), source });
      },
    },
  };
}
