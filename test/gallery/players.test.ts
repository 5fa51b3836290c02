import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { query, table } from "../server/harness.js";
import { caller, newPlayer, ruleNamed, sharedServer } from "./harness.js";

const TABLES =
  "players player_keys player_items player_games designs design_versions favourites reports";

describe("players", () => {
  const server = sharedServer();
  const dump = async () => {
    const tables = TABLES.split(" ").map((name) => query(server, `select * from ${name}`));
    return JSON.stringify(await Promise.all(tables));
  };
  const put = async (player, key, revision, text) =>
    (await player.must("PUT", "/api/me/items", { changes: [{ key, revision, text }] })).stored;

  async function secondDevice(player) {
    const { code } = await player.must("POST", "/api/me/invitations");
    const { key } = await caller(server.address).must("POST", "/api/devices", {
      code,
      label: "Phone",
    });
    return { code, ...caller(server.address, key) };
  }

  /** With something of every kind. */
  async function busyPlayer(name) {
    const player = await newPlayer(server.address, name);
    const design = await player.publish(ruleNamed(`${name}'s rule`), { listed: false });
    await put(player, "rule:a", 0, `${name}'s draft`);
    await player.must("PUT", "/api/designs/rule-parry/favourite");
    const { white, black, code, play } = await table(server.address);
    await play("e4", "e5");
    await black.must({ kind: "game.resign" });
    await player.must("POST", "/api/me/games", { seats: [{ code, token: white.state.token }] });
    return { ...player, design, code, phone: await secondDevice(player) };
  }

  test.each([[""], [" \n"], ["x".repeat(41)], [7], [undefined]])("%j is no name", async (name) => {
    const { status, json } = await caller(server.address).call("POST", "/api/players", { name });
    expect([status, json.message]).toEqual([400, expect.stringContaining('"name" must')]);
  });

  test("a link adds one device, once and in time, and its key can be revoked", async () => {
    const ada = await newPlayer(server.address, " Ada\u202e\u0000 ");
    const phone = await secondDevice(ada);
    const { name, devices } = await phone.get("/api/me");
    expect([name, devices]).toMatchObject([
      "Ada",
      [{ current: false }, { label: "Phone", current: true }],
    ]);
    const redeem = async (code) => (await ada.call("POST", "/api/devices", { code })).status;
    expect([await redeem(phone.code), await redeem(ada.key)]).toEqual([404, 404]);

    const { code } = await phone.must("POST", "/api/me/invitations");
    expect((await caller(server.address, code).call("GET", "/api/me")).status).toBe(401);
    await ada.must("DELETE", `/api/me/devices/${devices[1].id}`);
    expect([(await phone.call("GET", "/api/me")).status, await redeem(code)]).toEqual([401, 404]);
    expect((await ada.call("DELETE", `/api/me/devices/${devices[0].id}`)).json.reason).toBe(
      "key.last",
    );

    const late = await ada.must("POST", "/api/me/invitations");
    await query(server, "update player_keys set expires = expires - 600001");
    expect(await redeem(late.code)).toBe(404);
  });

  test("an item reaches the other device, and a change that has not seen the last is not stored", async () => {
    const ada = await newPlayer(server.address);
    const phone = await secondDevice(ada);
    const [{ revision }] = await put(ada, "seat:ABC", 0, "a seat's token");
    expect((await phone.get("/api/me/items")).items).toEqual([
      { key: "seat:ABC", revision, text: "a seat's token" },
    ]);
    expect(await put(phone, "seat:ABC", 0, "blind")).toEqual([]);
    const stored = await dump();
    for (const secret of [ada.key, phone.key, "a seat's token"])
      expect(stored).not.toContain(secret);
    await put(phone, "seat:ABC", revision, null);
    expect((await ada.get(`/api/me/items?since=${revision}`)).items).toMatchObject([
      { text: null },
    ]);
  });

  test("a player downloads everything, and deleting leaves nothing of theirs", async () => {
    const leaver = await busyPlayer("Leaver");
    for (const key of ["b", "c", "d"]) await put(leaver, key, 0, "x".repeat(200_000));
    const all = await leaver.get("/api/me/export");
    expect(all).toMatchObject({
      player: { name: "Leaver", favourites: ["rule-parry"], devices: [{}, {}] },
      designs: [{ design: ruleNamed("Leaver's rule") }],
      items: [{ text: "Leaver's draft" }, { key: "b" }, { key: "c" }, { key: "d" }],
      games: [{ code: leaver.code, color: "white", winner: "white" }],
    });
    await leaver.must("DELETE", "/api/me");
    expect(await dump()).not.toMatch(new RegExp(`leaver|${leaver.id}|${leaver.code}`, "i"));
    expect((await leaver.phone.call("GET", "/api/me")).status).toBe(401);
    expect((await leaver.get("/api/designs/rule-parry")).favourites).toBe(0);
  });

  test("a page shows finished games once its player chooses, and only from their own seats", async () => {
    const [ada, bob] = [await busyPlayer("Ada"), await newPlayer(server.address, "Bob")];
    await bob.must("POST", "/api/me/games", { seats: [{ code: ada.code, token: "a guess" }] });
    expect((await bob.get(`/api/players/${bob.id}`)).games).toEqual([]);
    expect((await bob.get(`/api/players/${ada.id}`)).games).toBeNull();
    await ada.must("PATCH", "/api/me", { showsGames: true });
    expect((await bob.get(`/api/players/${ada.id}`)).games).toMatchObject([{ code: ada.code }]);
  });

  describe("nobody else reads or changes what is private", () => {
    let [owner, secrets, ids, before] = [null, null, null, null];
    const own = async () => (await owner.call("GET", "/api/me/export")).text;
    beforeAll(async () => {
      owner = await busyPlayer("Owner");
      const { devices } = await owner.get("/api/me");
      ids = { designs: owner.design, d: owner.design, players: owner.id, devices: devices[1].id };
      secrets = [owner.key, owner.phone.key, owner.code, "Owner's draft", devices[0].id];
      await owner.must("POST", "/api/me/invitations");
      before = await own();
    });

    const design = ruleNamed("Taken over");
    // The status with no key, and with another player's. A path's id is the owner's.
    const ROUTES = [
      ["GET /api/gallery", 200, 200],
      ["POST /api/players", 200, 200, { name: "Owner" }],
      ["GET /api/players/:id", 200, 200],
      ["POST /api/invitations/player", 404, 404, { code: "" }],
      ["POST /api/devices", 404, 404, { code: "a guess" }],
      ["GET /api/me", 401, 200],
      ["PATCH /api/me", 401, 200, { name: "Renamed", showsGames: true }],
      ["DELETE /api/me", 401, 200],
      ["GET /api/me/export", 401, 200],
      ["GET /api/me/designs", 401, 200],
      ["GET /api/me/favourites", 401, 200],
      ["POST /api/me/invitations", 401, 200],
      ["DELETE /api/me/devices/:id", 401, 404],
      ["GET /api/me/items", 401, 200],
      ["PUT /api/me/items", 401, 200, { changes: [{ key: "rule:a", revision: 0, text: null }] }],
      ["POST /api/me/games", 401, 200, { seats: [] }],
      ["GET /api/designs", 200, 200],
      ["POST /api/designs", 401, 200, { design }],
      ["GET /api/designs/:id", 200, 200],
      ["PUT /api/designs/:id", 401, 403, { design }],
      ["PATCH /api/designs/:id", 401, 403, { listed: true }],
      ["DELETE /api/designs/:id", 401, 403],
      ["DELETE /api/designs/:id/favourite", 401, 200],
      ["POST /api/designs/:id/reports", 200, 200, { reason: "Spite" }],
      ["GET /d/:id", 200, 200],
      ["GET /d/:id/board.png", 200, 200],
      ["PUT /api/designs/:id/favourite", 401, 200],
    ];

    test.each(ROUTES)("%s", async (route, withNone, withOthers, body = undefined) => {
      const [method, pattern] = route.split(" ");
      const path = pattern.replace(/(\w+)\/:id/, (_, kind) => `${kind}/${ids[kind]}`);
      const named = body && { ...body, id: owner.id, player: owner.id, author: owner.id };
      const other = await newPlayer(server.address, "Other");
      const answers = [];
      for (const key of [undefined, owner.id, other.key])
        answers.push(
          await caller(server.address, key).call(method, `${path}?player=${owner.id}`, named),
        );
      expect(answers.map(({ status }) => status)).toEqual([withNone, withNone, withOthers]);
      const hidden = path.includes(owner.design) ? secrets : [...secrets, owner.design];
      for (const secret of hidden)
        expect(answers.map(({ text }) => text).join()).not.toContain(secret);
      // A favourite is the other player's to give, and goes with them.
      await other.call("DELETE", "/api/me");
      expect(await own()).toBe(before);
    });

    test("that is every route", async () => {
      const sources = readdirSync("src/server/http").map((file) =>
        readFileSync(`src/server/http/${file}`, "utf8"),
      );
      const found = [
        ...sources.join().matchAll(/app\.(get|post|put|patch|delete)\(["`](.*?)["`]/g),
      ];
      expect(found.map(([, method, path]) => `${method.toUpperCase()} ${path}`).sort()).toEqual(
        ROUTES.map(([route]) => route).sort(),
      );
    });
  });
});
