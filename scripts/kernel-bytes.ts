import { readFileSync } from "node:fs";
import loadAssembler from "wabt";

const assembler = await loadAssembler();
const SOURCE = "src/bot/network/kernel.wat";

/** The module that holds the bot's WebAssembly, assembled. */
export function kernelBytes(): string {
  const text = readFileSync(new URL(`../${SOURCE}`, import.meta.url), "utf8");
  const { buffer } = assembler.parseWat(SOURCE, text).toBinary({});
  return [
    "// Written by `npm run generate` from kernel.wat.",
    "export const KERNEL_IN_BASE_64: string =",
    `  "${Buffer.from(buffer).toString("base64")}";`,
    "",
  ].join("\n");
}
