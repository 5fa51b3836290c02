import { randomInt } from "node:crypto";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { LoadRoom, Tally } from "./load-room.js";
import { type Service, startHouserules, startPostgres, startRedis, stopAll } from "./processes.js";

// An open-loop load: every room's moves are due at fixed times, whatever the server does, and a
// move's latency runs from when it was due until the opponent has it.

const { values } = parseArgs({
  options: {
    rooms: { type: "string", default: "1000" },
    seconds: { type: "string", default: "60" },
    cluster: { type: "boolean", default: false },
    entry: { type: "string", default: "dist/cli/main.js" },
  },
});
const [roomCount, seconds] = [Number(values.rooms), Number(values.seconds)];
const WARM_UP_SECONDS = 5;
const MOST_MOVES_AHEAD = 61;
const TARGETS = { p99Ms: 100, megabytes: 500, updateBytes: 4000 };

async function metric(nodes: readonly Service[], name: string): Promise<number> {
  const texts = await Promise.all(
    nodes.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()),
  );
  const pattern = new RegExp(`^${name} (.*)$`, "m");
  return texts.reduce((sum, text) => sum + Number(pattern.exec(text)?.[1]), 0);
}

async function drive(rooms: readonly LoadRoom[], duration: number, tally: Tally): Promise<void> {
  const start = performance.now();
  const moves: Promise<void>[] = [];
  for (let turn = 0; turn < rooms.length * duration; turn++) {
    const due = start + (turn * 1000) / rooms.length;
    if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
    moves.push(rooms[turn % rooms.length].moveAt(due, tally));
  }
  await Promise.all(moves);
}

function quantile(sorted: readonly number[], share: number): number {
  return sorted[Math.ceil(sorted.length * share) - 1];
}

function sizesNear(tally: Tally, ply: number): string {
  const sizes = tally.sizes.slice(ply - 5, ply + 5).flat();
  if (sizes.length === 0) return "not reached";
  const mean = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
  return `mean ${Math.round(mean)} B, largest ${sizes.reduce((a, b) => Math.max(a, b))} B`;
}

async function measure(nodes: readonly Service[]): Promise<boolean> {
  const rooms: LoadRoom[] = [];
  while (rooms.length < roomCount) {
    const batch = Array.from({ length: Math.min(20, roomCount - rooms.length) }, () =>
      LoadRoom.open(nodes[randomInt(nodes.length)].url, nodes[randomInt(nodes.length)].url),
    );
    rooms.push(...(await Promise.all(batch)));
  }
  // Real rooms are at all stages of their games, and do not all pick a card in the same second.
  for (let round = 0; round < MOST_MOVES_AHEAD; round++) {
    const ahead = rooms.filter((_, index) => index % MOST_MOVES_AHEAD >= round);
    await Promise.all(ahead.map((room) => room.moveAt(performance.now(), new Tally())));
  }
  await drive(rooms, WARM_UP_SECONDS, new Tally());

  const counters = (): Promise<number[]> =>
    Promise.all(
      ["houserules_entries_total", "houserules_commits_total", "process_cpu_seconds_total"].map(
        (name) => metric(nodes, name),
      ),
    );
  const [tally, before] = [new Tally(), await counters()];
  let bytes = 0;
  const sampling = setInterval(async () => {
    for (const node of nodes)
      bytes = Math.max(bytes, await metric([node], "process_resident_memory_bytes"));
  }, 2000);
  await drive(rooms, seconds, tally);
  clearInterval(sampling);
  const [entries, commits, cpu] = (await counters()).map((after, at) => after - before[at]);
  const load = loadavg()[0];

  // Sizes need long games, so some rooms now play on as fast as they can.
  const long = new Tally();
  await Promise.all(
    rooms.slice(0, 100).map(async (room) => {
      for (let move = 0; move < 400; move++) await room.moveAt(performance.now(), long);
    }),
  );
  for (const room of rooms) room.close();
  await sleep(5000);
  const left = await metric(nodes, "houserules_rooms_in_memory");

  const latencies = tally.latencies.toSorted((a, b) => a - b);
  const [p50, p99, most] = [0.5, 0.99, 1].map((share) => quantile(latencies, share));
  const late = latencies.filter((ms) => ms >= TARGETS.p99Ms).length;
  const largest = tally.sizes
    .concat(long.sizes)
    .flat()
    .reduce((a, b) => Math.max(a, b));
  const failures = [...tally.failures, ...long.failures];
  console.log(
    [
      `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load average ${load.toFixed(1)}`,
      `${roomCount} draft rooms for ${seconds} s on ${nodes.length > 1 ? "two nodes, PostgreSQL and Redis" : "SQLite"}`,
      `moves        ${latencies.length} made, ${failures.length} failed ${[...new Set(failures)].join(" ")}`,
      `latency      median ${p50.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, worst ${most.toFixed(0)} ms; ${late} took ${TARGETS.p99Ms} ms or more`,
      `server       ${Math.round(bytes / 1e6)} MB a node at most, ${Math.round((100 * cpu) / seconds)}% of a core in all`,
      `store        ${(entries / commits).toFixed(1)} entries a commit`,
      `updates      largest ${largest} B; near ply 20: ${sizesNear(tally, 20)}; near ply 200: ${sizesNear(long, 200)}`,
      `afterwards   ${left} rooms in memory`,
    ].join("\n"),
  );
  const isWithin =
    p99 < TARGETS.p99Ms && bytes < TARGETS.megabytes * 1e6 && largest < TARGETS.updateBytes;
  return isWithin && failures.length === 0 && left === 0;
}

try {
  const shared = values.cluster
    ? { postgres: await startPostgres(), redis: await startRedis() }
    : {};
  const nodes = [await startHouserules([values.entry], shared)];
  if (values.cluster) nodes.push(await startHouserules([values.entry], shared));
  const isOnTarget = await measure(nodes);
  console.log(isOnTarget ? "Every target is met." : "A target is missed.");
  process.exitCode = isOnTarget ? 0 : 1;
} finally {
  await stopAll();
}
