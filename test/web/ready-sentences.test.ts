import { describe, expect, test } from "vitest";
import { COLORS, findMove, view, withoutSecrets } from "../../src/chess/index.js";
import { outlineOf } from "../../src/web/builder/model/outline.js";
import { paletteAt } from "../../src/web/builder/model/palette.js";
import { READY_SENTENCES, READY_STEPS } from "../../src/web/builder/ready/index.js";
import { on, rule, scenario } from "../chess/scenario.js";
import { fenFor, mirroredText } from "./mirror.js";

const CROWD = "k7/8/2p1n3/3p4/2P5/8/8/K2R4";

/**
 * A position with White to move, the moves, and what is then true: what stands on a square, which moves
 * are legal, the markers and the result. A list of claims means that chance picks among them.
 * Black's claims are the mirror of White's, unless they follow: turning the board over swaps the shades.
 */
// biome-ignore format: a table reads best with one row a line
const SCENARIOS = {
  "queens-truce": ["k7/8/8/3q4/8/K7/8/3Q1n2", "", "not d1d5, may d1f1"],
  "bishop-sweep": ["k7/8/8/7p/5Pp1/7p/8/K2B4", "d1g4", "h5 empty, h3 empty, f4 white pawn, g4 white bishop"],
  "exploding-captures": [CROWD, "d1d5", "d5 empty, c6 empty, e6 empty, c4 empty"],
  "must-capture": ["k7/8/8/3p4/8/8/8/K2R4", "", "may d1d5, not d1d2"],
  "pawns-no-capture": [CROWD, "", "not c4d5, may d1d5"],
  "safe-knights": ["k7/8/8/3n4/8/8/8/K2R2b1", "", "not d1d5, may d1g1"],
  "poisoned-pawns": [CROWD, "d1d5", "d5 empty, c6 black pawn"],
  "shooting-rooks": [CROWD, "d1d5", "d5 empty, d1 white rook"],
  "own-captures": ["k7/8/8/8/8/8/3P4/K2QR3", "", "may d1d2, not e1d1"],
  "tough-rooks": ["k7/8/8/3r4/8/8/8/K2Q4", "d1d5", "d5 black rook, d1 white queen"],
  bodyguards: ["4k3/3p4/8/8/8/8/8/K2R2b1", "", "not d1d7, may d1g1"],
  "lucky-escape": [CROWD, "d1d5", ["d5 white rook", "d5 black pawn, d1 white rook"]],
  drops: [CROWD, "d1d5 a8b8", "may P@h4"],
  "knightly-kings": [CROWD, "", "may a1b3, may a1a2"],
  "short-queens": ["k7/8/8/8/8/8/8/K2Q4", "", "may d1d4, not d1d5"],
  "no-retreat": ["k7/8/8/8/3R4/8/8/K7", "", "may d4d5, may d4e4, not d4d3"],
  sidestep: ["k7/8/8/8/3Pp3/8/8/K7", "", "may d4c4, not d4e4"],
  "no-castling": ["k7/8/8/8/8/8/8/4K2R K", "", "not e1g1, may e1f1"],
  "double-turn": [CROWD, "d1d2", "may d2d3, not a8b8"],
  frightened: ["k7/8/8/4q3/3N4/7Q/6N1/7K", "", "not d4b3, may g2h4"],
  "no-checks": ["k7/8/8/3N4/8/8/8/K2R4", "", "not d5b6, may d5f6"],
  "late-queens": ["k7/8/8/8/8/8/8/K2Q4", "a1b1 a8b8 b1a1 b8a8 a1b1 a8b8 b1a1 b8a8", "not d1d2, after a1b1 a8b8, may d1d2"],
  "rook-bishops": [CROWD, "", "may d1f3, not d1d2"],
  "pushing-pawns": ["k7/8/8/3n4/3P4/8/8/K7", "d4d5", "d5 white pawn, d6 black knight"],
  "hit-and-run": ["k7/8/8/3p4/8/2N5/8/K7", "c3d5", "d5 empty, c3 white knight"],
  "pawn-knighted": [CROWD, "c4d5", "d5 white knight"],
  "early-promotion": ["k7/8/8/7P/8/8/8/K7", "h5h6q", "h6 white queen"],
  "knights-only": ["8/7P/8/k7/8/8/8/K7", "", "may h7h8n, not h7h8q"],
  preaching: ["k7/8/8/5n1p/8/8/8/K2B4", "d1g4", "h5 white pawn, f5 black knight"],
  "you-are-what-you-eat": [CROWD, "d1d5", "d5 white pawn"],
  "queen-mother": ["k7/8/8/8/8/3Q4/8/K7", "d3e3", "d3 white pawn"],
  consolation: ["k7/8/8/3q4/8/8/8/K2R4", "d1d5", "may N@h4, after a8b8, not N@h4"],
  "punished-check": ["k7/8/8/8/8/8/8/K2R4", "d1d8", "d8 empty"],
  "king-swap": ["k6r/8/8/8/8/8/8/K2R4", "action white:d1", "a1 white rook, d1 white king"],
  sacrifice: ["k7/7p/8/3n4/8/8/7P/K2Q4", "d1d5", "not white:h2, after white:h7, h7 empty"],
  "knight-mines": ["k7/8/8/8/8/2N5/8/K7", "c3d5", "marker mine c3"],
  cylinder: ["k7/8/8/8/8/N7/8/K7", "", "may a3h5"],
  "rook-walls": [CROWD, "d1d2 a8b8", "not d2d1, after a1a2 b8a8 a2a1 a8b8, may d2d1"],
  "frozen-captors": [CROWD, "d1d5", "not c6d5, after a8b8, not d5d1, after a1a2 b8a8, may d5d1"],
  lava: [CROWD, "d1d4", "d4 empty"],
  "no-centre": ["k7/8/8/8/8/8/8/K2QR3", "", "not d1d4, may d1d6, may e1e4"],
  "home-queens": ["k7/8/8/8/8/8/8/K2Q4", "", "may d1d4, not d1d5"],
  treasure: [CROWD, "", "marker treasure"],
  hill: ["k7/8/8/8/8/4K3/8/8", "e3e4", "white wins"],
  "three-checks": ["k7/8/8/8/8/8/8/K2R4", "d1d8 a8a7 d8d7 a7a6 d7d6", "white wins"],
  "lost-queen": ["k7/8/8/3q4/8/8/8/K2Q4", "d1d5", "white wins"],
  touchdown: ["8/k7/8/8/8/8/8/K2R4", "d1d8", "white wins"],
  "first-blood": [CROWD, "d1d5", "white wins"],
  "stalemate-loses": ["k7/8/8/8/8/8/8/KQ6", "b1b6", "white wins"],
  regicide: ["k7/8/8/8/8/8/8/KR6", "b1b2 a8b8 b2b8", "white wins"],
  "safe-defended": ["k7/8/2p5/3p4/8/8/8/K2R2b1", "", "not d1d5, may d1g1"],
  "must-recapture": [CROWD, "d1d5", "may c6d5, not a8b8"],
  "dark-captures": ["k7/8/8/3p4/8/8/8/K2R2b1", "", "may d1d5, not d1g1", "not d8d4, may d8g8"],
  "no-repeat": [CROWD, "d1d2 a8b8", "not d2d3, after a1a2 b8a8, may d2d3"],
  "must-check": ["k7/8/8/8/8/8/8/K2R4", "", "may d1d8, not d1d2"],
  "pinned-by-pawns": ["k7/8/8/4p3/3N4/8/8/K2R4", "", "not d4b3, may d1d2"],
  relay: ["k7/8/8/8/8/2N5/8/K2R3B", "", "may d1e3, not h1g3"],
  dice: ["k7/8/8/8/8/8/7P/KNBRQ3", "", ["may a1a2, not h2h3", "may h2h3, not a1a2"]],
  charm: ["k7/8/2p1n3/3p4/8/8/4N3/K7", "e2d4", "c6 white pawn, d5 black pawn, e6 black knight"],
  "first-capture": [CROWD, "d1d5", "d5 white queen, after c6d5, d5 black pawn"],
  palace: ["k7/8/8/8/8/5K2/8/8", "", "may f3e2, not f3g3, not f3f4"],
  "river-pawns": ["k7/8/8/6P1/3P4/8/8/K7", "", "may g5h5, not d4e4"],
  passing: [CROWD, "pass pass", "is drawn"],
  "no-facing": ["1k6/8/8/8/8/8/8/K2R4", "", "not a1b1, may a1a2"],
  "mate-only-checks": ["k7/7R/8/8/8/8/8/1K1R4", "", "not h7a7, may d1d8"],
  "knight-castling": ["k7/8/8/8/8/8/8/4K1N1 K", "O-O", "g1 white king, f1 white knight"],
  duck: [CROWD, "d1d2,d2b8", "marker blocked b8"],
  trail: [CROWD, "d1d2,d2d1", "marker blocked d1"],
  "pocket-knight": [CROWD, "", "may N@h4, not N@h5"],
  "gated-queen": ["k7/8/8/8/8/8/8/4K2R K", "", "not Q@d3, after h1h2q, h1 white queen"],
  "no-drop-mate": ["k7/7R/8/3r4/8/8/7p/1K1Q4", "d1d5 a8b8", "not R@h8, may R@b3"],
  "dragon-rooks": ["k7/8/8/8/8/8/8/K2R4", "", "may d1d7, after d1d7+ a8b8, may d7e6"],
  "lost-pieces": ["8/7P/8/k7/8/8/8/KQ6", "", "not h7h8q, may h7h8r"],
  "optional-promotion": ["8/7P/5P2/k7/8/8/8/K7", "", "may f6f7, may f6f7q, not h7h8, may h7h8q"],
  "repetition-loses": [CROWD, "d1d2 a8b8 d2d1 b8a8 d1d2 a8b8 d2d1 b8a8", "white wins"],
  "perpetual-loses": ["k7/8/8/8/8/8/8/1R5K", "b1a1 a8b8 a1b1 b8a8 b1a1 a8b8 a1b1 b8a8", "black wins"],
  "draws-on-pieces": ["k7/8/8/8/8/8/8/KQ6", "b1b6", "white wins"],
  "bare-king-count": ["k7/8/8/3p4/8/8/8/K2R4", "d1d5 a8b8 a1b1 b8a8 b1c1 a8b8 c1d1 b8a8 d1e1 a8b8 e1f1 b8a8 f1g1 a8b8 g1h1 b8a8 h1h2 a8b8 h2h3 b8a8 h3h4 a8b8", "is drawn"],
  "mated-wins": ["k7/7R/8/8/8/8/8/1K1R4", "d1d8", "black wins"],
  "hidden-mine": [CROWD, "white:h4 black:d3", "unseen h4, after d1d3, d3 empty"],
  fog: [CROWD, "", "unseen d1, may c4d5, not c4b5"],
  "capture-again": [CROWD, "d1d5", "may d5d1, not a8b8"],
  "invisible-knights": ["k7/8/8/3p4/8/2N5/8/K7", "", "unseen c3, after c3d5, seen d5"],
  "masked-queens": ["k7/8/8/8/8/8/2R5/K2Q4", "", "seen d1 pawn, seen c2 rook"],
  "secret-champion": [CROWD, "white:c4 black:c6", "may c4b2"],
  mourning: ["k7/8/8/3q4/8/8/8/K2R4", "d1d5", "may d5d1, not a8b8"],
  veto: [CROWD, "d1d5 black:refuse", "not d1d5, may d1d4"],

  "destroy-enemies-beside": [CROWD, "d1d5", "c6 empty, e6 empty, c4 white pawn, d5 white rook"],
  explode: [CROWD, "d1d5", "c6 empty, e6 empty, c4 empty, d5 empty"],
  "convert-beside": [CROWD, "d1d5", "c6 white pawn, e6 black knight"],
  "freeze-beside": [CROWD, "d1d5", "not e6f4, after a8b8, may c4c5, after a1a2, may e6f4"],
  "destroy-picked": [CROWD, "d1d5", "not white:c4, after white:c6, c6 empty"],
  teleport: [CROWD, "d1d5", "d5 empty"],
};

const ABOUT_DRAWS = ["repetition-loses", "perpetual-loses", "bare-king-count"];

function play(game, moves) {
  for (const move of moves.split(" ").filter(Boolean))
    game.play(move === "action" ? game.moves().find((text) => !/^[a-h]\d/.test(text)) : move);
}

function isSeenByBoth(game, square, type) {
  const { pieces, markers } = game.view();
  return [...pieces, ...markers].some(
    (one) => one.square === square && (!type || one.type === type),
  );
}

/** The claims that are false. `after …` plays on. */
function falseClaims(game, claims) {
  return claims.split(", ").filter((claim) => {
    const [first, ...words] = claim.split(" ");
    const rest = words.join(" ");
    if (first === "after") return play(game, rest);
    if (first === "may" || first === "not")
      return (findMove(game.state, rest) === null) === (first === "may");
    if (first === "marker") return !game.markers().some((marker) => marker.startsWith(rest));
    if (first === "seen" || first === "unseen")
      return isSeenByBoth(game, ...words) !== (first === "seen");
    if (claim === "is drawn") return game.outcome().kind !== "drawn";
    if (rest === "wins") return game.outcome().winner !== first;
    const piece = view(withoutSecrets(game.state)).pieces.find(({ square }) => square === first);
    return (piece ? `${piece.color} ${piece.type}` : "empty") !== rest;
  });
}

const READY = [
  ...READY_SENTENCES,
  ...READY_STEPS.map((step) => ({
    ...step,
    primitives: [on("on-capture", {}, ...step.primitives)],
  })),
];

test("there are at least thirty ready sentences, and everything ready-made has a scenario", () => {
  expect(READY_SENTENCES.length).toBeGreaterThanOrEqual(30);
  expect(READY.map(({ id }) => id).sort()).toEqual(Object.keys(SCENARIOS).sort());
});

describe.each(READY)("$text", ({ id, primitives }) => {
  const [position, moves, claims, forBlack] = SCENARIOS[id];

  test.each(COLORS)("holds for %s, whoever chose the rule", (color) => {
    const told = (text) => (color === "white" ? text : mirroredText(text));
    for (const chooser of COLORS) {
      const played = (seed) => {
        const setting = { rule: { ...rule(...primitives), sides: "alike" }, chooser };
        const game = scenario(fenFor(color, position), [setting], {
          seed,
          automaticDraws: ABOUT_DRAWS.includes(id),
        });
        play(game, told(moves));
        return game;
      };
      if (typeof claims === "string")
        expect(falseClaims(played(1), (color === "black" && forBlack) || told(claims))).toEqual([]);
      else {
        const games = Array.from({ length: 30 }, (_, seed) => played(seed));
        for (const claim of claims)
          expect(games.map((game) => falseClaims(game, told(claim)))).toContainEqual([]);
      }
    }
  });
});

test("a ready step is valid in each trigger that offers it", () => {
  for (const { inside, primitives } of READY_STEPS) {
    for (const kind of inside) {
      const params = kind === "on-moved-onto-square" ? { squares: "d4" } : {};
      expect(outlineOf(rule(on(kind, params, ...primitives))).valid, kind).not.toBeNull();
    }
  }
});

describe("everyday words", () => {
  const draft = rule(on("on-capture", {}));
  const [top, inside] = ["1", "0.primitives.0"].map((slot) =>
    paletteAt(draft, outlineOf(draft).slots.get(slot)),
  );
  const best = (palette, query) =>
    palette
      .search(query)
      .slice(0, 6)
      .map(({ id }) => id);

  // biome-ignore format: a table reads best with one row a line
  test.each([
    ["next to", "bishop-sweep", "for-each-adjacent"],
    ["adjacent", "bishop-sweep", "for-each-adjacent"],
    ["adja", "bishop-sweep", "for-each-adjacent"],
    ["neighbours", "frightened", "destroy-enemies-beside"],
    ["kill", "punished-check", "destroy-piece"],
    ["remove", "punished-check", "destroy-piece"],
    ["explode", "exploding-captures", "explode"],
    ["explsion", "exploding-captures", "explode"],
    ["blow up", "exploding-captures", "explode"],
    ["not capture", "queens-truce", "set-capture-flag"],
    ["can’t take", "pawns-no-capture", "set-capture-flag"],
    ["invincible", "safe-knights", "set-capture-flag"],
    ["turn into", "pawn-knighted", "convert-piece-type"],
    ["random", "lucky-escape", "random-pick"],
    ["freeze", "frozen-captors", "freeze-beside"],
    ["a queen can't take a queen", "queens-truce", "queens-truce"],
    ["when a bishop captures, kill the opponent's adjacent pawns", "bishop-sweep", "bishop-sweep"],
  ])("“%s” finds %s, and inside a block %s", (query, whole, part) => {
    expect(best(top, query)).toContain(whole);
    expect(best(inside, query)).toContain(part);
  });

  test("a block that is found by a setting starts with it", () => {
    const paramsOf = (query, kind) =>
      inside.search(query).find(({ id }) => id === kind).nodes[0].params;
    expect(paramsOf("not capture", "set-capture-flag").flags).toBe("cannot-capture");
    expect(paramsOf("ice", "spawn-marker").markerKind).toBe("frozen-square");
    expect(paramsOf("leave a wall", "spawn-marker").markerKind).toBe("blocked");
    expect(paramsOf("leave", "spawn-marker").markerKind).toBe("mine");
  });
});
