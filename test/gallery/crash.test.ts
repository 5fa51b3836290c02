import { afterAll, expect, test } from "vitest";
import { FROM_SOURCE, startHouserules, stopAll } from "../../bench/server/processes.js";
import { newStorage } from "../server/harness.js";
import { caller, newPlayer, ruleNamed } from "./harness.js";

afterAll(stopAll);

test("whatever was acknowledged is there after kill -9", async () => {
  const { data, databaseUrl } = await newStorage();
  const server = await startHouserules(FROM_SOURCE, {
    data,
    postgres: databaseUrl && { url: databaseUrl },
  });
  const checks = [];
  let killed = null;
  function acknowledged(check) {
    if (checks.push(check) === 60) killed = server.crash();
  }
  async function work() {
    for (;;) {
      const player = await newPlayer(server.url);
      acknowledged(() => player.get("/api/me"));
      const design = ruleNamed(`Crash ${player.id}`);
      await player.publish(design);
      acknowledged(async () => expect(await player.find(player.id)).toEqual([design.name]));
      await player.must("PUT", "/api/me/items", {
        changes: [{ key: "a", revision: 0, text: "kept" }],
      });
      acknowledged(async () =>
        expect((await player.get("/api/me/items")).items[0].text).toBe("kept"),
      );
      const gone = await player.publish(ruleNamed("Gone"));
      await player.must("DELETE", `/api/designs/${gone}`);
      acknowledged(async () =>
        expect((await caller(server.url).call("GET", `/api/designs/${gone}`)).status).toBe(404),
      );
    }
  }
  await Promise.allSettled([work(), work(), work(), work()]);
  expect(killed).not.toBeNull();
  await killed;
  await server.start();
  for (const check of checks) await check();
});
