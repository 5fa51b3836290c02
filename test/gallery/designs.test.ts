import { decode } from "fast-png";
import { beforeAll, describe, expect, test } from "vitest";
import { allRules } from "../../src/chess/catalog/shipped.js";
import { variants } from "../../src/chess/index.js";
import { houserules } from "../cli/harness.js";
import { picturedPiece, pngOf, urlOf, withoutPixels } from "../pictures.js";
import { isOver, ownServer, PATIENTLY, Peer, query, table } from "../server/harness.js";
import { caller, newPlayer, ruleNamed, sharedServer, variantNamed } from "./harness.js";

describe("the gallery", () => {
  const server = sharedServer();
  let [ada, bob, anyone] = [null, null, null];
  beforeAll(async () => {
    ada = await newPlayer(server.address, "Ada Løvelace");
    bob = await newPlayer(server.address, "Bob");
    anyone = caller(server.address);
  });

  test("a new one has the shipped catalogue", async () => {
    const { total, designs, boards } = await anyone.get("/api/designs");
    expect(total).toBe(variants.length + allRules.length);
    expect(boards).toEqual(expect.arrayContaining(["5x5", "10x8"]));
    expect(designs[0]).toMatchObject({ id: `variant-${variants[0].id}`, author: null });
    expect(await anyone.find({ q: "capablanca", board: "10x8", kind: "variant" })).toHaveLength(1);
    expect((await anyone.get("/api/designs/rule-minefield")).design).toEqual(
      allRules.find(({ id }) => id === "minefield"),
    );
  });

  test.each([
    ["a rule", ruleNamed("As sent", { description: "One\nand \u0000 two \ud800" })],
    ["a variant's file", { extra: [1], ...variantNamed("As sent", { draft: true }) }],
    ["a bare variant", { id: "atomic", name: "As sent", rules: ["no-castling"] }],
  ])("%s comes back as it was sent", async (_, design) => {
    const entry = await anyone.get(`/api/designs/${await ada.publish(design)}`);
    expect(JSON.stringify(entry.design)).toBe(JSON.stringify(design));
    expect(entry).toMatchObject({ name: "As sent", listed: true, author: { id: ada.id } });
  });

  test("a search goes by name, words of the rule, author and board, without case or accents", async () => {
    const cleo = await newPlayer(server.address, "Cléo Straße");
    await cleo.publish(ruleNamed("Éclair Nightrunner", { description: "Naïve 将棋 ♞" }));
    await cleo.publish(variantNamed("Wide", { variant: "capablanca" }, "not an eclair"));
    for (const q of [
      "ECLAIR NIGHT",
      "e\u0301clair runner",
      "naive",
      "将棋",
      "♞",
      "cleo mine knight",
    ])
      expect(await anyone.find(q), q).toEqual(["Éclair Nightrunner"]);
    expect(await anyone.find("CLEO STRASSE 10 × 8")).toEqual(["Wide"]);
    expect(await anyone.find("eclair")).toEqual(["Éclair Nightrunner", "Wide"]);
    expect(await anyone.find({ q: "eclair", sort: "new" })).toEqual(["Wide", "Éclair Nightrunner"]);
    expect(await anyone.find({ author: cleo.id, kind: "variant" })).toEqual(["Wide"]);
    await cleo.must("PATCH", "/api/me", { name: "Zelda" });
    expect([await anyone.find("cleo"), (await anyone.find("zelda")).length]).toEqual([[], 2]);
  });

  test.each(["_", "\\", '"', "' OR 1=1 --", "'; drop table designs; --", "zq:* | !", "\u0000"])(
    "the search words %j are only words",
    async (q) => expect(await anyone.find(q)).toEqual([]),
  );

  test("pages neither miss nor repeat a design", async () => {
    const { pages, total } = await anyone.get("/api/designs?limit=50");
    const ids = new Set();
    for (let page = 1; page <= pages + 1; page++)
      for (const { id } of (await anyone.get(`/api/designs?limit=50&page=${page}`)).designs)
        ids.add(id);
    expect(ids.size).toBe(total);
    for (const bad of ["page=0", "limit=101", "sort=x", "q=a&q=b", `q=${"a".repeat(201)}`])
      expect((await anyone.call("GET", `/api/designs?${bad}`)).status, bad).toBe(400);
  });

  test("publishing again makes a version, and a game keeps the one it began with", async () => {
    const id = await ada.publish(variantNamed("Versions", { layout: "classic" }));
    const { white, black, play } = await table(server.address, { design: { id }, listed: true });
    const design = variantNamed("Editions", { variant: "gardner" });
    for (const _ of ["once", "repeated"])
      expect(await ada.must("PUT", `/api/designs/${id}`, { design })).toEqual({ id, version: 2 });
    expect([await anyone.find("versions"), await anyone.find("editions 5x5")]).toEqual([
      [],
      ["Editions"],
    ]);
    expect((await anyone.get("/api/rooms")).live).toMatchObject([
      { design: id, variant: "Versions", ownVariant: true },
    ]);
    await play("f3", "e5", "g4", "Qh4");
    const first = await anyone.get(`/api/designs/${id}?v=1`);
    expect(first.design.name).toBe("Versions");
    expect(first.versions.map(({ results }) => results.black)).toEqual([1, 0]);
    expect(first.results).toEqual({ white: 0, black: 1, draws: 0 });
    expect((await anyone.find({ sort: "played" }))[0]).toBe("Editions");

    await ada.must("DELETE", `/api/designs/${id}`);
    for (const peer of [white, black]) await peer.must({ kind: "game.offer", offer: "rematch" });
    expect((await white.until(({ rematch }) => rematch)).rematch).toMatch(/^\w{6}$/);
    expect((await anyone.call("GET", `/api/designs/${id}?v=1`)).status).toBe(404);
    expect(await anyone.find("editions")).toEqual([]);
  });

  test("a shipped variant counts its games, but not those that were aborted or changed", async () => {
    for (const [options, moves] of [
      [{}, ["e4", "e5"]],
      [{}, []],
      [{ rules: ["no-castling"] }, ["e4", "e5"]],
    ]) {
      const { black, play } = await table(server.address, { variant: "atomic", ...options });
      await play(...moves);
      await black.must({ kind: moves.length > 0 ? "game.resign" : "game.abort" });
      await black.until(isOver);
    }
    const { results } = await anyone.get("/api/designs/variant-atomic");
    expect(results).toEqual({ white: 1, black: 0, draws: 0 });
  });

  test("an entry lists its own challenges, and one of days stands while its host is away", async () => {
    const design = { id: await ada.publish(ruleNamed("Challenging")) };
    const codes = [];
    for (const options of [{ design }, { design, daysPerMove: 3 }, { daysPerMove: 3 }]) {
      const host = await Peer.connect(server.address);
      codes.push((await host.must({ kind: "room.create", listed: true, ...options })).code);
      await host.close();
    }
    await expect
      .poll(async () => (await anyone.get(`/api/rooms?design=${design.id}`)).open, PATIENTLY)
      .toMatchObject([{ code: codes[1] }]);
    const mixed = { kind: "room.create", design, rules: ["parry"] };
    expect((await (await Peer.connect(server.address)).ask(mixed)).code).toBe("INVALID_MESSAGE");
  });

  test("a favourite counts once for each player", async () => {
    const path = "/api/designs/rule-parry/favourite";
    for (const player of [ada, ada, bob]) await player.must("PUT", path);
    for (const _ of [1, 2]) await bob.must("DELETE", path);
    const [top] = (await anyone.get("/api/designs?sort=favourites")).designs;
    expect(top).toMatchObject({ id: "rule-parry", favourites: 1 });
    expect((await ada.get("/api/me/favourites")).designs).toEqual([top]);
  });

  test("a design that is not listed opens by its id, which nothing gives away", async () => {
    const id = await ada.publish(ruleNamed("Quiet"), { listed: false });
    const remix = await bob.publish(ruleNamed("Louder"), { remixOf: { id } });
    const host = await Peer.connect(server.address);
    await host.must({ kind: "room.create", protocolVersion: 2, design: { id }, listed: true });
    const paths = ["rooms", `designs?author=${ada.id}`, `players/${ada.id}`, `designs/${remix}`];
    const seen = await Promise.all(paths.map((path) => bob.get(`/api/${path}`)));
    expect(JSON.stringify([seen, host.frames])).not.toContain(id);
    expect(seen[3].remixOf).toMatchObject({ name: "Quiet", author: { id: ada.id } });
    expect((await anyone.get(`/api/designs/${id}`)).listed).toBe(false);

    await ada.must("PATCH", `/api/designs/${id}`, { listed: true });
    expect((await anyone.get(`/api/designs/${remix}`)).remixOf).toMatchObject({ id, version: 1 });
    expect(await anyone.find({ remixOf: id })).toEqual(["Louder"]);
    await ada.must("DELETE", `/api/designs/${id}`);
    expect((await anyone.get(`/api/designs/${remix}`)).remixOf).toMatchObject({ name: null });
  });

  test("a design's address has a preview, in which its words stay text", async () => {
    const name = `</title><script>alert("$&")</script>`;
    const rules = [picturedPiece(urlOf(pngOf(32, 16, { color: [1, 200, 3] })))];
    const setup = { rules, fen: "4k3/8/8/8/8/8/8/D3K3 w" };
    const id = await ada.publish(variantNamed(name, setup, '"><img src=x>'));
    const { text } = await anyone.call("GET", `/d/${id}`);
    expect(text).not.toMatch(/<script|<img/);
    expect(text).toContain("alert(&#34;$&#38;&#34;)&#60;/script&#62;, by Ada Løvelace");
    const image = await fetch(text.match(/og:image" content="(.*?)"/)[1]);
    const { width, data } = decode(await image.arrayBuffer());
    const onA1 = 3 * (450 * width + 30);
    expect([...data.subarray(onA1, onA1 + 3)]).toEqual([1, 200, 3]);
    expect((await anyone.call("GET", "/d/nothing")).status).toBe(404);
  });

  const compare = (left) => ({ kind: "compare", left, op: ">", right: 64 });
  const nested = (depth) =>
    compare({
      count: {
        kind: "squares",
        filter: {
          kind: "all",
          where:
            depth > 0
              ? nested(depth - 1)
              : { kind: "compare", left: "it", op: "=", right: { "ctx-event": "to" } },
        },
      },
    });
  const dear = ruleNamed("Dear", {
    primitives: [{ kind: "forbid-move", params: { where: nested(2) } }],
  });
  const unknownBlock = ruleNamed("Bad", { primitives: [{ kind: "explode-all" }] });

  test.each([
    ["nothing", undefined, "", /JSON object/],
    ["an invalid rule", unknownBlock, "primitives[0].kind", /explode-all/],
    [
      "a variant with one",
      variantNamed("V", { rules: [unknownBlock] }),
      "rules[0].primitives[0].kind",
      /explode-all/,
    ],
    ...[0, 1].map((at) => [
      `a variant that may deal one as rule ${at}`,
      variantNamed("V", { rules: [{ oneOf: ["parry", "parry"].with(at, unknownBlock) }] }),
      expect.any(String),
      /explode-all/,
    ]),
    ["a rule that is too dear", dear, expect.any(String), /forbid-move/],
    ["a variant with no kings", variantNamed("V", { fen: "8/8/8/8/8/8/8/R7 w" }), "fen", /king/],
    ["a variant with no name", variantNamed(" "), "name", /name/],
    [
      "an oversized picture",
      picturedPiece(urlOf(pngOf(600, 10))),
      "primitives[0].params.picture",
      /600 by 10/,
    ],
    ["a false picture", picturedPiece(urlOf(withoutPixels(pngOf(8, 8)))), "picture", /not a PNG/],
  ])("%s is refused with its problems", async (_, design, path, message) => {
    const { status, json } = await ada.call("POST", "/api/designs", { design });
    expect([status, json.problems[0]]).toMatchObject([
      400,
      { path, message: expect.stringMatching(message) },
    ]);
  });

  test.each([
    ["not JSON", "{", 400],
    ["deeply nested", `{"design":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, 400],
    ["unclear about listing", { design: ruleNamed("R"), listed: "false" }, 400],
    ["far too large", { design: ruleNamed("R", { picture: "x".repeat(12_000_000) }) }, 413],
    ["too large", { design: ruleNamed("R", { picture: "x".repeat(1_600_000) }) }, 413],
  ])("a request that is %s is refused", async (_, body, status) => {
    expect((await ada.call("POST", "/api/designs", body)).status).toBe(status);
  });

  test("a host lists reports, hides a design and blocks a key, while the server runs", async () => {
    const env = server.databaseUrl ? { DATABASE_URL: server.databaseUrl } : {};
    const host = (...args) => houserules([...args, "--data", server.data], [], env);
    const troll = await newPlayer(server.address, "Troll");
    const id = await troll.publish(ruleNamed("Rude\u001b[2J"));
    await anyone.must("POST", `/api/designs/${id}/reports`, { reason: "It is\nrude." });
    const { stdout } = await host("reports");
    expect(stdout).toMatch(`/d/${id}  "Rude [2J" by Troll (player ${troll.id}): 1 report\n`);
    expect(stdout).toMatch("It is rude.");

    expect((await host("hide", `${server.address}/d/${id}?v=1`)).status).toBe(0);
    await troll.must("PUT", `/api/designs/${id}`, { design: ruleNamed("Ruder"), listed: true });
    expect(await anyone.find("rude")).toEqual([]);
    for (const path of [`/api/designs/${id}`, `/d/${id}`, `/d/${id}/board.png`])
      expect((await bob.call("GET", path)).status).toBe(404);
    const peer = await Peer.connect(server.address);
    expect((await peer.ask({ kind: "room.create", design: { id } })).code).toBe("NOT_FOUND");
    expect((await troll.get(`/api/designs/${id}`)).hidden).toBe(true);
    await host("hide", id, "--undo");
    expect(await anyone.find("rude")).toEqual(["Ruder"]);
    await host("reports", "--dismiss", id);
    expect((await host("reports", "--json")).json()).toEqual({ designs: [] });

    expect((await host("block", id, "--hide")).stdout).toMatch("Hid 1 design.");
    const refused = await troll.call("POST", "/api/designs", { design: ruleNamed("Again") });
    expect([refused.status, refused.json.reason]).toEqual([403, "key.blocked"]);
    expect((await troll.get("/api/me/export")).designs).toHaveLength(2);
    await host("block", troll.id, "--undo");
    await troll.publish(ruleNamed("Polite"));
    expect(await anyone.find("troll")).toEqual(["Polite"]);
    expect([
      (await host("hide", "nothing")).status,
      (await host("block", "nobody")).status,
    ]).toEqual([2, 2]);
  });
});

test("quotas on count and bytes hold under a race, and a flood is cut off", async () => {
  const quotas = { designsPerPlayer: 2, bytesPerPlayer: 10_000, bytesInAll: 12_000 };
  const { address } = await ownServer({ quotas });
  const [ada, bob] = [await newPlayer(address), await newPlayer(address)];
  const send = (player, length) =>
    player.call("POST", "/api/designs", {
      design: ruleNamed("R", { description: "x ".repeat(length / 2) }),
    });
  const raced = await Promise.all([1, 2, 3, 4].map(() => send(ada, 2)));
  expect(raced.map(({ json }) => json.reason).filter(Boolean)).toEqual([
    "quota.designs",
    "quota.designs",
  ]);
  await ada.must("DELETE", `/api/designs/${raced.find(({ json }) => json.id).json.id}`);
  expect((await send(ada, 10_000)).json.reason).toBe("quota.bytes");
  expect((await send(ada, 6000)).status).toBe(200);
  expect((await send(bob, 6000)).json.reason).toBe("quota.server");
  const flood = await Promise.all(Array.from({ length: 100 }, () => send(ada, 2)));
  expect(flood.findLast(({ status }) => status === 429).json).toMatchObject({
    reason: "limit.publishing",
    retryAfter: expect.any(Number),
  });
  expect((await send(bob, 2)).status).toBe(200);
});

test("with publishing off the gallery is still read, and it follows the running release's catalogue", async () => {
  const old = await ownServer();
  await (await newPlayer(old.address)).must("PUT", "/api/designs/rule-parry/favourite");
  await old.stop();
  await query(old, "update gallery set catalogue = 'older'");
  await query(old, "update designs set name = 'Old name' where id = 'rule-parry'");
  await query(
    old,
    "update designs set id = 'rule-dropped', name = 'Dropped' where id = 'rule-tornado'",
  );
  const { address } = await ownServer({ data: old.data, quotas: { publishing: false } });
  const ada = await newPlayer(address);
  expect(await ada.get("/api/designs/rule-parry")).toMatchObject({ name: "Parry", favourites: 1 });
  expect(await ada.find("tornado")).toEqual(["Tornado"]);
  expect((await ada.call("GET", "/api/designs/rule-dropped")).status).toBe(404);
  const { status, json } = await ada.call("POST", "/api/designs", { design: ruleNamed("R") });
  expect([status, json.reason]).toEqual([403, "publishing.off"]);
});
