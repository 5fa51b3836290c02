import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parseState, readRule, ruleJsonSchema } from "../../../src/index.js";
import { START, scenario } from "./helpers.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

test("the manual's first rule fits the JSON Schema and plays as the manual says", () => {
  const sappers = readRule(/```json\n(.*?)```/s.exec(read("docs/rules.md"))[1]).rule;
  expect(new Ajv({ strict: false }).validate(ruleJsonSchema(), sappers)).toBe(true);
  const game = scenario(START, [sappers]).play("Nf3", "e5", "Rg1");
  expect([game.pieceAt("g1"), game.pieceAt("h1"), game.markers()]).toEqual([null, null, []]);
});

describe("version 1", () => {
  function open(name) {
    const { state, moves, fen } = JSON.parse(read(`test/fixtures/states/${name}-v1.json`));
    const game = scenario(START);
    game.state = parseState(state);
    const { board, extras, book } = state;
    const { suspended: _, ...lasting } = extras;
    expect(game.state).toMatchObject({ version: 2, board, extras: lasting, book });
    return { game, finish: () => expect(game.play(...moves).fen()).toBe(fen) };
  }
  test("a rule file opens and plays", () => {
    const game = scenario(START, [
      readRule(read("test/fixtures/rules/veterans-v1.json")).rule,
    ]).play("white:e2", "e4", "d5", "exd5", "Qxd5");
    expect(game.piece("d5")).toMatchObject({ color: "white", hp: 2, counters: { kills: 1 } });
  });
  test("a state with markers, grants, wounds and a memory plays on", () => {
    const { game, finish } = open("mid-game");
    expect(game.piece("d5")).toMatchObject({ hp: 2, maxHp: 3, markedBy: ["veterans"] });
    finish();
  });
  test("a state with a sealed answer still holds it", () => {
    const { game, finish } = open("mid-choice");
    expect(game.view().choice).toMatchObject({ kind: "rps", waitingFor: ["black"] });
    finish();
    expect(game.eventsOf("choice-resolved")[0].answers).toEqual({ white: "rock", black: "paper" });
  });
  test("a state with cards on offer takes one", () => open("mid-draft").finish());
});
