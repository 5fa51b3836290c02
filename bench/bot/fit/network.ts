import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  FEATURES,
  type NetworkWeights,
  STAGES,
  UNIT,
  WIDTH,
} from "../../../src/bot/network/network-shape.js";
import { SCALE, SPREAD } from "./sample-file.js";

const SOURCE = fileURLToPath(new URL("trainer.c", import.meta.url));
const OPTIMISED = ["-O3", "-march=native", "-ffast-math", "-funroll-loops"];
const LARGEST_BYTE = 127;

function runTrainer(file: string, count: number, passes: number): Float32Array {
  const folder = mkdtempSync(join(tmpdir(), "houserules-trainer-"));
  const program = join(folder, "trainer");
  const shape = Object.entries({ WIDTH, STAGES, SPREAD, HEAVIEST_ROW: LARGEST_BYTE / UNIT }).map(
    ([name, value]) => `-D${name}=${value}`,
  );
  try {
    execFileSync("cc", [...OPTIMISED, ...shape, SOURCE, "-o", program, "-lm"]);
    const bytes = execFileSync(program, [file, `${count}`, `${passes}`], {
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    return new Float32Array(Uint8Array.from(bytes).buffer);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Trains a network from nothing on the file's first `count` samples. */
export function trainNetwork(file: string, count: number, passes: number): NetworkWeights {
  const floats = runTrainer(file, count, passes);
  let read = 0;
  const take = (length: number, factor: number): number[] =>
    Array.from({ length }, () => Math.round(floats[read++] * factor));
  return {
    rows: Buffer.from(take(FEATURES * WIDTH, UNIT)).toString("base64"),
    biases: take(WIDTH, UNIT),
    outputs: take(STAGES * 2 * WIDTH, SPREAD * SCALE),
    constants: take(STAGES, SPREAD * SCALE),
  };
}
