import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type Command, Option } from "commander";
import type { FastifyInstance } from "fastify";
import { DEFAULT_QUOTAS, MEGABYTE } from "../../server/limits/quotas.js";
import type { Storage } from "../../server/node.js";
import { errorCode, reasonOf, UsageError } from "../io/errors.js";
import { packagePath } from "../io/package-root.js";
import type { Terminal } from "../io/terminal.js";
import { examples, wholeNumber } from "../options/parsers.js";
import { dataOption, storageOf } from "../options/storage.js";

interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly data?: string;
  readonly rateLimit: "on" | "off";
  readonly proxies: number;
  readonly webRoot?: string;
  readonly publishing: "on" | "off";
  readonly playerDesigns: number;
  readonly playerMb: number;
  readonly galleryMb: number;
}

const PARENT_CHECK_MS = 200;
const EVERY_ADDRESS = ["0.0.0.0", "::"];

function listenError(error: unknown, { host, port }: ServeOptions): UsageError {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return new UsageError(
        `Port ${port} is taken. Stop what uses it, or pick another with --port.`,
      );
    case "EACCES":
      return new UsageError(`You may not listen on port ${port}. Pick one above 1023 with --port.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new UsageError(`"${host}" is not an address of this computer. Check --host.`);
    default:
      return new UsageError(`Cannot listen on ${host}, port ${port}: ${reasonOf(error)}.`);
  }
}

function printAddresses(terminal: Terminal, host: string, port: number): void {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const isEverywhere = EVERY_ADDRESS.includes(host);
  terminal.print(`Houserules is running at ${url(isEverywhere ? "127.0.0.1" : host)}`);
  if (!isEverywhere) return;
  for (const found of Object.values(networkInterfaces()).flat()) {
    if (found?.family === "IPv4" && !found.internal) {
      terminal.print(`On your network: ${url(found.address)}`);
    }
  }
}

function stopSignal(): Promise<void> {
  return new Promise((stopped) => {
    const stop = (): void => {
      clearInterval(watch);
      process.off("SIGTERM", stop).off("SIGINT", stop);
      stopped();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
    // npm passes a signal only to the shell between us, whose death would leave the port held.
    const isUnderNpm = ["start", "npx"].includes(process.env.npm_lifecycle_event ?? "");
    const stopIfOrphaned = (): void => (process.ppid === parent ? undefined : stop());
    const parent = process.ppid;
    const watch = isUnderNpm ? setInterval(stopIfOrphaned, PARENT_CHECK_MS) : undefined;
  });
}

async function openApp(
  storage: Storage,
  webRoot: string,
  { rateLimit, proxies, publishing, playerDesigns, playerMb, galleryMb }: ServeOptions,
): Promise<FastifyInstance> {
  // Loaded here so that the other commands start without the server's dependencies.
  const { buildApp } = await import("../../server/app.js");
  const quotas = {
    publishing: publishing === "on",
    designsPerPlayer: playerDesigns,
    bytesPerPlayer: playerMb * MEGABYTE,
    bytesInAll: galleryMb * MEGABYTE,
  };
  try {
    return await buildApp({ ...storage, webRoot, proxies, quotas, rateLimit: rateLimit === "on" });
  } catch (error) {
    const where = storage.databaseUrl ? "the database at DATABASE_URL" : storage.data;
    throw new UsageError(`Cannot keep rooms in ${where}: ${reasonOf(error)}.`);
  }
}

async function serve(terminal: Terminal, options: ServeOptions): Promise<void> {
  const webRoot = resolve(options.webRoot ?? packagePath("dist", "web"));
  if (!existsSync(join(webRoot, "index.html"))) {
    throw new UsageError(`There is no page in ${webRoot}. Build it with "npm run build".`);
  }
  // The slowest moves are those that meet a full collection. This makes them rare, at a known cost in memory.
  setFlagsFromString("--heap-growing-percent=150");
  // After a burst of moves V8 would take all their parts for long-lived, and need full collections twice as often.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const app = await openApp(storageOf(terminal, options.data), webRoot, options);
  try {
    await app.listen({ host: options.host, port: options.port }).catch((error: unknown) => {
      throw listenError(error, options);
    });
    const stopped = stopSignal();
    const [address] = app.addresses();
    printAddresses(
      terminal,
      options.host,
      typeof address === "string" ? options.port : address.port,
    );
    await stopped;
  } finally {
    await app.close();
  }
}

export function addServe(program: Command, terminal: Terminal): void {
  program
    .command("serve")
    .description("serve the page, online rooms and the gallery")
    .addOption(
      new Option("--host <address>", "the address to listen on; 0.0.0.0 lets your network in")
        .env("HOUSERULES_HOST")
        .default("127.0.0.1"),
    )
    .addOption(
      new Option("--port <number>", "the port to listen on; 0 takes any free one")
        .env("HOUSERULES_PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(8080),
    )
    .addOption(dataOption())
    .addOption(
      new Option("--rate-limit <switch>", "limit what one address may use")
        .env("HOUSERULES_RATE_LIMIT")
        .choices(["on", "off"])
        .default("on"),
    )
    .addOption(
      new Option("--proxies <number>", "how many proxies in front add to X-Forwarded-For")
        .env("HOUSERULES_PROXIES")
        .argParser(wholeNumber(0, 10))
        .default(0),
    )
    .addOption(
      new Option("--publishing <switch>", "let players publish to the gallery")
        .env("HOUSERULES_PUBLISHING")
        .choices(["on", "off"])
        .default("on"),
    )
    .addOption(
      new Option("--player-designs <number>", "how many designs one player may publish")
        .env("HOUSERULES_PLAYER_DESIGNS")
        .argParser(wholeNumber(0, 1_000_000))
        .default(DEFAULT_QUOTAS.designsPerPlayer),
    )
    .addOption(
      new Option("--player-mb <number>", "megabytes that one player may publish and sync")
        .env("HOUSERULES_PLAYER_MB")
        .argParser(wholeNumber(0, 1_000_000))
        .default(DEFAULT_QUOTAS.bytesPerPlayer / MEGABYTE),
    )
    .addOption(
      new Option("--gallery-mb <number>", "megabytes for all players together")
        .env("HOUSERULES_GALLERY_MB")
        .argParser(wholeNumber(0, 1_000_000))
        .default(DEFAULT_QUOTAS.bytesInAll / MEGABYTE),
    )
    .addOption(
      new Option("--web-root <dir>", "serve another build of the page").env("HOUSERULES_WEB_ROOT"),
    )
    .addHelpText("after", examples("serve --host 0.0.0.0 --port 3000"))
    .action((options: ServeOptions) => serve(terminal, options));
}
