// A user's program. `npm run check:package` compiles it against the installed package, and runs it
// with the address of the installed server.
import assert from "node:assert/strict";
import {
  applyMove,
  type ChessState,
  cards,
  chess,
  create,
  findMove,
  type Move,
  makeRecord,
  moveToSan,
  type Rule,
  readPgn,
  toFen,
  writePgn,
} from "houserules";
import { chooseMove } from "houserules/bot";
import { RoomClient, type RoomState } from "houserules/client";
import { createHost, drawInt, memoryStorage, seedRng } from "houserules/kit";
import manifest from "houserules/package.json" with { type: "json" };
import schema from "houserules/rule.schema.json" with { type: "json" };
import sameSchema from "houserules/schema/rule.schema.json" with { type: "json" };

/** Fails to compile if a declaration has decayed to the type that accepts everything. */
type Typed<T> = 0 extends 1 & T ? never : true;
const typed: [Typed<ChessState>, Typed<Move>, Typed<Rule>, Typed<RoomState>] = [
  true,
  true,
  true,
  true,
];
assert.ok(typed);

const start: ChessState = create({ seed: 1, rules: ["ice-physics"] });
const move: Move | null = findMove(start, "e4");
assert.ok(move);
const pgn = writePgn(makeRecord({ seed: 1, rules: ["ice-physics"] }, [move]));
assert.deepEqual(
  readPgn(pgn).games.map(({ state }) => toFen(state)),
  [toFen(applyMove(start, move).state)],
);
assert.ok(cards.length > 0);

const mateInOne = create({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w" });
const best = chooseMove(mateInOne, { player: "white", difficulty: 100, seed: 1, nodes: 2000 });
assert.equal(moveToSan(mateInOne, best), "Ra8#");

const host = createHost(chess, { storage: memoryStorage() });
host.start({ seed: drawInt(seedRng(1), 1, 6)[0] });
assert.equal(host.getSnapshot().match?.moves.length, 20);

assert.equal(manifest.name, "houserules");
assert.equal(schema.$schema, sameSchema.$schema);

// A player's own rule sends the room's work to the server's worker threads.
const own: Rule = { version: 1, id: "own", name: "Own", primitives: [] };
const [white, black] = [0, 1].map(() => new RoomClient(String(process.argv[2])));
assert.ok(white && black);
try {
  const { code } = await white.create({ color: "white", rules: [own] });
  await black.join({ code });
  await white.move("e4");
  assert.match(white.room.fen, /4P3/);
} finally {
  white.close();
  black.close();
}
