import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Figures, type Load, runLoad } from "./load-run.js";

const { values } = parseArgs({
  options: {
    rooms: { type: "string", default: "1000" },
    seconds: { type: "string", default: "60" },
    cluster: { type: "boolean", default: false },
    against: { type: "string" },
    restart: { type: "boolean", default: false },
    hostile: { type: "boolean", default: false },
    most: { type: "boolean", default: false },
  },
});
const TARGETS = { p99Ms: 100, megabytes: 500, cpuShare: 0.5 };
const ROOMS_STEP = 250;

function entryIn(folder: string): string[] {
  const entry = join(folder, "dist/cli/main.js");
  if (!existsSync(entry)) throw new Error(`There is no ${entry}. Build that folder first.`);
  return [entry];
}

function isWithin({ p99Ms, megabytes, failures }: Figures): boolean {
  return p99Ms < TARGETS.p99Ms && megabytes < TARGETS.megabytes && failures.length === 0;
}

function print(title: string, figures: Figures): void {
  const { moves, failures, medianMs, p99Ms, worstMs, megabytes, cpuMsPerMove } = figures;
  console.log(
    [
      `\n${title} (load average ${loadavg()[0].toFixed(1)})`,
      `  moves      ${moves} made, ${failures.length} failed ${[...new Set(failures)].join(" ")}`,
      `  latency    median ${medianMs.toFixed(1)} ms, 99th percentile ${p99Ms.toFixed(1)} ms, worst ${worstMs.toFixed(0)} ms`,
      `  server     ${cpuMsPerMove.toFixed(3)} ms of processor time a move, ${Math.round(megabytes)} MB a node at most`,
      `  store      ${figures.entriesPerCommit.toFixed(1)} entries a commit`,
      `  updates    ${Math.round(figures.updateBytes)} B on average`,
    ].join("\n"),
  );
}

/** Each try is a fresh server. */
async function mostRooms(load: Load, holds: boolean): Promise<number> {
  const step = holds ? ROOMS_STEP : -ROOMS_STEP;
  for (let rooms = load.rooms + step; rooms > 0; rooms += step) {
    const figures = await runLoad({ ...load, rooms });
    print(`${rooms} rooms`, figures);
    if (isWithin(figures) !== holds) return holds ? rooms - step : rooms;
  }
  return 0;
}

const load: Load = {
  entry: entryIn("."),
  rooms: Number(values.rooms),
  seconds: Number(values.seconds),
  cluster: values.cluster,
};
const other = values.against === undefined ? null : entryIn(values.against);
const store = load.cluster ? "two nodes, PostgreSQL and Redis" : "SQLite";
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
console.log(
  `${load.rooms} draft rooms at a move a second each, for ${load.seconds} s, on ${store}`,
);

const fresh = await runLoad({ ...load, restart: values.restart });
const verdicts = [isWithin(fresh)];
print("From a fresh start", fresh);
if (fresh.restart) {
  const back = fresh.restart.backSeconds.toFixed(1);
  print(`After a crash, with every player back in ${back} s`, fresh.restart);
  verdicts.push(isWithin(fresh.restart));
}
if (other) {
  const theirs = await runLoad({ ...load, entry: other });
  const share = fresh.cpuMsPerMove / theirs.cpuMsPerMove;
  print(`The build in ${values.against}`, theirs);
  console.log(`\nThis build takes ${Math.round(100 * share)}% of its processor time a move.`);
  verdicts.push(share <= TARGETS.cpuShare);
}
if (values.hostile) {
  const beside = await runLoad({ ...load, hostile: true });
  print("Beside ten hostile clients, whose work is in the processor time", beside);
  console.log(beside.hostile);
  verdicts.push(isWithin(beside));
}
if (values.most) {
  const most = await mostRooms(load, isWithin(fresh));
  console.log(`\nThe most rooms within the targets, to the nearest ${ROOMS_STEP} below: ${most}`);
}
const isOnTarget = verdicts.every(Boolean);
console.log(isOnTarget ? "\nEvery target is met." : "\nA target is missed.");
process.exitCode = isOnTarget ? 0 : 1;
