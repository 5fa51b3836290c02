import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Option } from "commander";
import type { Storage } from "../../server/node.js";
import { UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";

export function dataOption(): Option {
  return new Option("--data <dir>", "where rooms are kept, unless DATABASE_URL is set").env(
    "HOUSERULES_DATA",
  );
}

/** Where the options and the environment say that rooms are kept. */
export function storageOf({ streams: { env } }: Terminal, data: string | undefined): Storage {
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = env;
  if (databaseUrl && !(URL.canParse(databaseUrl) && /^postgres(ql)?:/.test(databaseUrl))) {
    throw new UsageError("DATABASE_URL must look like postgres://user:password@host/database.");
  }
  if (redisUrl && !(URL.canParse(redisUrl) && /^rediss?:/.test(redisUrl))) {
    throw new UsageError("REDIS_URL must look like redis://host:6379.");
  }
  if (redisUrl && !databaseUrl) {
    throw new UsageError("REDIS_URL is set, but DATABASE_URL is not. Set both, or neither.");
  }
  const home = env.XDG_DATA_HOME || env.LOCALAPPDATA || join(homedir(), ".local", "share");
  return { data: resolve(data || join(home, "houserules")), databaseUrl, redisUrl };
}
