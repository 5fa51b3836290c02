import { describe, expect, test } from "vitest";
import { undealt } from "../../src/chess/index.js";
import { checkSetup, chess, findMove, resolveSetup, toFen } from "../../src/index.js";
import { createHost } from "../../src/kit/index.js";
import { followSquares, hasSquaresForIds } from "../../src/web/board/follow-squares.js";
import { framesOf } from "../../src/web/board/frames.js";
import { engineSource, knownSource } from "../../src/web/game/engine-source.js";
import { knownScore } from "../../src/web/game/known-score.js";
import { stepWithout } from "../../src/web/game/withhold.js";
import { fitsInQuery, linkQuery } from "../../src/web/layouts/share-link.js";
import { CHESS_GAMES } from "../../src/web/library/chess-games.js";
import { setupFromLink } from "../../src/web/lobby/link.js";
import { withRulesSwapped } from "../../src/web/setup/swap-rules.js";
import { on, p, rule } from "../chess/scenario.js";

function played(setup, ...moves) {
  const host = createHost(chess);
  host.start({ seed: 1, ...setup });
  for (const text of moves) host.play(findMove(host.getSnapshot().match.state, text));
  return host.getSnapshot().match;
}

const seat = (match, viewer) => knownSource(match, viewer, () => undefined);
const whole = (match) => engineSource(match, { localSeats: [], play: () => undefined });

/** All that the screen can get from a source. */
function shown(game) {
  const squares = [..."abcdefgh"].flatMap((file) => [2, 5, 7, 8].map((rank) => file + rank));
  return JSON.stringify([
    game,
    knownScore(game),
    game.history.map((_, at) => toFen(game.stateAt(at))),
    squares.map((square) => [game.reachOf(square), game.whyNot(square, "h5")]),
    ["Nf6", "Nc6", "e5", "Nf3"].map((text) => game.findMove(text)),
  ]);
}

const FOG = { variant: "fog-of-war" };
const secretOf = (id, chooser) => ({ rules: [{ rule: id, chooser, secret: true }] });

describe("a seat's source", () => {
  test.each([
    ["white", played(FOG, "e3", "Nf6", "d3"), played(FOG, "e3", "Nc6", "d3")],
    ["black", played(FOG, "Nf3", "a6"), played(FOG, "d3", "a6")],
    [
      "white",
      played(secretOf("parry", "black"), "e4"),
      played(secretOf("religious-conversion", "black"), "e4"),
    ],
    [
      "black",
      played(secretOf("parry", "white"), "e4"),
      played({ ...secretOf("parry", "white"), seed: 2 }, "e4"),
    ],
  ])("is the same for %s, and for a spectator, whatever is hidden (%#)", (viewer, one, other) => {
    for (const looker of [viewer, null])
      expect(shown(seat(one, looker))).toBe(shown(seat(other, looker)));
    expect(seat(one, viewer)).not.toHaveProperty("record");
    expect(seat(one, viewer)).not.toHaveProperty("undo");
  });

  test("holds no card of the other hand", () => {
    const match = played({ draft: { hold: true } });
    const { white, black } = whole(match).view.heldCards.cards;
    const { view, history } = seat(match, "white");
    const told = JSON.stringify([view, history]);
    const has = ({ id }) => told.includes(`"${id}"`);
    expect(white.filter(has)).toHaveLength(3);
    expect(black.filter((card) => !white.some(({ id }) => id === card.id)).filter(has)).toEqual([]);
  });

  test("leaves out a step that goes unnoticed, which keeps its place in the replay", () => {
    const wave = rule(p("offer-action", { label: "Wave", free: true, primitives: [] }));
    const start = played(secretOf(wave, "white"));
    const [{ actionId }] = seat(start, "white").view.actions;
    const match = played(secretOf(wave, "white"), `action:${actionId}`, "e4");
    expect(shown(seat(match, "black"))).toBe(
      shown(seat(played(secretOf(wave, "white"), "e4"), "black")),
    );
    expect(whole(match).seenBy("black").history).toHaveLength(3);
  });

  test("lists an unseen move for its player, and an impossible try for nobody", () => {
    const match = played({ variant: "kriegspiel" }, "e2d3", "e4", "e5");
    expect(knownScore(seat(match, "white"))).toMatch(/impossible.}\n1. e4 \?\n$/);
    expect(knownScore(whole(match))).toMatch(/impossible.}\n1. e4 e5\n$/);
  });
});

test("the library shows a game as its one person knows it, or as both do, until it ends", () => {
  const match = played({ ...FOG, ...secretOf("parry", "black") }, "e4");
  const colors = (notes) => {
    const { picture, details } = CHESS_GAMES.summarize({ ...match, notes });
    expect(details).toBe("Fog of War");
    return [...new Set(picture.pieces.map(({ color }) => color))];
  };
  expect(colors(undefined)).toEqual([]);
  expect(colors({ bot: { color: "white", difficulty: 0 } })).toEqual(["black"]);
  expect(colors({ ending: { result: "1-0", reasonKey: "room.win.resignation" } })).toHaveLength(2);
});

test("a rule that is to be guessed is named nowhere in the finished game, even if it ended it", () => {
  const fatal = { ...rule(on("on-capture", {}, p("end-game", { winner: "white" }))), id: "fatal" };
  const { history } = whole(played(secretOf(fatal, "black"), "e4", "d5", "exd5"));
  expect(history.at(-1).view.outcome.rule).toBe("fatal");
  expect(JSON.stringify(history.map((step) => stepWithout([fatal], step)))).not.toContain("fatal");
});

test("in fog, a captor slides from its square while its victim fades", () => {
  const { history } = seat(played(FOG, "e4", "d5", "exd5"), "white");
  const [before, { view, events }] = [history[2].view, history[3]];
  expect(hasSquaresForIds(view.pieces, 8)).toBe(true);
  const followed = followSquares({ pieces: view.pieces, events });
  const [frame] = framesOf({ pieces: followed.pieces, markers: [] }, followed.events);
  const idOn = (at) => before.pieces.find(({ square }) => square === at).id;
  expect(frame.pieces.filter(({ square }) => square === "d5")).toMatchObject([
    { color: "white", id: idOn("e4") },
    { color: "black", id: idOn("d5"), flourish: "dies" },
  ]);
});

describe("a dealt rule", () => {
  const own = rule(p("allow-refusal"));
  const setup = {
    rules: [{ oneOf: ["parry", "all-on-red", own], chooser: "black", secret: true }],
  };

  test("is dealt anew for another game", () => {
    const again = undealt(resolveSetup({ ...setup, seed: 1 }));
    const dealt = Array.from(
      { length: 20 },
      (_, seed) => resolveSetup({ ...again, seed }).rules[0],
    );
    expect(new Set(dealt.map(({ rule: { id } }) => id)).size).toBe(3);
    expect(dealt[0]).toMatchObject({ chooser: "black", secret: true });
  });

  test("is refused for every seed if one rule of its pile is bad", () => {
    for (let seed = 0; seed < 8; seed++)
      expect(checkSetup({ seed, rules: [{ oneOf: ["parry", "nonsense"] }] }).errors).not.toEqual(
        [],
      );
  });

  test("keeps its pile when own rules are swapped, and goes in no short link", () => {
    expect(withRulesSwapped(setup, (held) => held)).toEqual(setup);
    expect(fitsInQuery(setup)).toBe(false);
  });
});

test("a link keeps a rule secret, and cards in hand", () => {
  const setup = { ...secretOf("parry", "black"), draft: { deck: "gentle", hold: true } };
  expect(setupFromLink(linkQuery(setup))).toMatchObject(setup);
  expect(setupFromLink("hold").draft).toEqual({ hold: true });
  expect(setupFromLink("draft&hold=no").draft).toBe(true);
});
