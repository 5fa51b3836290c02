import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, statSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import {
  postgresProgram,
  type Service,
  startPgBouncer,
  startPostgres,
  stopAll,
} from "../../bench/server/processes.js";
import { connectPostgres } from "../../src/server/store/postgres.js";
import { comeBack, newFolder, ownServer, PATIENTLY, table } from "../server/harness.js";

let postgres: Service;
let databases = 0;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(stopAll);

async function query(text: string, url = postgres.url) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

async function newDatabase() {
  const name = `rooms_${++databases}`;
  await query(`create database ${name}`);
  return { name, url: new URL(name, postgres.url).href };
}

async function expectPlay(address: string, guestAddress = address) {
  const game = await table(address, {}, guestAddress);
  await game.play("e4");
  expect(game.black.state.fen).toContain("/4P3/");
  return game;
}

async function untilHealth(address: string, status: number) {
  await vi.waitFor(
    async () => expect((await fetch(`${address}/healthz`)).status).toBe(status),
    PATIENTLY,
  );
}

/** An address in front of the database. At a failover its open connections fall silent, and stay open. */
async function floatingAddress(url: string) {
  const pairs: [Socket, Socket][] = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => socket.destroy());
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  function failOver() {
    const silenced = pairs.map(([near, far]) => {
      far.unpipe().destroy();
      return near.unpipe().resume();
    });
    return {
      stillOpen: () =>
        silenced.filter(({ readableEnded, destroyed }) => !readableEnded && !destroyed),
    };
  }
  return { url: Object.assign(new URL(url), { port: relay.address().port }).href, failOver };
}

describe("after a failover", () => {
  test("a node whose connections have fallen silent drops them all and plays on", async () => {
    const address = await floatingAddress((await newDatabase()).url);
    const node = await ownServer({ databaseUrl: address.url });
    const [{ black }] = await Promise.all([1, 2, 3, 4].map(() => expectPlay(node.address)));
    const { stillOpen } = address.failOver();
    expect(stillOpen().length).toBeGreaterThan(1);
    expect(await black.move("e7e5")).toMatchObject({ code: "STORE_UNAVAILABLE" });
    await untilHealth(node.address, 200);
    expect(await black.move("e7e5")).toMatchObject({ kind: "ack" });
    expect(stillOpen()).toEqual([]);
  });

  test("a node does not stay with a server that has become a standby", async () => {
    const { name, url } = await newDatabase();
    const node = await ownServer({ databaseUrl: url });
    const { black } = await expectPlay(node.address);
    // A session keeps this setting for life, as one with a standby would.
    await query(`alter database ${name} set default_transaction_read_only = on`);
    await query(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
    );
    await untilHealth(node.address, 503);
    expect(await black.move("e7e5")).toMatchObject({ code: "STORE_UNAVAILABLE" });
    await query(`alter database ${name} reset default_transaction_read_only`);
    await untilHealth(node.address, 200);
    expect(await black.move("e7e5")).toMatchObject({ kind: "ack" });
  });
});

test.each([[[]], [["pool_mode = transaction", "default_pool_size = 2"]]])(
  "two nodes start together and play behind PgBouncer with %j",
  async (settings) => {
    const { name, url } = await newDatabase();
    const databaseUrl = new URL(name, (await startPgBouncer(postgres, ...settings)).url).href;
    const [one, two] = await Promise.all([ownServer({ databaseUrl }), ownServer({ databaseUrl })]);
    await expectPlay(one.address, two.address);
    expect((await query("select from pg_locks where locktype = 'advisory'", url)).rowCount).toBe(0);
    expect((await query("show statement_timeout", databaseUrl)).rows).toEqual([
      { statement_timeout: "0" },
    ]);
  },
);

describe("beside another program's migrations", () => {
  const theirs = (schema: string) => `
    create schema if not exists ${schema};
    create table ${schema}.kysely_migration (name text, timestamp text);
    create table ${schema}.kysely_migration_lock (id text, is_locked integer);
    insert into ${schema}.kysely_migration values ('001-shop', '2020-01-01')`;

  test.each([
    ["shop", ""],
    ["public", "create schema houserules"],
  ])("in the schema %s, it starts and leaves them alone", async (schema, more) => {
    const { url } = await newDatabase();
    await query(`${theirs(schema)}; ${more}`, url);
    await expectPlay((await ownServer({ databaseUrl: url })).address);
    expect((await query(`select name from ${schema}.kysely_migration`, url)).rows).toEqual([
      { name: "001-shop" },
    ]);
  });

  test("in its own schema, it says so", async () => {
    const { url } = await newDatabase();
    await query(theirs("public"), url);
    await expect(ownServer({ databaseUrl: url })).rejects.toThrow("a schema of its own");
  });
});

test("what pg_dump takes from a running node, pg_restore brings back to play on", async () => {
  const [{ url }, restored] = [await newDatabase(), await newDatabase()];
  const { black } = await expectPlay((await ownServer({ databaseUrl: url })).address);
  const file = join(newFolder(), "rooms.dump");
  execFileSync(postgresProgram("pg_dump"), ["--format=custom", `--file=${file}`, url]);
  execFileSync(postgresProgram("pg_restore"), [
    "--no-owner",
    "--single-transaction",
    `--dbname=${restored.url}`,
    file,
  ]);
  const back = await comeBack((await ownServer({ databaseUrl: restored.url })).address, black);
  expect(await back.move("e7e5")).toMatchObject({ kind: "ack" });
});

describe("sslmode", () => {
  const IS_ENCRYPTED = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

  async function ours(url: string) {
    const { db } = connectPostgres(url, console.error);
    const { rows } = await sql
      .raw(IS_ENCRYPTED)
      .execute(db)
      .finally(() => db.destroy());
    return rows[0].ssl ? "encrypted" : "plain";
  }

  function psql(url: string) {
    const output = execFileSync(postgresProgram("psql"), ["-XAtc", IS_ENCRYPTED, url], {
      stdio: "pipe",
    });
    return String(output).trim() === "t" ? "encrypted" : "plain";
  }

  async function expectAsPsql(cases: Record<string, string | RegExp>, host = "127.0.0.1") {
    for (const [parameters, expected] of Object.entries(cases)) {
      const url = `${postgres.url.replace("127.0.0.1", host)}?${parameters}`;
      if (typeof expected === "string")
        expect([await ours(url), psql(url)], url).toEqual([expected, expected]);
      else {
        await expect(ours(url), url).rejects.toThrow(expected);
        expect(() => psql(url), url).toThrow();
      }
    }
  }

  function certificate(folder: string, name: string) {
    const [key, cert] = [join(folder, `${name}.key`), join(folder, `${name}.crt`)];
    const request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost".split(" ");
    execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "pipe" });
    const { uid, gid } = statSync(folder);
    chownSync(key, uid, gid);
    chmodSync(key, 0o600);
    return cert;
  }

  test("means what it does in psql, without TLS and with a self-signed certificate", async () => {
    await expectAsPsql({
      "": "plain",
      "sslmode=prefer": "plain",
      "sslmode=require": /Turn TLS on in the database/,
      "sslmode=required": /must be one of disable, allow/,
    });

    const folder = (await query("show data_directory")).rows[0].data_directory;
    const [own, other] = [certificate(folder, "server"), certificate(folder, "other")];
    await query("alter system set ssl = on");
    await query("select pg_reload_conf()");
    await vi.waitFor(() => expect(psql(postgres.url)).toBe("encrypted"), PATIENTLY);
    await expectAsPsql({
      "": "encrypted",
      "sslmode=disable": "plain",
      "sslmode=allow": "plain",
      "sslmode=require": "encrypted",
      [`sslmode=require&sslrootcert=${other}`]: /sslrootcert=<file>/,
      "sslmode=verify-ca": /needs sslrootcert/,
      [`sslmode=verify-ca&sslrootcert=${own}`]: "encrypted",
      "sslmode=verify-full": /sslrootcert=<file>/,
      [`sslmode=verify-full&sslrootcert=${own}`]: /name in the certificate/,
    });
    await expectAsPsql({ [`sslmode=verify-full&sslrootcert=${own}`]: "encrypted" }, "localhost");

    vi.stubEnv("PGSSLMODE", "disable");
    onTestFinished(() => vi.unstubAllEnvs());
    await expectAsPsql({ "": "plain", "sslmode=require": "encrypted" });
  });
});
