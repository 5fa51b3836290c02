import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { LICENCES_FILE, noticesPlugin } from "./scripts/notices-plugin.js";
import { offlinePlugin } from "./scripts/offline-plugin.js";
import { picturesPlugin } from "./scripts/pictures-plugin.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("src/web"),
  plugins: [
    react(),
    picturesPlugin(here("src/catalog")),
    noticesPlugin(),
    offlinePlugin(here("src/web/offline/service-worker.ts")),
  ],
  build: {
    outDir: here("dist/web"),
    emptyOutDir: true,
    // The licences of what is bundled ask that their notices go with it.
    license: { fileName: LICENCES_FILE },
    // The budget that counts is the compressed size, which scripts/page-size.ts measures.
    chunkSizeWarningLimit: 1000,
    // The engine's index exports PGN and file readers too. Importing it does nothing by itself, and
    // saying so keeps each part in the scripts of the screens that use it.
    rolldownOptions: {
      treeshake: {
        moduleSideEffects: [{ test: /src[\\/](chess|kit|messages)[\\/]/, sideEffects: false }],
      },
    },
  },
});
