import { describe, expect, test } from "vitest";
import {
  applyMove,
  create,
  decks,
  handicaps,
  listMoves,
  outcome,
  toFen,
  view,
} from "../../src/index.js";
import { drawItem, seedRng } from "../../src/kit/rng.js";

// Each handicap's description is restated here in plain code, and held against the engine through
// random games for both colours.

const WORTH = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9 };
const fileOf = (square) => square.charCodeAt(0) - 97;
const apart = (a, b) => Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(a[1] - b[1]));
const is = (m, ...types) => types.includes(m.type);
const isOfficer = (m) => is(m, "knight", "bishop", "rook", "queen");
const slides = (m) => is(m, "bishop", "rook", "queen");
const near = (pieces, square, type?, radius = 1) =>
  pieces.some(
    (p) => p.square !== square && apart(p.square, square) <= radius && (!type || p.type === type),
  );

const BARS = {
  "winded-horses": (m, g) => is(m, "knight") && g.ownLast?.type === "knight",
  "long-train": (m) => is(m, "queen") && m.length > 3,
  "heavy-masonry": (m) => is(m, "rook") && m.length > 2,
  "short-sermons": (m) => is(m, "bishop") && m.length > 2,
  "on-tiptoe": (m) => is(m, "pawn") && m.length === 2,
  "deep-throne": (m, g) => is(m, "king") && !g.isAttacked(m.from),
  "burnt-bridges": (m) => isOfficer(m) && m.forward < 0,
  "too-proud-to-retreat": (m) => is(m, "queen") && m.forward < 0,
  "cliff-edge": (m) => "ah".includes(m.to[0]),
  "stage-fright": (m) => /[de][45]/.test(m.to),
  "beneath-her-notice": (m) => is(m, "queen") && m.takes === "pawn",
  "white-gloves": (m) => is(m, "king") && m.takes,
  "vow-of-peace": (m) => is(m, "bishop") && m.takes,
  "show-ponies": (m) => is(m, "knight") && m.takes,
  "rank-and-file": (m) => is(m, "pawn") && m.takes && m.takes !== "pawn",
  "know-your-place": (m) => WORTH[m.takes] > WORTH[m.type],
  "no-bullying": (m) => WORTH[m.takes] < WORTH[m.type],
  "guild-courtesy": (m) => m.takes === m.type,
  starstruck: (m) => m.takes === "queen",
  "animal-lover": (m) => m.takes === "knight",
  "listed-buildings": (m) => m.takes === "rook",
  "count-to-ten": (m, g) => m.takes && g.theirLast?.takes,
  "slow-digestion": (m, g) => m.takes && g.ownLast?.takes,
  "late-riser": (m, g) => is(m, "queen") && g.number < 15,
  "peace-talks": (m, g) => m.takes && g.number < 10,
  "duty-roster": (m, g) => m.type === g.ownLast?.type,
  "one-errand-each": (m, g) => m.id === g.ownLast?.id,
  "fresh-ground": (m, g) => m.to[0] === g.ownLast?.to[0],
  "never-in-fashion": (m, g) => m.type === g.theirLast?.becomes,
  "seven-league-boots": (m) => slides(m) && m.length === 1,
  "leg-irons": (m) => m.length > 2,
  "threes-unlucky": (m) => m.length === 3,
  "straight-laced": (m) => is(m, "queen") && m.right && m.forward,
  "on-the-slant": (m) => is(m, "queen") && !(m.right && m.forward),
  blinkers: (m) => m.forward === 0,
  "home-guard": (m) => is(m, "rook") && m.rank > 4,
  "regent-at-home": (m) => is(m, "queen") && m.rank > 4,
  "ground-floor": (m) => is(m, "king") && m.rank > 1,
  "safety-in-numbers": (m, g) =>
    isOfficer(m) &&
    !m.takes &&
    !near(
      g.own.filter(({ id }) => id !== m.id),
      m.to,
    ),
  "personal-space": (m, g) => !is(m, "king") && near(g.own, m.to, "king"),
  snobbery: (m, g) => !m.takes && near(g.theirs, m.to, "pawn"),
  "cold-feet": (m, g) => !m.takes && g.isAttacked(m.to),
  spellbound: (m, g) => near(g.theirs, m.from, "queen", 2),
  "short-spears": (m) => m.takes && m.length > 2,
  "run-up": (m) => slides(m) && m.takes && m.length === 1,
  "face-to-face": (m) => m.takes && m.forward <= 0,
  "leaning-west": (m) => is(m, "pawn") && m.right > 0,
  "riding-school": (m) => is(m, "pawn") && m.rank === 8 && m.becomes !== "knight",
  "thin-ice": (m) => !is(m, "pawn") && m.rank === 4,
  roadworks: (m) => m.to[0] === "f",
  "opening-hours": (m, g) => m.takes && g.number % 2 === 0,
  "rusty-hinges": (m, g) => (is(m, "king") && m.length > 1) || (is(m, "rook") && g.number < 20),
};

const DEMANDS = {
  "sincere-flattery": (m, g) => m.type === g.theirLast?.becomes,
  "parade-drill": (m, g) => is(m, "pawn") && g.number % 4 === 0,
  "daily-constitutional": (m, g) => is(m, "king") && g.number % 6 === 0,
  "sweet-tooth": (m) => m.takes === "pawn",
  "short-fuse": (m) => m.takes,
  "blood-feud": (m, g) => m.takes && g.theirLast?.takes,
  "runaway-horses": (m) => is(m, "knight") && m.takes,
};

const count = (g, type) => g.own.filter((piece) => piece.type === type).length;
const LOSES = {
  "broken-heart": (g) => count(g, "queen") === 0,
  "empty-stables": (g) => count(g, "knight") === 0,
  "loss-of-faith": (g) => count(g, "bishop") === 0,
  "thin-line": (g) => count(g, "pawn") < 4,
  "no-trespassing": (g) => g.theirs.some(({ square }) => g.rankOf(square) === 1),
  "last-orders": (g) => g.number >= 60,
  "afraid-of-the-dark": (g) => !near(g.own, g.own.find(({ type }) => type === "king").square),
};

function attacks({ type, color, square }, target, pieces) {
  const [dx, dy] = [fileOf(target) - fileOf(square), target[1] - square[1]];
  const length = apart(square, target);
  if (type === "pawn") return Math.abs(dx) === 1 && dy === (color === "white" ? 1 : -1);
  if (type === "knight") return Math.abs(dx * dy) === 2;
  if (type === "king" || length === 0) return length === 1;
  const isLine = dx * dy === 0 ? type !== "bishop" : dx * dx === dy * dy && type !== "rook";
  const isBetween = (piece) =>
    Array.from({ length: length - 1 }, (_, step) => (step + 1) / length).some(
      (part) =>
        fileOf(piece.square) === fileOf(square) + Math.round(dx * part) &&
        Number(piece.square[1]) === Number(square[1]) + Math.round(dy * part),
    );
  return isLine && !pieces.some(isBetween);
}

function gameFor(state, holder, last) {
  const { pieces } = view(state);
  const theirs = pieces.filter(({ color }) => color !== holder);
  return {
    ...last,
    pieces,
    theirs,
    own: pieces.filter(({ color }) => color === holder),
    number: Math.floor(state.ply / 2) + 1,
    rankOf: (square) => (holder === "white" ? Number(square[1]) : 9 - square[1]),
    isAttacked: (square) => theirs.some((piece) => attacks(piece, square, pieces)),
  };
}

function described({ from, to, promotion }, { pieces, rankOf }) {
  const { type, id } = pieces.find(({ square }) => square === from);
  const right = fileOf(to) - fileOf(from);
  const inPassing = type === "pawn" && right !== 0 ? "pawn" : undefined;
  return {
    ...{ from, to, type, id, right },
    becomes: promotion ?? type,
    takes: pieces.find(({ square }) => square === to)?.type ?? inPassing,
    length: apart(from, to),
    rank: rankOf(to),
    forward: rankOf(to) - rankOf(from),
  };
}

function allowedBy(id, moves, game) {
  const demanded = moves.filter((move) => DEMANDS[id]?.(described(move, game), game));
  if (demanded.length > 0) return demanded;
  return moves.filter((move) => !BARS[id]?.(described(move, game), game));
}

/** Plays one game, and gives the number of positions in which the handicap made a difference. */
function bites(id, holder, seed) {
  const setup = { rules: ["capture-to-win"], automaticDraws: false };
  let state = create({
    ...setup,
    rules: [...setup.rules, { rule: id, chooser: holder, secret: true }],
  });
  let plain = create(setup);
  let [rng, last, bitten] = [seedRng(`${id} ${holder} ${seed}`), {}, 0];
  while (state.ply < 130) {
    const game = gameFor(plain, holder, last);
    const isLost = LOSES[id]?.(game) ?? false;
    const { kind, winner } = outcome(state);
    expect(kind !== "playing" && winner !== holder, toFen(state)).toBe(isLost);
    if (isLost) return 1;
    const free = listMoves(plain);
    const expected = state.turn === holder ? allowedBy(id, free, game) : free;
    const moves = listMoves(state).filter(({ type }) => type === "move");
    const texts = (list) =>
      list.map(({ from, to, promotion }) => from + to + (promotion ?? "")).sort();
    expect(texts(moves), toFen(state)).toEqual(texts(expected));
    bitten += expected.length < free.length ? 1 : 0;
    const sparing = moves.filter((move) => described(move, game).takes !== "king");
    if (sparing.length === 0) break;
    const [move, next] = drawItem(rng, sparing);
    last = { ...last, [state.turn === holder ? "ownLast" : "theirLast"]: described(move, game) };
    [state, plain, rng] = [applyMove(state, move).state, applyMove(plain, move).state, next];
  }
  return bitten;
}

describe.each(["white", "black"])("held by %s", (holder) => {
  test.each(handicaps.map(({ id }) => id))(
    "%s does what it says, and nothing to the opponent",
    (id) => {
      const seeds = Array.from({ length: 20 }, (_, seed) => seed);
      expect(seeds.some((seed) => bites(id, holder, seed) > 0)).toBe(true);
    },
  );
});

test("there are at least 60, each with a name and a picture of its own, and each in one grade", () => {
  const [any, ...grades] = decks.filter((deck) => deck.handicaps);
  const ids = handicaps.map(({ id }) => id).sort();
  expect(ids.length).toBeGreaterThanOrEqual(60);
  expect(new Set(handicaps.map(({ name }) => name)).size).toBe(ids.length);
  expect(new Set(handicaps.map(({ picture }) => picture)).size).toBe(ids.length);
  expect(any.cards.toSorted()).toEqual(ids);
  expect(grades.flatMap(({ cards }) => cards).sort()).toEqual(ids);
});
