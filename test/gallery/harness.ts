import { afterAll, beforeAll } from "vitest";
import { startServer } from "../server/harness.js";

/** Calls a server's routes, with a key or without. */
export function caller(address: string, key?: string) {
  const call = async (method: string, path: string, body?: unknown) => {
    const response = await fetch(address + path, {
      method,
      headers: {
        "content-type": "application/json",
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type").includes("json");
    return { status: response.status, text, json: isJson ? JSON.parse(text) : null };
  };
  const must = async (method: string, path: string, body?: unknown) => {
    const { status, text, json } = await call(method, path, body);
    if (status !== 200) throw new Error(`${method} ${path} gave ${status}: ${text}`);
    return json;
  };
  return {
    key,
    call,
    must,
    get: (path: string) => must("GET", path),
    publish: async (design: object, rest = {}) =>
      (await must("POST", "/api/designs", { design, ...rest })).id,
    /** The names that a search finds. */
    find: async (query: string | Record<string, string>) => {
      const params = new URLSearchParams(typeof query === "string" ? { q: query } : query);
      return (await must("GET", `/api/designs?${params}`)).designs.map(({ name }) => name);
    },
  };
}

export async function newPlayer(address: string, name = "Ada") {
  const { id, key } = await caller(address).must("POST", "/api/players", { name });
  return { id, ...caller(address, key) };
}

/** One server for all the tests of a `describe`. */
export function sharedServer(options = {}) {
  const server = { address: "", data: "", databaseUrl: undefined, stop: null };
  beforeAll(
    async () => void Object.assign(server, await startServer({ rateLimit: false, ...options })),
  );
  afterAll(() => server.stop());
  return server;
}

export function ruleNamed(name: string, rest = {}) {
  const mine = {
    kind: "spawn-marker",
    params: { markerKind: "mine", square: { "ctx-event": "from" } },
  };
  const params = { filter: { pieceType: "knight" }, primitives: [mine] };
  return { version: 1, id: "sapper", name, primitives: [{ kind: "on-capture", params }], ...rest };
}

export function variantNamed(name: string, setup = {}, description = "") {
  return { format: "houserules-variant", version: 1, name, description, setup };
}
