import { expect, onTestFinished, test, vi } from "vitest";
import { HEAVY_RULES, idleRules, NEVER } from "../../bench/server/heavy-rules.js";
import { checkSetup, findRule } from "../../src/chess/index.js";
import { Pool } from "../../src/server/workers/pool.js";
import { comeBack, holdTime, ownServer, PATIENTLY, query, table } from "./harness.js";

/** Looks at every square for every square, `depth` deep, and never finds what it looks for. */
function search(depth: number) {
  const where = depth === 1 ? NEVER : search(depth - 1);
  return { kind: "any", of: { kind: "squares", filter: { kind: "all", where } } };
}

test("heavy questions in four rooms hold up no move in another", async () => {
  holdTime();
  // A new game may not have rules this heavy, but one from the first release may.
  const first = await ownServer();
  const heavy = [];
  while (heavy.length < 4) heavy.push(await table(first.address, { rules: idleRules(32, 1) }));
  await first.stop();
  const [light, dear] = [NEVER, search(4)].map((condition) => JSON.stringify(condition));
  await query(first, `update documents set body = replace(body, '${light}', '${dear}')`);

  const { address } = await ownServer({ data: first.data });
  const own = { ...findRule("vampire-on-capture"), id: "own" };
  const blitz = await table(address, { rules: [own], clock: { initial: 60 } });
  await blitz.play("e4", "e5");
  const askers = await Promise.all(heavy.map(({ black }) => comeBack(address, black)));
  const asked = vi.spyOn(Pool.prototype, "run");
  onTestFinished(() => asked.mockRestore());
  let answered = 0;
  const questions = askers.map((peer) =>
    peer.ask({ kind: "game.why-not", from: "a1", to: "a5" }).finally(() => answered++),
  );
  await vi.waitFor(() => expect(asked).toHaveBeenCalledTimes(4), PATIENTLY);
  expect(asked.mock.calls[0][0].input.input.book.body).toContain(dear);
  await blitz.play("Nf3", "Nc6");
  expect(answered).toBeLessThan(4);
  expect(blitz.white.state.clocks).toMatchObject({ white: 60_000, black: 60_000 });
  for (const reply of await Promise.all(questions))
    expect(reply).toMatchObject({ whyNot: { key: "chess.why-not.path-blocked" } });
});

test("the benchmark's heavy rules are ones that a room may have", () => {
  expect(checkSetup({ rules: HEAVY_RULES }).errors).toEqual([]);
});
