import { randomInt } from "node:crypto";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type Credentials, type DesignList, SORTS } from "../../src/protocol/gallery.js";
import { connectPostgres } from "../../src/server/store/postgres.js";
import { connectSqlite } from "../../src/server/store/sqlite.js";
import { Store } from "../../src/server/store/store.js";
import { LoadRoom } from "../server/load-room.js";
import { type Figures, measure } from "../server/load-run.js";
import { newFolder, startHouserules, startPostgres, stopAll } from "../server/processes.js";
import { fill, MODELS, madeUpRule, madeUpWord, pick } from "./designs.js";

// Rooms are timed alone, and then beside searches and publishing. The load is open-loop: a search's
// latency runs from when it was due until its whole answer has been read.

const { values } = parseArgs({
  options: {
    designs: { type: "string", default: "100000" },
    rooms: { type: "string", default: "200" },
    searches: { type: "string", default: "100" },
    seconds: { type: "string", default: "12" },
  },
});
const [DESIGNS, ROOMS, SEARCHES, SECONDS] = [
  values.designs,
  values.rooms,
  values.searches,
  values.seconds,
].map(Number);
const TARGETS = { searchMs: 50, moveMs: 100 };
const PUBLISHED_A_SECOND = 2;
const ROOMS_AT_ONCE = 20;

function queriesFor(authors: readonly string[]): (() => Record<string, string>)[] {
  const ruleWord = (): string => pick(pick(MODELS).facts.words.split(" "));
  return [
    () => ({}),
    () => ({ page: String(1 + randomInt(Math.ceil(DESIGNS / 24))) }),
    () => ({ q: madeUpWord() }),
    () => ({ q: madeUpWord().slice(0, 1 + randomInt(3)) }),
    () => ({ q: ruleWord() }),
    () => ({ q: `${ruleWord()} ${ruleWord()} ${madeUpWord()}` }),
    () => ({ q: ruleWord(), board: pick(MODELS).facts.board, kind: "variant" }),
    () => ({ author: pick(authors) }),
  ];
}

async function call<T>(url: string, body?: object, key = ""): Promise<T> {
  const address = `10.9.${randomInt(256)}.${randomInt(256)}`;
  const headers = { "x-forwarded-for": address, authorization: `Bearer ${key}` };
  const response = await fetch(url, {
    headers,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as T;
}

/** The latencies, in order. */
async function atRate(perSecond: number, work: () => Promise<unknown>): Promise<number[]> {
  const [start, timed]: [number, Promise<number>[]] = [performance.now(), []];
  for (let turn = 0; turn < perSecond * SECONDS; turn++) {
    const due = start + (turn * 1000) / perSecond;
    if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
    timed.push(work().then(() => performance.now() - due));
  }
  return (await Promise.all(timed)).sort((a, b) => a - b);
}

function spread(medianMs: number, p99Ms: number, worstMs: number): string {
  return `median ${medianMs.toFixed(1)} ms, 99th percentile ${p99Ms.toFixed(1)} ms, worst ${worstMs.toFixed(0)} ms`;
}

function movesLine({ moves, failures, medianMs, p99Ms, worstMs }: Figures): string {
  return `${spread(medianMs, p99Ms, worstMs)} (${moves} made, ${failures.length} failed)`;
}

/** True if the targets are met. */
async function run(title: "SQLite" | "PostgreSQL", rooms: LoadRoom[]): Promise<boolean> {
  const [data, postgres] = [newFolder(), title === "SQLite" ? undefined : await startPostgres()];
  const store = await Store.open(
    postgres ? connectPostgres(postgres.url, console.error) : connectSqlite(data),
  );
  const queries = queriesFor(await fill(store.gallery, DESIGNS).finally(() => store.close()));
  const flags = ["--proxies", "1"];
  const node = await startHouserules(["dist/cli/main.js"], { data, postgres, flags });
  const started = performance.now();
  const { total } = await call<DesignList>(`${node.url}/api/designs`);
  const readySeconds = (performance.now() - started) / 1000;
  while (rooms.length < ROOMS) {
    const opening = (_: unknown, at: number): Promise<LoadRoom> =>
      LoadRoom.open(rooms.length + at, [node.url]);
    rooms.push(...(await Promise.all(Array.from({ length: ROOMS_AT_ONCE }, opening))));
  }
  async function publish(): Promise<unknown> {
    const { key } = await call<Credentials>(`${node.url}/api/players`, { name: madeUpWord() });
    return call(`${node.url}/api/designs`, { design: madeUpRule() }, key);
  }
  const search = (): Promise<unknown> =>
    call(
      `${node.url}/api/designs?${new URLSearchParams({ ...pick(queries)(), sort: pick(SORTS) })}`,
    );

  // Both timings then find the engine's code compiled and its worker started.
  await Promise.all([measure([node], rooms, 3), publish()]);
  const alone = await measure([node], rooms, SECONDS);
  const [beside, searches] = await Promise.all([
    measure([node], rooms, SECONDS),
    atRate(SEARCHES, search),
    atRate(PUBLISHED_A_SECOND, publish),
  ]);
  const [median, p99, worst] = [0.5, 0.99, 1].map(
    (share) => searches[Math.ceil(searches.length * share) - 1],
  );
  console.log(
    [
      `\n${title}, ${total} designs (load average ${loadavg()[0].toFixed(1)})`,
      `  first search   ${readySeconds.toFixed(1)} s after the start`,
      `  searches       ${spread(median, p99, worst)} (${searches.length} made)`,
      `  moves alone    ${movesLine(alone)}`,
      `  moves beside   ${movesLine(beside)}`,
      `  server         ${Math.round(beside.megabytes)} MB at most`,
    ].join("\n"),
  );
  return p99 < TARGETS.searchMs && beside.p99Ms < TARGETS.moveMs && beside.failures.length === 0;
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
console.log(`${ROOMS} rooms that move once a second, ${SEARCHES} searches a second`);
for (const title of ["SQLite", "PostgreSQL"] as const) {
  const rooms: LoadRoom[] = [];
  try {
    if (await run(title, rooms)) continue;
    console.log(
      `  The targets are ${TARGETS.searchMs} ms a search and ${TARGETS.moveMs} ms a move.`,
    );
    process.exitCode = 1;
  } finally {
    for (const room of rooms) room.close();
    await stopAll();
  }
}
