import { describe, expect, test } from "vitest";
import { pieceTypesOf, rulesOf, validateRule } from "../../../src/index.js";
import { describeEvents, namesOf, outcomeText } from "../../../src/messages/index.js";
import { START, scenario } from "../scenario.js";

const look = (params, id = "look") => ({
  version: 1,
  id,
  name: "Look",
  primitives: [{ kind: "set-look", params }],
});
const problems = (params) =>
  (validateRule(look(params)).problems ?? []).map(({ message }) => message);

describe("set-look", () => {
  test("a view reports the look, and the moves stay as they were", () => {
    const game = scenario(START, [look({ board: "points", river: 4, marks: "b3" })]);
    expect(game.view().board.look).toEqual({ board: "points", river: 4, marks: ["b3"] });
    expect(game.moves()).toEqual(scenario(START).moves());
    expect(scenario(START).view().board).not.toHaveProperty("look");
  });

  test("the last look replaces an earlier one", () => {
    const game = scenario(START, [look({ tiles: "discs" }), look({ board: "plain" }, "other")]);
    expect(game.view().board.look).toEqual({ board: "plain" });
  });

  test("a look leaves a dead position dead", () => {
    const game = scenario("4k3/8/8/8/8/8/8/4KN2 w", [look({ board: "plain" })], {
      automaticDraws: true,
    });
    expect(game.outcome().reasonKey).toBe("chess.draw.insufficient-material");
  });

  test("the log and the result call the sides by their names", () => {
    const game = scenario(START, [look({ whiteName: "Red", blackName: "Gote" })]);
    game.play("e4", "f6", "d4", "g5", "Qh5");
    const names = namesOf(rulesOf(game.state), pieceTypesOf(game.state));
    const log = describeEvents(game.events, names).map(({ text }) => text);
    expect(log.join(" ")).toMatch(/red pawn.*Gote pawn/);
    expect(outcomeText(game.outcome(), names)).toBe("Red wins. Checkmate.");
  });

  test("a look that could not be drawn, or whose sides could not be told apart, is refused", () => {
    expect(problems({ crosses: ["d1", "f3", "d8"] })).toEqual([
      expect.stringContaining("two squares"),
    ]);
    expect(problems({ whiteTint: "black" })).toEqual([
      expect.stringContaining("different colours"),
    ]);
    expect(problems({ blackName: "white" })).toEqual([expect.stringContaining("different names")]);
    expect(problems({ whiteTint: "black", blackTint: "white", crosses: ["a1", "h8"] })).toEqual([]);
  });
});
