import type { Plugin } from "vitest/config";

const PURE_SOURCE = /\/src\/(chess|bot|kit)\/.*\.ts$/;

// V8 gives an object its quick layout back once it has served as a prototype.
const SETTLE_EXPORTS = `
if (typeof __vite_ssr_exports__ === "object") {
  for (const [name, value] of Object.entries(__vite_ssr_exports__))
    Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
  for (const _ in Object.create(__vite_ssr_exports__));
}`;

/**
 * Vitest reads an import through a getter at every use, and the engine's inner loops are made of
 * imports. These modules reassign no export and form no cycle, so plain values mean the same.
 */
export function plainExports(): Plugin {
  return {
    name: "plain-exports",
    enforce: "post",
    transform: (code, id) =>
      PURE_SOURCE.test(id) ? { code: code + SETTLE_EXPORTS, map: null } : null,
  };
}
