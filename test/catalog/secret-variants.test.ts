import { describe, expect, test } from "vitest";
import {
  applyMove,
  create,
  findMove,
  knownTo,
  rulesOf,
  stepKnownTo,
  withoutSecrets,
} from "../../src/index.js";
import { board } from "../chess/language/helpers.js";
import { scenario } from "../chess/scenario.js";

const play = (variant, fen, moves = "") =>
  scenario(fen, [], { variant }).play(...moves.split(" ").filter(Boolean));
const truth = (game) => Object.assign(game, { state: withoutSecrets(game.state) });

/** What a viewer is told of one more move. */
function heard(game, text, viewer) {
  const move = findMove(game.state, text);
  const { state: after, events } = applyMove(game.state, move);
  return stepKnownTo({ before: game.state, move, events, after }, viewer)
    .events.filter(({ type }) => type === "announced")
    .map(({ text, square }) => [text, square].filter(Boolean).join(" "));
}

describe("kriegspiel's umpire", () => {
  test.each([
    ["Rb2 kh8", "b2b8", "Check on the rank"],
    ["Rb2 kh8", "b2h2", "Check on the file"],
    ["Ne5 kh8", "e5f7", "Check by a knight"],
    ["Bd1 ke8", "d1a4", "Check on the long diagonal"],
    ["Bd1 ke8", "d1h5", "Check on the short diagonal"],
    ["Be1 kd8", "e1h4", "Check on the long diagonal"],
    ["Be1 kd8", "e1a5", "Check on the short diagonal"],
    ["Rb2 pb7", "b2b7", "A pawn is captured b7"],
    ["Rb2 nb7", "b2b7", "A piece is captured b7"],
    ["Rb2 pc7", "b2b6", "A pawn can capture"],
  ])("with %s, announces %s as “%s” to everyone", (pieces, move, words) => {
    for (const viewer of ["white", "black", null])
      expect(heard(play("kriegspiel", board(pieces)), move, viewer)).toEqual([words]);
  });

  test("names the square of a pawn that is taken en passant", () => {
    const game = play("kriegspiel", null, "e2e4 a7a6 e4e5 d7d5");
    expect(heard(game, "e5d6", "black")).toContain("A pawn is captured d5");
  });

  test("says nothing of a quiet move", () => {
    expect(heard(play("kriegspiel", null), "e2e4", "black")).toEqual([]);
  });
});

describe("secret-queen", () => {
  const picks = "white:d2 black:a7";

  test("the pawn stays secret while it moves as a pawn", () => {
    const one = play("secret-queen", null, `${picks} d2d4`);
    const other = play("secret-queen", null, "white:h2 black:a7 d2d4");
    expect(one.view("black")).toEqual(other.view("black"));
    expect(one.view("white")).not.toEqual(other.view("white"));
  });

  test("it is a queen once it has moved as one, for either side", () => {
    const game = play("secret-queen", null, `${picks} d2h6 a7a4`);
    expect([game.pieceAt("h6"), game.pieceAt("a4")]).toEqual(["white queen", "black queen"]);
  });

  test("it can take the king", () => {
    const game = play("secret-queen", null, `${picks} d2d4 e7e5 d4e5 h7h6 e5e8q`);
    expect(game.outcome().winner).toBe("white");
  });
});

describe("beirut", () => {
  const armed = (pieces, picks) => play("beirut", board(pieces), picks);
  const setOff = (game) => game.play(game.moves().find((text) => text.startsWith("action")));

  test("the blast takes the carrier and its neighbours of both sides", () => {
    const game = setOff(armed("Nd4 Pd3 pe5 rh5", "white:d4 black:h5"));
    expect(game.placement()).toBe("7k/8/8/7r/8/8/8/K7");
    expect(game.state.turn).toBe("black");
  });

  test("a king in the blast loses, even if the bomber is in check", () => {
    const game = setOff(armed("Ng7 ra5", "white:g7 black:a5"));
    expect(game.outcome().winner).toBe("white");
  });

  test("a blast that lays its own king open loses", () => {
    expect(setOff(armed("Na4 ra8", "white:a4 black:a8")).outcome().winner).toBe("black");
  });

  test("nobody is offered a blast that would take their own king", () => {
    expect(armed("Nb2 rh5", "white:b2 black:h5").view("white").actions).toEqual([]);
  });

  test("the opponent cannot tell the carrier", () => {
    const [one, other] = ["b1", "d1"].map((at) => play("beirut", null, `white:${at} black:a8`));
    expect(one.view("black")).toEqual(other.view("black"));
  });
});

describe("hidden-mines", () => {
  const laid = "white:e4 black:d5 white:a3 black:h6";

  test("each player sees their own mines alone", () => {
    const game = play("hidden-mines", null, laid);
    const seen = (viewer) => game.view(viewer).markers.map(({ square }) => square);
    expect([seen("white").sort(), seen("black").sort()]).toEqual([
      ["a3", "e4"],
      ["d5", "h6"],
    ]);
    expect(game.view().markers).toEqual([]);
  });

  test("a mine spares its own side, and destroys one enemy", () => {
    const game = truth(play("hidden-mines", null, `${laid} e2e4 a7a6 e4e5 g8f6 a2a4 f6e4`));
    expect([game.pieceAt("e5"), game.pieceAt("e4")]).toEqual(["white pawn", null]);
    expect(game.markers()).toEqual(["mine a3", "mine d5", "mine h6"]);
  });
});

test("progressive: turns grow by a move, and a check ends one", () => {
  const game = play("progressive", null, "e2e4 f7f6 a7a6 d1h5");
  expect(game.view()).toMatchObject({ turn: "black", movesLeftInTurn: 4 });
});

test("refusal: one move a turn can be turned down", () => {
  const game = play("refusal", null, "e2e4 black:refuse d2d4");
  expect([game.pieceAt("e4"), game.pieceAt("d4")]).toEqual([null, "white pawn"]);
});

describe("spell-chess", () => {
  const spells = (game) => game.view().actions.map(({ label }) => label);
  function cast(game, label, square) {
    const { actionId } = game.view().actions.find((action) => action.label === label);
    return game.play(`action:${actionId}`, `${game.state.turn}:${square}`);
  }

  test("a freeze holds an area through the reply, and no longer", () => {
    const game = cast(play("spell-chess", null), "Freeze", "e7").play("e2e4");
    expect(["c7", "d7", "e7", "f7"].map((from) => game.targets(from).length)).toEqual([2, 0, 0, 0]);
    expect(game.play("a7a6", "a2a3").targets("e7")).toEqual(["e5", "e6"]);
  });

  test("a jump opens the way over one piece for both players, and over no other", () => {
    const game = cast(play("spell-chess", board("Rd1 Pd4 pd7 Pf1 bg7")), "Jump", "d4");
    expect(game.targets("d1").join(" ")).toBe("b1 c1 d2 d3 d5 d6 d7 e1");
    expect(game.play("d1d2", "g7a1").outcome().winner).toBe("black");
  });

  test("a pawn's double step may jump", () => {
    const game = cast(play("spell-chess", null, "g1f3 a7a6"), "Jump", "f3");
    expect([game.targets("f2"), game.targets("e2")]).toEqual([["f4"], ["e3", "e4"]]);
  });

  test("one spell is cast a turn, and it then rests for two", () => {
    const game = cast(play("spell-chess", null), "Jump", "a2");
    const offered = [spells(game)];
    for (const file of "fgh")
      offered.push(spells(game.play(`${file}2${file}3`, `${file}7${file}6`)));
    expect(offered).toEqual([[], ["Freeze"], ["Freeze"], ["Freeze", "Jump"]]);
  });
});

test("secret-handicaps: each player knows their own handicap alone, and seeds deal many", () => {
  const dealt = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const state = create({ seed, variant: "secret-handicaps" });
    const [open, white, black] = [null, "white", "black"].map((viewer) =>
      rulesOf(knownTo(state, viewer)).map(({ id }) => id),
    );
    expect([open.length, white.length, black.length]).toEqual([1, 2, 2]);
    dealt.add(white[1]).add(black[1]);
  }
  expect(dealt.size).toBeGreaterThan(20);
});
