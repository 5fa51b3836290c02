import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { comeBack, DUEL, ownServer, PATIENTLY, table, webRoot } from "../server/harness.js";
import { fileWith, houserules, newFolder, startProcess } from "./harness.js";

async function backupOfOneRoom() {
  const server = await ownServer();
  await table(server.address);
  const file = join(newFolder(), "rooms.db");
  await houserules(["backup", file, "--data", server.data]);
  return { ...server, file };
}

test("a backup taken while the server writes is restored, and its games play on", async () => {
  const { address, data } = await ownServer({ rateLimit: false });
  const duel = await table(address, DUEL);
  await duel.play("exd5", "white:paper");
  const file = join(newFolder(), "it's rooms.db");
  const { finished } = startProcess(["backup", file, "--data", data]);
  let isDone = false;
  void finished.then(() => {
    isDone = true;
  });
  while (!isDone) {
    const { white, black } = await table(address);
    await Promise.all([white.close(), black.close()]);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  expect(await finished).toEqual({
    status: 0,
    output: expect.stringMatching(/^Backed up \d+ rooms to /),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(join(file, ".."))).toEqual(["it's rooms.db"]);

  const restored = join(newFolder(), "data");
  expect((await houserules(["restore", file, "--data", restored])).status).toBe(0);
  const black = await comeBack((await ownServer({ data: restored })).address, duel.black);
  await black.answer("rock");
  expect(black.state.events[0].answers).toEqual({ white: "paper", black: "rock" });
});

test("neither command overwrites", async () => {
  const { data, file, stop } = await backupOfOneRoom();
  const notes = fileWith("my notes");
  expect(await houserules(["backup", notes, "--data", data])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("never overwrites"),
  });
  expect(readFileSync(notes, "utf8")).toBe("my notes");
  expect((await houserules(["restore", file, "--data", data])).stderr).toContain("server is using");
  await stop();
  expect((await houserules(["restore", file, "--data", data])).stderr).toContain(
    "houserules.db exists",
  );
});

test("a folder gets a file that is named by the time", async () => {
  const { data } = await backupOfOneRoom();
  const folder = newFolder();
  const { file, rooms } = (await houserules(["backup", folder, "--data", data, "--json"])).json();
  expect([rooms, file]).toEqual([1, expect.stringMatching(/houserules-\d{8}T\d{6}Z\.db$/)]);
  expect(readdirSync(folder)).toHaveLength(1);
});

test("what is no whole backup restores nothing", async () => {
  const whole = readFileSync((await backupOfOneRoom()).file);
  for (const content of ["", "my notes ".repeat(200), whole.subarray(0, whole.length / 2)]) {
    const data = newFolder();
    expect((await houserules(["restore", fileWith(content), "--data", data])).status).toBe(1);
    expect(readdirSync(data)).toEqual(["houserules.lock"]);
  }
});

test("a folder without rooms, or rooms in PostgreSQL, give no file that looks like a backup", async () => {
  const [data, file] = [newFolder(), join(newFolder(), "rooms.db")];
  expect((await houserules(["backup", file, "--data", data])).stderr).toContain("no houserules.db");
  writeFileSync(join(data, "houserules.db"), "");
  const env = { DATABASE_URL: "postgres://127.0.0.1/rooms" };
  expect(await houserules(["backup", file, "--data", data], [], env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("pg_dump"),
  });
  expect(existsSync(file)).toBe(false);
});

test("a second server on a data folder refuses, until the first is killed", async () => {
  const data = newFolder();
  const serve = ["serve", "--port", "0", "--web-root", webRoot, "--data", data];
  const first = startProcess(serve);
  onTestFinished(() => void first.child.kill());
  await vi.waitFor(() => expect(first.output()).toMatch(/http:.*\n/), PATIENTLY);
  const { black, play } = await table(first.output().match(/http:\S+/)[0]);
  expect(await houserules(serve)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${data}: another Houserules server is using that folder`),
  });
  await play("e4");

  first.child.kill("SIGKILL");
  await first.finished;
  const back = await comeBack((await ownServer({ data })).address, black);
  expect(await back.move("e7e5")).toMatchObject({ kind: "ack" });
});
