import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

type Env = Readonly<Record<string, string | undefined>>;

/** The driver tries one way only, so the two modes that fall back are two ways each. */
const ATTEMPTS = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "require"]],
  ["prefer", ["require", "disable"]],
  ["require", ["require"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
]);

/** psql takes from the environment what the URL leaves out. */
function withDefaults(address: string, env: Env): URL {
  const url = new URL(address);
  for (const name of ["sslmode", "sslrootcert", "sslcert", "sslkey"]) {
    const value = env[`PG${name.toUpperCase()}`];
    if (value && !url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  const usualRoot = join(env.HOME ?? homedir(), ".postgresql", "root.crt");
  if (!url.searchParams.has("sslrootcert") && existsSync(usualRoot))
    url.searchParams.set("sslrootcert", usualRoot);
  return url;
}

/** The connection strings to try, in order, for `sslmode` to mean what it means in psql. */
export function connectionAttempts(address: string, env: Env): string[] {
  const url = withDefaults(address, env);
  const query = url.searchParams;
  // The driver's own spellings, which psql does not have.
  if (query.get("sslmode") === "no-verify" || (query.has("ssl") && !query.has("sslmode")))
    return [address];

  const trustsSystem = query.get("sslrootcert") === "system";
  if (trustsSystem) query.delete("sslrootcert");
  const mode = query.get("sslmode") ?? (trustsSystem ? "verify-full" : "prefer");
  const attempts = ATTEMPTS.get(mode);
  if (!attempts)
    throw new Error(`sslmode is "${mode}", but must be one of ${[...ATTEMPTS.keys()].join(", ")}`);
  if (trustsSystem && mode !== "verify-full")
    throw new Error("sslrootcert=system needs sslmode=verify-full");
  if (mode === "verify-ca" && !query.has("sslrootcert"))
    throw new Error(
      "sslmode=verify-ca needs sslrootcert=<the file of the authority's certificate>",
    );

  const isLocalSocket = /^(\/|%2f)/i.test(query.get("host") ?? url.hostname);
  query.set("uselibpqcompat", "true");
  return (isLocalSocket ? ["disable"] : attempts).map((attempt) => {
    query.set("sslmode", attempt);
    return url.href;
  });
}

/** Whether a connection was refused for having TLS or for lacking it. */
export function isTlsRefusal(error: unknown): error is Error {
  const REFUSED_BY_HBA = "28000";
  if (!(error instanceof Error)) return false;
  return (
    /ssl|tls|certificate/i.test(error.message) || Reflect.get(error, "code") === REFUSED_BY_HBA
  );
}

/** Node's words for a failed handshake name neither the setting at fault nor the way out. */
export function withTlsAdvice(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const advised = (advice: string): Error =>
    new Error(`${error.message.replace(/[.:\s]+$/, "")}. ${advice}`, { cause: error });
  if (error.message.includes("does not support SSL"))
    return advised("Turn TLS on in the database, or use sslmode=prefer");
  if (error.message.includes("altnames"))
    return advised("Connect by the name in the certificate, or use sslmode=verify-ca");
  if (error.message.includes("certificate") && !("severity" in error))
    return advised(
      "Name the database's authority with sslrootcert=<file>, or use sslmode=require without one, which encrypts but does not check",
    );
  return error;
}
