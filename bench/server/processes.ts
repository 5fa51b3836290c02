import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Servers for tests and benchmarks. Each has a folder and a loopback port of its own.

const running = new Set<ChildProcess>();
const folders: string[] = [];

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "houserules-run-"));
  folders.push(folder);
  return folder;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (!running.has(child)) return;
  child.kill(signal);
  await once(child, "close");
}

/** A program that can be stopped, and started again at the same address. */
export interface Service {
  readonly url: string;
  start(): Promise<void>;
  /** With no warning: SIGKILL, or the nearest thing to it that leaves no orphans. */
  crash(): Promise<void>;
}

interface Recipe {
  readonly url: string;
  readonly command: readonly string[];
  readonly ready: string;
  readonly options?: SpawnOptions;
  readonly crashSignal?: NodeJS.Signals;
}

async function launch({ url, command, ready, options, crashSignal }: Recipe): Promise<Service> {
  let current: ChildProcess;
  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const child = spawn(command[0], command.slice(1), options ?? {});
      let output = "";
      current = child;
      running.add(child);
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on("data", (chunk) => {
          output = (output + chunk).slice(-4000);
          if (output.includes(ready)) resolve();
        });
      }
      child.on("error", reject).on("close", () => {
        running.delete(child);
        reject(new Error(`${command[0]} stopped before it was ready:\n${output}`));
      });
    });
  await start();
  return { url, start, crash: () => end(current, crashSignal ?? "SIGKILL") };
}

export const FROM_SOURCE = ["--import", "tsx", "src/cli/main.ts"];

interface Serving {
  readonly postgres?: Pick<Service, "url">;
  readonly redis?: Service;
  /** A data folder that exists already. */
  readonly data?: string;
  readonly flags?: readonly string[];
}

/** Runs `houserules serve`, on SQLite unless it is given the other two. */
export async function startHouserules(
  entry: readonly string[],
  { postgres, redis, data, flags = ["--rate-limit", "off"] }: Serving = {},
): Promise<Service> {
  const [folder, port] = [newFolder(), await freePort()];
  writeFileSync(join(folder, "index.html"), "");
  const env = { ...process.env, DATABASE_URL: postgres?.url ?? "", REDIS_URL: redis?.url ?? "" };
  return launch({
    url: `http://127.0.0.1:${port}`,
    command: [
      process.execPath,
      ...entry,
      "serve",
      ...["--host", "127.0.0.1", "--port", `${port}`],
      ...flags,
      "--web-root",
      folder,
      "--data",
      data ?? join(folder, "data"),
    ],
    ready: "is running at",
    options: { env },
  });
}

/** Debian keeps the server's programs off the PATH. */
export function postgresProgram(name: string): string {
  const root = "/usr/lib/postgresql";
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(root, version, "bin", name)).find(existsSync) ?? name;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function unprivilegedIn(folder: string): SpawnOptions {
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  const owner = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : null;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  return { ...owner, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
}

export async function startPostgres(): Promise<Service> {
  const [folder, port] = [newFolder(), await freePort()];
  const options = unprivilegedIn(folder);
  const setUp = ["-D", folder, "-U", "houserules", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(postgresProgram("initdb"), setUp, options);
  return launch({
    url: `postgres://houserules@127.0.0.1:${port}/postgres`,
    command: [
      postgresProgram("postgres"),
      "-D",
      folder,
      "-h",
      "127.0.0.1",
      "-p",
      `${port}`,
      "-k",
      folder,
    ],
    ready: "ready to accept connections",
    options,
    crashSignal: "SIGQUIT",
  });
}

/** PgBouncer in front of every database of a server, on its own defaults but for `settings`. */
export async function startPgBouncer(postgres: Service, ...settings: string[]): Promise<Service> {
  const [folder, port] = [newFolder(), await freePort()];
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${new URL(postgres.url).port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = trust",
    "auth_file = users.txt",
    ...settings,
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), `${lines.join("\n")}\n`);
  writeFileSync(join(folder, "users.txt"), '"houserules" ""\n');
  return launch({
    url: `postgres://houserules@127.0.0.1:${port}/postgres`,
    command: [["/usr/sbin/pgbouncer"].find(existsSync) ?? "pgbouncer", "pgbouncer.ini"],
    ready: "process up",
    options: unprivilegedIn(folder),
  });
}

export async function startRedis(): Promise<Service> {
  const port = await freePort();
  return launch({
    url: `redis://127.0.0.1:${port}`,
    command: [
      "redis-server",
      "--bind",
      "127.0.0.1",
      "--port",
      `${port}`,
      "--save",
      "",
      "--dir",
      newFolder(),
    ],
    ready: "Ready to accept connections",
  });
}

/** Stops whatever was started here, the latest first, and removes its files. */
export async function stopAll(): Promise<void> {
  for (const child of [...running].toReversed()) await end(child, "SIGINT");
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
