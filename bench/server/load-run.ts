import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LoadRoom, Tally } from "./load-room.js";
import { type Service, startHouserules, startPostgres, startRedis, stopAll } from "./processes.js";

// An open-loop load: every room's moves are due at fixed times, whatever the server does, and a
// move's latency runs from when it was due until both players have it. Nothing is warmed up: the
// first move that is timed is the first that the server has ever made.

export interface Load {
  /** The arguments with which Node runs the build's command line. */
  readonly entry: readonly string[];
  readonly rooms: number;
  readonly seconds: number;
  readonly cluster?: boolean;
  /** Beside ten clients that do their worst within the limits. */
  readonly hostile?: boolean;
  /** The server is then killed, every room comes back at once, and the load is timed again. */
  readonly restart?: boolean;
}

export interface Figures {
  readonly moves: number;
  readonly failures: readonly string[];
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly worstMs: number;
  readonly megabytes: number;
  readonly cpuMsPerMove: number;
  readonly entriesPerCommit: number;
  readonly updateBytes: number;
}

export interface Report extends Figures {
  readonly restart?: Figures & { readonly backSeconds: number };
  /** What each hostile client got done. */
  readonly hostile?: string;
}

const OPENED_AT_ONCE = 20;
const COUNTERS = [
  "houserules_entries_total",
  "houserules_commits_total",
  "process_cpu_seconds_total",
];

async function metrics({ url }: Service, names: readonly string[]): Promise<number[]> {
  const text = await (await fetch(`${url}/metrics`)).text();
  return names.map((name) => Number(new RegExp(`^${name} (.*)$`, "m").exec(text)?.[1]));
}

async function counters(nodes: readonly Service[]): Promise<number[]> {
  const each = await Promise.all(nodes.map((node) => metrics(node, COUNTERS)));
  return COUNTERS.map((_, at) => each.reduce((sum, values) => sum + values[at], 0));
}

async function drive(rooms: readonly LoadRoom[], seconds: number): Promise<Tally> {
  const [start, tally] = [performance.now(), new Tally()];
  const lastMoves: Promise<void>[] = [];
  for (let turn = 0; turn < rooms.length * seconds; turn++) {
    const due = start + (turn * 1000) / rooms.length;
    if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
    lastMoves[turn % rooms.length] = rooms[turn % rooms.length].moveAt(due, tally);
  }
  await Promise.all(lastMoves);
  return tally;
}

export async function measure(
  nodes: readonly Service[],
  rooms: readonly LoadRoom[],
  seconds: number,
): Promise<Figures> {
  let bytes = 0;
  const sample = async (): Promise<void> => {
    for (const node of nodes)
      bytes = Math.max(bytes, ...(await metrics(node, ["process_resident_memory_bytes"])));
  };
  const before = await counters(nodes);
  const sampling = setInterval(() => sample().catch(console.error), 2000);
  const { latencies, failures, updateBytes } = await drive(rooms, seconds);
  clearInterval(sampling);
  const [entries, commits, cpu] = (await counters(nodes)).map((after, at) => after - before[at]);
  await sample();
  latencies.sort((a, b) => a - b);
  const moves = latencies.length;
  const [medianMs, p99Ms, worstMs] = [0.5, 0.99, 1].map(
    (share) => latencies[Math.ceil(moves * share) - 1] ?? Infinity,
  );
  return {
    ...{ moves, failures, medianMs, p99Ms, worstMs },
    megabytes: bytes / 1e6,
    cpuMsPerMove: (1000 * cpu) / moves,
    entriesPerCommit: entries / commits,
    updateBytes: updateBytes / moves,
  };
}

/** They have a process of their own, so that they do not slow the players who are being timed. */
async function besideHostile<T>(url: string, work: () => Promise<T>): Promise<[T, string]> {
  const child = fork(new URL("./hostile.ts", import.meta.url), [url]);
  const ended = once(child, "exit").then(() =>
    Promise.reject(new Error("The hostile clients died.")),
  );
  const message = (): Promise<unknown[]> => Promise.race([once(child, "message"), ended]);
  try {
    await message();
    child.send("start");
    const result = await work();
    child.send("report");
    return [result, String((await message())[0])];
  } finally {
    child.kill();
  }
}

export async function runLoad(load: Load): Promise<Report> {
  const rooms: LoadRoom[] = [];
  try {
    const shared = load.cluster && { postgres: await startPostgres(), redis: await startRedis() };
    // The default limits stand, and each player has an address of their own, as behind a proxy.
    const start = (): Promise<Service> =>
      startHouserules(load.entry, { ...shared, flags: ["--proxies", "1"] });
    const nodes = load.cluster ? [await start(), await start()] : [await start()];
    const urls = nodes.map(({ url }) => url);
    while (rooms.length < load.rooms) {
      const length = Math.min(OPENED_AT_ONCE, load.rooms - rooms.length);
      const batch = Array.from({ length }, (_, at) => LoadRoom.open(rooms.length + at, urls));
      rooms.push(...(await Promise.all(batch)));
    }
    const timed = (): Promise<Figures> => measure(nodes, rooms, load.seconds);
    const [figures, hostile] = load.hostile ? await besideHostile(urls[0], timed) : [await timed()];
    if (!load.restart) return { ...figures, hostile };

    for (const node of nodes) await node.crash();
    for (const node of nodes) await node.start();
    const started = performance.now();
    await Promise.all(rooms.map((room) => room.comeBack()));
    const backSeconds = (performance.now() - started) / 1000;
    return { ...figures, hostile, restart: { ...(await timed()), backSeconds } };
  } finally {
    for (const room of rooms) room.close();
    await stopAll();
  }
}
