import { expect, onTestFinished, test, vi } from "vitest";
import { heavyRules } from "../../bench/server/heavy-rules.js";
import { findRule } from "../../src/chess/index.js";
import { Pool } from "../../src/server/workers/pool.js";
import { holdTime, ownServer, PATIENTLY, table } from "./harness.js";

test("heavy questions in four rooms hold up no move in another", async () => {
  holdTime();
  const { address } = await ownServer();
  const own = { ...findRule("vampire-on-capture"), id: "own" };
  const blitz = await table(address, { rules: [own], clock: { initial: 60 } });
  await blitz.play("e4", "e5");
  const heavy = [];
  while (heavy.length < 4) heavy.push(await table(address, { rules: heavyRules(32) }));
  const asked = vi.spyOn(Pool.prototype, "run");
  onTestFinished(() => asked.mockRestore());
  let answered = 0;
  const questions = heavy.map(({ black }) =>
    black.ask({ kind: "game.why-not", from: "a1", to: "a5" }).finally(() => answered++),
  );
  await vi.waitFor(() => expect(asked).toHaveBeenCalledTimes(4), PATIENTLY);
  await blitz.play("Nf3", "Nc6");
  expect(answered).toBeLessThan(4);
  expect(blitz.white.state.clocks).toMatchObject({ white: 60_000, black: 60_000 });
  for (const reply of await Promise.all(questions))
    expect(reply).toMatchObject({ whyNot: { key: "chess.why-not.path-blocked" } });
});
