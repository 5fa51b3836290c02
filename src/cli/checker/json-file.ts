import { readFileSync } from "node:fs";
import { decodeText } from "../../chess/index.js";

export function readJsonFile(path: string): unknown {
  return JSON.parse(decodeText(readFileSync(path)));
}
