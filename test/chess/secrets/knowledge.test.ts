import { describe, expect, test } from "vitest";
import {
  applyMove,
  type Color,
  create,
  createWithEvents,
  Engine,
  findMove,
  knownTo,
  listMoves,
  moveToText,
  openingKnownTo,
  outcome,
  parseState,
  reachOf,
  rulesOf,
  stepKnownTo,
  toFen,
  view,
  whyNot,
  withoutSecrets,
} from "../../../src/index.js";
import { drawItem, seedRng } from "../../../src/kit/rng.js";
import { atStart, bound, marker, on, p, rule, START, scenario } from "../scenario.js";

const named = (id, ...primitives) => ({ ...rule(...primitives), id, name: `Name of ${id}` });

/** All that a viewer is given in a game, as one text. */
function shown(setup, texts: string[], viewer: Color | null): string {
  const first = createWithEvents({ seed: 1, ...setup });
  let { state } = first;
  const seenIn = () => {
    const known = knownTo(state, viewer);
    const moves = listMoves(state).filter(({ player }) => player === viewer);
    return [view(state, viewer), toFen(known), rulesOf(known), moves];
  };
  const all: unknown[] = [openingKnownTo(state, first.events, viewer), seenIn()];
  for (const text of texts) {
    const move = findMove(state, text);
    if (!move) throw new Error(`${text} is not offered in ${toFen(state)}`);
    const { state: after, events } = applyMove(state, move);
    const step = stepKnownTo({ before: state, move, events, after }, viewer);
    state = after;
    if (step) all.push(step, seenIn());
  }
  return JSON.stringify(all);
}

function expectOnlyKnownTo(owner: Color, one: [object, string[]], other: [object, string[]]) {
  for (const viewer of [owner === "white" ? "black" : "white", null] as const)
    expect(shown(...one, viewer)).toBe(shown(...other, viewer));
  expect(shown(...one, owner)).not.toBe(shown(...other, owner));
}

describe("fog of war", () => {
  const fog = { variant: "fog-of-war" };

  test("a player sees their pieces and where they can move, and a spectator sees nothing", () => {
    const game = scenario(null, [], fog).play("e4", "d5");
    const seen = game.view("white");
    expect(seen.pieces.filter(({ color }) => color === "black")).toMatchObject([{ square: "d5" }]);
    expect(seen.unseen).toContain("e7");
    expect(seen.unseen).not.toContain("a6");
    expect(game.view().pieces).toEqual([]);
  });

  test("a pawn is not offered the step onto a piece that it cannot see", () => {
    const game = scenario(null, [], fog).play("e4", "e5");
    expect(game.view("white").unseen).toContain("e5");
    expect(game.targets("e4")).toEqual([]);
  });

  test("a pawn that can be taken en passant is seen", () => {
    const game = scenario(null, [], fog).play("e4", "a6", "e5", "d5");
    expect(game.targets("e5")).toEqual(["d6", "e6"]);
    expect(game.play("exd6").eventsOf("piece-captured")).toHaveLength(1);
  });

  test("moves out of sight all look alike, whether of a pawn, a knight or a castling king", () => {
    const fen = "4k2r/7p/8/8/8/8/P7/K7 b k - 0 1";
    for (const other of ["Kd8", "O-O", "Rg8"])
      expectOnlyKnownTo("black", [{ ...fog, fen }, ["h6", "a3"]], [{ ...fog, fen }, [other, "a3"]]);
  });

  test("ids do not count the pieces out of sight", () => {
    const [few, many] = ["k7/p7/8/8/8/8/8/7K", "k7/p7/8/8/8/8/PPPP4/1NN4K"].map(
      (board): [object, string[]] => [{ ...fog, fen: `${board} b - - 0 1` }, ["a6"]],
    );
    expectOnlyKnownTo("white", few, many);
  });

  test("a question about an unseen square has one answer", () => {
    const answers = ["4k3/8/3q4", "4k3/8/8"].map((top) => {
      const state = create({ ...fog, fen: `${top}/8/8/8/8/K7 w - - 0 1` });
      return [whyNot(state, "d6", "d5"), whyNot(state, "a1", "d6"), reachOf(state, "d6")];
    });
    expect(answers[0]).toEqual(answers[1]);
  });

  test("everything is shown once the game is over", () => {
    const game = scenario("4k3/4Q2p/8/8/8/8/8/K7 w", [], fog).play("Qxe8");
    expect(game.view().pieces).toHaveLength(3);
    expect(view(withoutSecrets(create(fog))).pieces).toHaveLength(32);
  });

  test("no move that is offered proves impossible", () => {
    let rng = seedRng(1);
    for (let seed = 0; seed < 4; seed++) {
      let state = create({ ...fog, seed });
      while (outcome(state).kind === "playing" && state.ply < 120) {
        const texts = (from) =>
          listMoves(from)
            .map((move) => moveToText(state, move))
            .sort();
        expect(texts(state)).toEqual(texts(withoutSecrets(state)));
        const [move, next] = drawItem(rng, listMoves(state));
        [state, rng] = [applyMove(state, move).state, next];
      }
    }
  });
});

describe("a move that proves impossible", () => {
  const blind = [rule(p("hide-squares"))];

  test("leaves the player to try another", () => {
    const game = scenario("4k3/8/8/4p3/4P3/8/8/4K3 w", blind);
    expect(game.targets("e4")).toEqual(["d5", "e5", "f5"]);
    game.play("e4e5");
    expect(game.events.at(-1)).toEqual({ type: "move-refused", player: "white", move: "e4e5" });
    expect(game.state.turn).toBe("white");
    expect(game.targets("e4")).toEqual(["d5", "f5"]);
    expect(game.whyNot("e4", "e5")?.key).toBe("chess.why-not.refused");
    expect(parseState(JSON.parse(JSON.stringify(game.state)))).toEqual(game.state);
    expect(game.play("Kd2", "Kd7").targets("e4")).toEqual(["d5", "e5", "f5"]);
  });

  test("is forgotten by an engine that goes back to before it", () => {
    const first = create({ fen: "4k3/8/8/4p3/4P3/8/8/4K3 w", rules: blind });
    const engine = new Engine(first);
    engine.play(findMove(engine, "e4e5"));
    engine.load(first);
    engine.play(findMove(engine, "e4f5"));
    expect(findMove(engine, "e4e5")).not.toBeNull();
  });

  test("is not named to the opponent", () => {
    const setup = { fen: "4k3/8/8/4p3/4P3/8/8/4K3 w", rules: blind };
    expectOnlyKnownTo("white", [setup, ["e4e5", "Kd2"]], [setup, ["e4f5", "Kf1"]]);
  });

  test("a player who only seems to be mated can still move", () => {
    const harmless = named(
      "harmless",
      p("block-move-type", { filter: { color: "white" }, moveType: "capture" }),
    );
    const game = scenario("6k1/5ppp/8/8/8/8/8/R3K3 w", [{ rule: harmless, secret: true }]).play(
      "Ra8",
    );
    expect(game.outcome().kind).toBe("playing");
    expect(game.play("h6").state.turn).toBe("white");
  });
});

describe("a secret rule", () => {
  const knights = named(
    "no-knights",
    p("block-by-piece-type", { filter: { color: "chooser" }, pieceTypes: "knight" }),
  );
  const busy = named(
    "busy",
    atStart(marker("pit", "h5"), p("roll", { then: [] })),
    on(
      "on-move",
      { filter: { color: "chooser" } },
      p("add-to-attribute", { attr: "Hp", delta: 1 }),
    ),
  );

  test.each(["white", "black"] as const)("is known to %s alone", (chooser) => {
    const moves = ["e4", "e5", "d4", "d6"];
    const [one, other] = [{ rule: knights, plies: 2 }, { rule: busy }].map(
      (setting): [object, string[]] => [{ rules: [{ ...setting, chooser, secret: true }] }, moves],
    );
    expectOnlyKnownTo(chooser, one, other);
  });

  test("shifts neither the draft nor the ids of what is public", () => {
    const [one, other] = [knights, busy].map((secret): [object, string[]] => [
      { rules: [{ rule: secret, secret: true }, "simple-mine"], draft: true },
      [],
    ]);
    expectOnlyKnownTo("white", one, other);
  });

  test("does not tell a player that the opponent has the same one", () => {
    const [same, different] = [knights, busy].map((first): [object, string[]] => [
      {
        rules: [
          { rule: first, secret: true },
          { rule: knights, chooser: "black", secret: true },
        ],
      },
      ["e4", "e5"],
    ]);
    expectOnlyKnownTo("white", same, different);
  });

  test("is dealt by the seed", () => {
    const entry = { oneOf: [knights, busy], secret: true };
    const dealt = (seed) => view(create({ seed, rules: [entry] }), "white").rules[0].id;
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(dealt))).toEqual(new Set(["no-knights", "busy"]));
    expect(view(create({ rules: [entry] }), "black")).toMatchObject({
      rules: [],
      secretRules: ["white"],
    });
  });
});

describe("what could be worked out", () => {
  const secretly = (...primitives) => ({ rule: named("kept", ...primitives), secret: true });

  test("a rook that is seen to move does not tell whether its king has castled", () => {
    const rules = [rule(p("hide-pieces", { filter: { color: "white", pieceType: "king" } }))];
    const setup = { fen: "k7/8/8/8/8/8/8/4K2R w K - 0 1", rules };
    expectOnlyKnownTo("white", [setup, ["O-O"]], [setup, ["Rf1"]]);
  });

  test("a disguised pawn is not seen to promote", () => {
    const rules = [rule(p("disguise", { filter: { color: "white", royal: false }, as: "bishop" }))];
    const [pawn, rook] = ["P", "R"].map((piece) => ({ fen: `8/7${piece}/k7/8/8/8/8/K7 w`, rules }));
    expectOnlyKnownTo("white", [pawn, ["h8=R"]], [rook, ["Rh8"]]);
  });

  test("a secret ban on castling does not show in the FEN", () => {
    const [banned, free] = ["castle", "capture"].map((moveType): [object, string[]] => [
      { rules: [secretly(p("block-move-type", { filter: { color: "white" }, moveType }))] },
      [],
    ]);
    expectOnlyKnownTo("white", banned, free);
  });

  test("the other player's options do not tell of what only they see", () => {
    const pick = rule(
      atStart(p("request-choice", { kind: "piece", filter: { color: "white" }, then: [] })),
    );
    const hidden = secretly(p("hide-pieces", { filter: { color: "white", pieceType: "knight" } }));
    const [left, right] = ["N3K3", "4K2N"].map((rank) => ({
      fen: `4k3/p7/8/8/8/8/8/${rank} w`,
      rules: [hidden, pick],
    }));
    expectOnlyKnownTo("white", [left, ["white:a1"]], [right, ["white:h1"]]);
  });

  test("markers that come into sight do not tell which was made first", () => {
    const blind = p("hide-squares", { color: "black", lifetime: { kind: "moves", count: 1 } });
    const [one, other] = [
      ["a3", "h3"],
      ["h3", "a3"],
    ].map((squares): [object, string[]] => [
      { rules: [rule(blind, atStart(...squares.map((square) => marker("pit", square))))] },
      ["e4", "e5", "d4"],
    ]);
    expect(shown(...one, "black")).toContain('"square":"h3"');
    const boards = [one, other].map((game) => JSON.parse(shown(...game, "black")).at(-1)[0]);
    expect(boards[0]).toEqual(boards[1]);
  });

  test("a capture that waits for an answer is written out where its pieces are seen", () => {
    const setup = { fen: "4k3/7p/8/3p4/4P3/8/7P/4K3 w", rules: ["parry"], draft: { hold: true } };
    expect(JSON.parse(shown(setup, ["exd5"], "black"))[2].notation).toBe("exd5");
  });
});

describe("a secret choice", () => {
  const pick = (...then) =>
    rule(
      atStart(
        p("request-choice", {
          kind: "piece",
          forPlayer: "white",
          secret: true,
          filter: { pieceType: "pawn", color: "white" },
          bind: "it1",
          then,
        }),
      ),
    );

  test.each([
    ["a grant", p("set-moves-also-as", { target: bound("it1"), asType: "queen" })],
    ["a memory", p("remember", { name: "agent", value: bound("it1") })],
    ["a marker", marker("mine", { offset: { from: bound("it1"), forward: 3 } })],
  ])("hides %s that follows from it", (_, effect) => {
    const setup = { fen: START, rules: [pick(effect)] };
    expectOnlyKnownTo(
      "white",
      [setup, ["white:a2", "Nf3", "e6"]],
      [setup, ["white:b2", "Nf3", "e6"]],
    );
  });
});

describe("cards in hand", () => {
  const held = { draft: { hold: true } };

  test("a player who would be mated is offered their cards, and no move that cannot be made", () => {
    const game = scenario(null, [], { draft: { hold: true, deck: ["ice-physics"] } });
    expect(game.play("f3", "e5", "g4", "Qh4").moves()).toEqual(["action:card-1"]);
  });

  test("each player knows only their own", () => {
    const state = create({ seed: 1, ...held });
    expect(view(state, "white").heldCards).toMatchObject({
      cards: { white: { length: 3 }, black: [] },
      counts: { white: 3, black: 3 },
    });
    expect(view(state).heldCards?.cards).toEqual({ white: [], black: [] });
  });

  test("playing one keeps the turn, draws another, and makes the player wait", () => {
    const deck = ["a", "b", "c", "d", "e"].map((id) =>
      named(id, p("set-edges", { mode: "solid" })),
    );
    const game = scenario(null, [], { draft: { hold: true, deck } });
    const [card] = game.view("white").heldCards.cards.white;
    game.play(`action:${card.actionId}`);
    expect(game.view("black").rules.map(({ id }) => id)).toEqual([card.id]);
    expect(game.view("white")).toMatchObject({
      turn: "white",
      actions: [],
      heldCards: { counts: { white: 3 } },
    });
    expect(game.play("e4", "e5").view("white").actions).toEqual([]);
    expect(game.play("d4", "d5").view("white").actions).not.toEqual([]);
  });
});
