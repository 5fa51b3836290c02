import { describe, expect, test } from "vitest";
import {
  after,
  atStart,
  board,
  destroy,
  each,
  KINGS,
  marker,
  men,
  on,
  only,
  p,
  plies,
  reach,
  rule,
  scenario,
  under,
  WAIT,
  X,
} from "./helpers.js";

const portal = (squareA, squareB) =>
  p("spawn-marker-pair", {
    markerKind: "portal-end",
    squareA,
    squareB,
    lifetime: { kind: "permanent" },
  });

describe("spawn-marker", () => {
  test("markers share a square with pieces and each other, but not with their own kind", () => {
    const game = after(
      "Pe4",
      ...["mine", "mine", "pit", "treasure", "blocked"].map((kind) => marker(kind, "e4")),
      marker("mine", "i9"),
    );
    expect([men(game.play(...WAIT)), game.markers()]).toEqual([
      "Pe4",
      ["blocked e4", "mine e4", "pit e4", "treasure e4"],
    ]);
  });
  test("lifetimes", () => {
    const kinds = [
      { kind: "rule" },
      plies(1),
      plies(3),
      { kind: "permanent" },
      { kind: "one-shot" },
    ];
    const spawns = kinds.map((lifetime, index) => marker("pit", 24 + index, { lifetime }));
    const game = scenario(KINGS, [{ rule: rule(atStart(...spawns)), plies: 2 }]);
    expect(game.view().markers.map(({ pliesLeft }) => pliesLeft)).toEqual([2, 1, 3, null, null]);
    expect(
      WAIT.map((move) =>
        game
          .play(move)
          .view()
          .markers.map(({ square }) => square[0])
          .join(""),
      ),
    ).toEqual(["acde", "cde", "de", "de"]);
  });
  test("a one-shot marker goes after its first entry", () => {
    const game = after("Pe2", marker("pit", "e3", { lifetime: { kind: "one-shot" } })).play("e2e3");
    expect([men(game), game.markers()]).toEqual(["", []]);
  });
  test.each(["frozen-square", "mine", "pit", "death-square", "tornado", "treasure", "blocked"])(
    "an inert %s means nothing",
    (kind) => {
      const game = after("Rd1", marker(kind, "d4", { inert: true, lifetime: plies(3) }));
      expect(game.moves()).toEqual(scenario(board("Rd1")).moves());
      expect(men(game.play("d1d4", "h8g8", "d4d5"))).toBe("Rd5");
    },
  );
  test("one spawned under a piece that has just moved does not act on it", () => {
    expect(men(under("Pe2", on("on-move", {}, marker("mine", "self"))).play("e2e4"))).toBe("Pe4");
  });
});

describe("spawn-marker-pair", () => {
  test("a piece that ends its move on one end goes on to the other, and only then", () => {
    expect(men(after("Rd1", portal("d4", "b6")).play("d1d4"))).toBe("Rb6");
    expect(men(after("Rb1", portal("d4", "b6")).play("b1b6"))).toBe("Rd4");
    expect(men(after("Rd1", portal("d4", "b6")).play("d1d5"))).toBe("Rd5");
  });
  test("if that is open", () => {
    expect(men(after("Rd1 pb6", portal("d4", "b6")).play("d1d4"))).toBe("Rd4 pb6");
    expect(men(after("Rd1", portal("d4", "b6"), marker("blocked", "b6")).play("d1d4"))).toBe("Rd4");
  });
  test("it meets none of the markers that it leaves, and all but the portal where it arrives", () => {
    const game = after(
      "Rd1",
      marker("mine", "d4"),
      marker("treasure", "b6"),
      portal("d4", "b6"),
    ).play("d1d4");
    expect([men(game), game.markers()]).toEqual([
      "Qb6",
      ["mine d4", "portal-end b6", "portal-end d4"],
    ]);
  });
  test("king safety follows the piece through", () => {
    expect(reach(after("rd8", portal("b1", "d4")), "a1")).toBe("a2 b2");
    expect(reach(after("Nh2 ra8", portal("f3", "a4")), "h2")).toBe("f3");
  });
});

describe("destroy-marker", () => {
  test("by kind and square leaves a portal's other end, which then leads nowhere", () => {
    const game = after(
      "Rd1",
      portal("d4", "b6"),
      marker("pit", "b6"),
      p("destroy-marker", { target: { kind: "portal-end", square: "b6" } }),
    );
    expect([game.markers(), men(game.play("d1d4"))]).toEqual([["pit b6", "portal-end d4"], "Rd4"]);
  });
  test("by id", () => {
    const clear = each(
      "for-each-marker",
      { filter: { markerKind: "mine" } },
      p("destroy-marker", { target: { id: X } }),
    );
    expect(after("", marker("mine", ["c3", "d4"]), marker("pit", "d4"), clear).markers()).toEqual([
      "pit d4",
    ]);
  });
});

describe("a frozen square", () => {
  test("holds its piece, which cannot be captured or destroyed", () => {
    const game = after("Rd1 Ne4 pd5", marker("frozen-square", ["e4", "d5"]), destroy("d5"));
    expect([reach(game, "e4"), game.targets("d1").includes("d5"), men(game)]).toEqual([
      "",
      false,
      "Rd1 Ne4 pd5",
    ]);
  });
  test("acts before a mine", () => {
    const game = after("Rd1", marker("mine", "d4"), marker("frozen-square", "d4")).play(
      "d1d4",
      "h8g8",
    );
    expect([men(game), reach(game, "d4")]).toEqual(["Rd4", ""]);
  });
});

describe.each([
  ["mine", []],
  ["pit", ["pit d3"]],
])("a %s", (kind, left) => {
  const withOne = (position) => after(position, marker(kind, "d3"));
  test.each([
    ["Rd1", "d1d3"],
    ["Rd1", "d1d7"],
    ["Pd2", "d2d4"],
    ["Nc1", "c1d3"],
  ])("destroys %s on %s", (position, move) => {
    const game = withOne(position).play(move);
    expect([men(game), game.markers()]).toEqual(["", left]);
  });
  test("stops a capture short, and the events name the square reached", () => {
    const game = withOne("Rd1 pd6").play("d1d6");
    expect([
      men(game),
      game.eventsOf("piece-moved")[0].to,
      game.eventsOf("piece-captured"),
    ]).toEqual(["pd6", "d3", []]);
  });
  test("does not touch a leaper, and neither stops nor harms a royal", () => {
    expect(men(withOne("Nd2").play("d2e4"))).toBe("Ne4");
    expect(withOne("Kd2").play("d2d3").pieceAt("d3")).toBe("white king");
    const game = under(
      "Kd1",
      p("set-moves-as", { asType: "rook", ...only("king") }),
      atStart(marker(kind, "d3")),
    );
    expect(game.play("d1d6").pieceAt("d6")).toBe("white king");
  });
  test("takes a castling rook", () => {
    expect(
      men(
        scenario("4k3/8/8/8/8/8/8/4K2R w K - 0 1", [rule(atStart(marker(kind, "f1")))]).play("O-O"),
      ),
    ).toBe("");
  });
});

test("a piece that a mine has killed meets no more markers", () => {
  const game = after("Rd1", ...["treasure", "pit", "mine"].map((kind) => marker(kind, "d4"))).play(
    "d1d4",
  );
  expect([game.markers(), game.eventsOf("piece-destroyed").map(({ cause }) => cause)]).toEqual([
    ["pit d4", "treasure d4"],
    ["mine"],
  ]);
});

test("a death square kills what is on it when it expires, but no royal", () => {
  const game = after("Pe4 Rd1", marker("death-square", ["e4", "d4", "a1"], { lifetime: plies(2) }));
  expect(men(game.play("d1d4"))).toBe("Rd4 Pe4");
  expect(game.play("h8g8").placement()).toBe("6k1/8/8/8/8/8/8/K7");
});

test("a player who can move onto a tornado must, and one who cannot is free", () => {
  const game = after("Rd1 Nc2", marker("tornado", "d4"));
  expect(game.moves()).toEqual(["c2d4", "d1d4"]);
  expect(game.play("c2d4").moves()).toHaveLength(3);
});

test("treasure makes a queen of the first piece to land, leaves a royal as it is, and is used up", () => {
  const game = after("Rd1", marker("treasure", ["d3", "d5", "g8"])).play(
    "d1d5",
    "h8h7",
    "a1b1",
    "h7g7",
  );
  expect([men(game), game.markers()]).toEqual(["Qd5", ["treasure d3", "treasure g8"]]);
  const royal = after("", marker("treasure", "b1")).play("a1b1");
  expect([royal.pieceAt("b1"), royal.markers()]).toEqual(["white king", []]);
});

test("a blocked square cannot be entered or slid across, but may be leapt and left", () => {
  const game = after("Rh1 Pb2 Ng1", marker("blocked", ["h3", "b3", "g2", "g1"]));
  expect(["h1", "b2", "g1"].map((from) => reach(game, from))).toEqual(["h2", "", "e2 f3"]);
});
