import { expect, test } from "vitest";
import { MoveList } from "../../src/chess/board/encoded-move.js";
import { listLegalMoves } from "../../src/chess/board/legal-moves.js";
import { makeMove } from "../../src/chess/engine/encoded-moves.js";
import { applyMove, create, Engine, findMove, toFen, view } from "../../src/chess/index.js";
import { on, p, rule } from "./scenario.js";

const KAMIKAZE = rule(on("on-capture", {}, p("destroy-piece", { target: "self" })));
const CAPTURE = create({ fen: "4k3/7p/8/3p4/4P3/8/7P/4K3 w", rules: [KAMIKAZE] });

test("an engine plays the same game as the pure functions, and its states stay as they were", () => {
  const engine = new Engine(CAPTURE);
  const move = findMove(engine, "exd5");
  const events = engine.play(move);
  expect({ state: engine.state, events }).toEqual(applyMove(CAPTURE, move));
  expect(toFen(engine)).toBe("4k3/7p/8/8/8/8/7P/4K3 b - - 0 1");
  expect(toFen(CAPTURE)).toBe("4k3/7p/8/3p4/4P3/8/7P/4K3 w - - 0 1");
  engine.load(create({ variant: "capablanca" }));
  expect([view(engine).board.files, engine.listMoves().length]).toEqual([10, 28]);
});

test("in the middle of its move, an engine answers for the state before it, and will not move again", () => {
  const engine = new Engine(CAPTURE);
  const seen = [];
  const trace = () => {
    seen.push(toFen(engine));
    expect(() => engine.play(findMove(engine, "h3"))).toThrow("in the middle of a move");
  };
  engine.play(findMove(engine, "exd5"), { trace });
  expect(seen).toEqual([toFen(CAPTURE), toFen(CAPTURE)]);
  expect(toFen(engine)).toBe("4k3/7p/8/8/8/8/7P/4K3 b - - 0 1");
});

test("a trace that throws leaves the engine where it was", () => {
  const engine = new Engine(CAPTURE);
  const move = findMove(engine, "exd5");
  expect(() => engine.play(move, { trace: () => JSON.parse("{") })).toThrow(SyntaxError);
  expect(toFen(engine)).toBe(toFen(CAPTURE));
  engine.play(move);
  expect(engine.state).toEqual(applyMove(CAPTURE, move).state);
});

test("a prohibition can play a move out and list the replies, from inside a list of moves", () => {
  // The knight is pinned, so the outer list is wrong if the inner ones disturb its masks.
  const state = create({ fen: "4r1k1/5ppp/8/8/8/8/4N3/R3K3 w", rules: [KAMIKAZE] });
  const leavesFewReplies = (text) => {
    const engine = new Engine(state);
    engine.play(findMove(state, text));
    return engine.listMoves().length < 14;
  };
  const engine = new Engine(state);
  const { codes, moves } = engine.legalMoves();
  const kept = engine.inspect((pos, program) => {
    const forbids = (_, { move }) => {
      if (move === null || pos.listsUnderWay > 1 || !codes.includes(move)) return false;
      const [mark, replies] = [pos.mark(), new MoveList()];
      makeMove(program, pos, move, null);
      listLegalMoves(pos, replies);
      pos.undo(mark);
      return replies.count < 14;
    };
    pos.replace({}, { ...pos.rules, prohibits: true, prohibitions: [{ forbids }] });
    const list = new MoveList();
    listLegalMoves(pos, list);
    return list.toArray();
  });
  const expected = codes.filter((_, at) => !leavesFewReplies(moves[at].from + moves[at].to));
  expect(expected.length).toBeLessThan(codes.length);
  expect(kept).toEqual(expected);
});
