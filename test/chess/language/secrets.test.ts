import { describe, expect, test } from "vitest";
import { applyMove, findMove, knownTo, rulesOf, stepKnownTo } from "../../../src/index.js";
import {
  atStart,
  attr,
  board,
  fact,
  flag,
  named,
  on,
  only,
  p,
  rule,
  scenario,
  under,
} from "./helpers.js";

/** The pieces other than kings that a viewer is shown, such as "knight c3". */
const sees = (game, viewer) =>
  game
    .view(viewer)
    .pieces.filter(({ type }) => type !== "king")
    .map(({ type, square }) => `${type} ${square}`)
    .join();
const seenByEach = (game) => ["white", "black", undefined].map((viewer) => sees(game, viewer));
const markersOfEach = (game) =>
  ["white", "black", undefined].map((viewer) => game.view(viewer).markers.length);

describe("hide-squares", () => {
  test("hides what is not a player's own, and a spectator sees only what both do", () => {
    const game = under("Nd4 ne5 nh5", p("hide-squares", { squares: { kind: "centre" } }));
    expect(seenByEach(game)).toEqual(["knight d4,knight h5", "knight e5,knight h5", "knight h5"]);
  });

  test.each(["white", "black"])("can blind %s alone", (color) => {
    const game = under("Nd4 ne5", p("hide-squares", { color }));
    expect(sees(game, color).split(",")).toHaveLength(1);
    expect(sees(game, color === "white" ? "black" : "white").split(",")).toHaveLength(2);
  });
});

describe("show-squares", () => {
  test.each([false, true])("outranks hiding, whichever comes first (%s)", (isFirst) => {
    const blocks = [p("hide-squares"), p("show-squares", { squares: "e5" })];
    const game = under("ne5 nh5", ...(isFirst ? blocks.toReversed() : blocks));
    expect(sees(game, "white")).toBe("knight e5");
  });
});

describe("hide-pieces", () => {
  const hidden = p("hide-pieces", only("knight"));

  test("each side sees its own alone", () => {
    expect(seenByEach(under("Nd4 ne5", hidden))).toEqual(["knight d4", "knight e5", ""]);
  });

  test("a slide through one is offered, fails, and leaves the turn", () => {
    const game = under("Rd1 nd4", hidden).play("d1d7");
    expect([game.pieceAt("d1"), game.state.turn]).toEqual(["white rook", "white"]);
    expect(game.targets("d1")).not.toContain("d7");
  });

  test("a move onto one takes it", () => {
    expect(sees(under("Rd1 nd4", hidden).play("d1d4"), "black")).toBe("rook d4");
  });
});

describe("disguise", () => {
  test("fools all but the owner, and the piece keeps its moves", () => {
    const game = under("Qd2", p("disguise", { ...only("queen"), as: "bishop" })).play("d2d5");
    expect(seenByEach(game)).toEqual(["queen d5", "bishop d5", "bishop d5"]);
  });
});

describe("in-secret", () => {
  test.each([
    [{ knownTo: "white" }, [1, 0, 0]],
    [{ knownTo: "black" }, [0, 1, 0]],
    [{ nobody: true }, [0, 0, 0]],
  ])("%j keeps a marker from the others", (params, seen) => {
    const game = under("", atStart(p("in-secret", { ...params, then: [flag("e4")] })));
    expect(markersOfEach(game)).toEqual(seen);
  });
});

describe("reveal", () => {
  test("shows one piece for good", () => {
    const shown = on("on-move", {}, p("reveal", { piece: "self" }));
    const game = under("Nb1 Ng1", p("hide-pieces", only("knight")), shown).play("b1c3", "h8g8");
    expect(sees(game, "black")).toBe("knight c3");
  });

  test("shows a marker", () => {
    const laid = atStart(p("in-secret", { nobody: true, then: [flag("e4")] }));
    const shown = on("on-move", {}, p("reveal", { markers: { kind: "treasure", square: "e4" } }));
    expect(markersOfEach(under("", laid, shown).play("a1b1"))).toEqual([1, 1, 1]);
  });

  test("shows a secret rule", () => {
    const sly = named("sly", on("on-capture", {}, p("reveal", { rule: true })));
    const game = scenario(board("Rd1 pd5"), [{ rule: sly, chooser: "white", secret: true }]);
    const known = () => rulesOf(knownTo(game.state, "black")).map(({ id }) => id);
    expect(known()).toEqual([]);
    game.play("d1d5");
    expect(known()).toEqual(["sly"]);
  });
});

describe("announce", () => {
  test("reaches those whom it is for, with its square and number", () => {
    const said = { text: "Hark", square: fact("to"), number: attr("game", "Files"), to: "black" };
    const { state } = scenario(null, [
      rule(p("hide-squares"), on("on-move", {}, p("announce", said))),
    ]);
    const move = findMove(state, "e2e4");
    const { state: after, events } = applyMove(state, move);
    const heard = ["white", "black", null].map((viewer) =>
      stepKnownTo({ before: state, move, events, after }, viewer).events.filter(
        ({ type }) => type === "announced",
      ),
    );
    expect(heard).toMatchObject([[], [{ text: "Hark", square: "e4", number: 8 }], []]);
  });
});
