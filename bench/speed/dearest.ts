import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Setup } from "../../src/index.js";
import { engine } from "../engine.js";
import type { Timings } from "./dear-calls.js";
import { FAMILIES, MOST_BLOCKS } from "./dear-setups.js";
import { atMost, type Finding } from "./measure.js";

const MOST_MS = 250;
const CALLS = fileURLToPath(new URL("dear-calls.ts", import.meta.url));

function largestAccepted(setupOf: (count: number) => Setup): number {
  const isAccepted = (count: number): boolean =>
    engine.checkSetup(setupOf(count)).errors.length === 0;
  let [accepted, refused] = [0, MOST_BLOCKS + 1];
  while (refused - accepted > 1) {
    const count = Math.min(2 * accepted + 1, (accepted + refused) >> 1);
    if (isAccepted(count)) accepted = count;
    else refused = count;
  }
  return accepted;
}

/** For each way of making a setup dear, the dearest that is accepted, from a fresh process. */
export function* dearestFindings(): Generator<Finding> {
  for (const [family, setupOf] of FAMILIES) {
    if (!family.match(process.env.FAMILY ?? "")) continue;
    const count = largestAccepted(setupOf);
    const output = execFileSync(process.execPath, [...process.execArgv, CALLS, family, `${count}`]);
    const { worst, starved }: Timings = JSON.parse(output.toString());
    const figures = Object.entries(worst).map(([call, ms]) => `${call} ${Math.round(ms)}`);
    yield {
      name: `${count} ${family}`,
      figures: `${figures.join(", ")} ms${starved ? "; a list ran out of fuel, and said so" : ""}`,
      target: atMost(Math.max(...Object.values(worst)), MOST_MS, "ms"),
    };
  }
}
