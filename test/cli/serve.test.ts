import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { houserules, newFolder, startProcess } from "./harness.js";

const PAGE = "<!doctype html><title>page</title>";
const SCRIPT = "export const answer = 42;";
const webRoot = join(newFolder(), "web");
let server: ReturnType<typeof startProcess>;
let address = "";

beforeAll(async () => {
  mkdirSync(join(webRoot, "assets"), { recursive: true });
  writeFileSync(join(webRoot, "index.html"), PAGE);
  writeFileSync(join(webRoot, "assets", "app-1.js"), SCRIPT);
  writeFileSync(join(webRoot, "assets", "app-1.js.gz"), gzipSync(SCRIPT));
  writeFileSync(join(webRoot, "assets", "bot-worker-1.js"), SCRIPT);
  server = startProcess(["serve", "--web-root", webRoot], { HOUSERULES_PORT: "0" });
  await vi.waitFor(() => expect(server.output()).toMatch(/http:.*\n/), { timeout: 100_000 });
  address = server.output().match(/http:\/\/127\.0\.0\.1:\d+/)?.[0] ?? "";
});
afterAll(() => void server.child.kill());

test("the health check answers at the printed address", async () => {
  expect(await (await fetch(`${address}/healthz`)).json()).toEqual({ status: "ok" });
});

test.each(["/", "/cards/minefield?from=a.b"])(
  "%s is the page, never cached stale",
  async (path) => {
    const response = await fetch(address + path);
    expect([response.status, await response.text()]).toEqual([200, PAGE]);
    expect(response.headers.get("cache-control")).toBe("no-cache");
  },
);

test("the page is protected, and still works over plain HTTP", async () => {
  const policy = (await fetch(address)).headers.get("content-security-policy");
  expect(policy).toContain("script-src 'self'");
  expect(policy).not.toContain("upgrade-insecure-requests");
});

test("a worker may run WebAssembly, and the page may not", async () => {
  const policyOf = async (path) =>
    (await fetch(address + path)).headers.get("content-security-policy");
  expect(await policyOf("/assets/bot-worker-1.js")).toContain("'wasm-unsafe-eval'");
  expect(await policyOf("/")).not.toContain("unsafe-eval");
});

test("assets are sent compressed and cached for good", async () => {
  const response = await fetch(`${address}/assets/app-1.js`);
  expect(await response.text()).toBe(SCRIPT);
  expect(response.headers.get("content-encoding")).toBe("gzip");
  expect(response.headers.get("cache-control")).toContain("immutable");
});

test.each([
  ["GET", "/assets/gone.js"],
  ["GET", "/favicon.ico"],
  ["POST", "/"],
])("%s %s is not found", async (method, path) => {
  expect((await fetch(address + path, { method })).status).toBe(404);
});

test("a port that is taken gets a plain message", async () => {
  const { port } = new URL(address);
  const { status, stderr } = await houserules(["serve", "--web-root", webRoot, "--port", port]);
  expect(status).toBe(2);
  expect(stderr).toBe(
    `error: Port ${port} is taken. Stop what uses it, or pick another with --port.\n`,
  );
});

test("a page that is not built says how to build it", async () => {
  const { status, stderr } = await houserules(["serve", "--web-root", newFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("npm run build")]);
});

test("under npm start, it stops when npm's shell is stopped", async () => {
  const command = `"${process.execPath}" --import tsx src/cli/main.ts serve --port 0; true`;
  const env = {
    ...process.env,
    npm_lifecycle_event: "start",
    HOUSERULES_WEB_ROOT: webRoot,
    HOUSERULES_DATA: newFolder(),
  };
  const shell = spawn(command, { shell: true, env });
  const own = String(await once(shell.stdout, "data")).match(/http:\S+/)?.[0];
  expect((await fetch(`${own}/healthz`)).status).toBe(200);
  shell.kill("SIGTERM");
  await once(shell.stdout, "close");
  await expect(fetch(`${own}/healthz`)).rejects.toThrow();
});

test("SIGTERM stops it cleanly", async () => {
  server.child.kill("SIGTERM");
  expect(await server.finished).toEqual({
    status: 0,
    output: `Houserules is running at ${address}\n`,
  });
});
