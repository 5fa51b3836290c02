import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from "vitest";
import { Uptime } from "../../src/server/cluster/uptime.js";
import { runJob } from "../../src/server/referee/jobs.js";
import { Referee } from "../../src/server/referee/referee.js";
import { holdTime, startServer } from "./harness.js";
import { KINDS, playTwins, twinsOf } from "./twins.js";

// PROPERTY_RUNS and PROPERTY_SEED turn this into a longer hunt.
const runs = Number(process.env.PROPERTY_RUNS ?? 3);
const firstSeed = Number(process.env.PROPERTY_SEED ?? 1);
const LENGTH = process.env.PROPERTY_RUNS ? 30 : 10;

let server: Awaited<ReturnType<typeof startServer>>;
let wait: (seconds: number) => void;
let now = 0;

beforeAll(async () => {
  server = await startServer({ rateLimit: false });
});
afterAll(() => server.stop());
beforeEach(() => {
  // On a busy machine the server may report an outage, to one twin before the other.
  const health = vi.spyOn(Uptime.prototype, "isHealthy", "get").mockReturnValue(true);
  onTestFinished(() => health.mockRestore());
  const advance = holdTime(now);
  wait = (seconds) => {
    now += 1000 * seconds;
    advance(seconds);
  };
});

/** Runs the engine's jobs in this thread, where `plant` can spoil the position or the step in each result. */
function refereeWith(plant = () => undefined) {
  const spy = vi
    .spyOn(Referee.prototype, "run")
    .mockImplementation((_load, _payer, name, input) => {
      const result = runJob(name, input);
      if (result?.position?.shown.known) plant(result.position.shown, result);
      return result;
    });
  onTestFinished(() => spy.mockRestore());
}

async function hunt(kind, count) {
  const total = {};
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const tally = await playTwins(server.address, wait, twinsOf(kind, seed), LENGTH, (one, two) => {
      const at = one.findIndex((text, index) => text !== two[index]);
      const parts = (text) => text?.split(/(?=[{[])/);
      expect(parts(one[at]), `a leak in ${kind}, seed ${seed}`).toEqual(parts(two[at]));
      expect(one.length, `a leak in ${kind}, seed ${seed}`).toBe(two.length);
    });
    for (const [name, times] of Object.entries(tally)) total[name] = (total[name] ?? 0) + times;
  }
  return total;
}

/** What must come about in each kind, or its twins would prove little. */
const EXERCISES = {
  "secret rules": ["unnoticed"],
  "secret answers": ["timeouts"],
  handicaps: ["steps"],
  deals: ["steps"],
  darkness: ["differing", "refused"],
  fog: ["differing"],
  "hidden pieces": ["differing"],
};

test.each(Object.keys(KINDS))(
  "games that differ only in %s give the outsider the same bytes, and the same bot move",
  { timeout: 60_000 * runs },
  async (kind) => {
    refereeWith();
    const total = await hunt(kind, runs);
    for (const name of EXERCISES[kind]) expect(total[name], name).toBeGreaterThan(0);
  },
);

describe("a planted leak is caught", () => {
  const sights = (shown) => Object.values(shown.known);
  const changeViews = (shown, change) => {
    const truth = JSON.parse(shown.view).pieces;
    const trueId = ({ square }) => truth.find((piece) => piece.square === square).id;
    for (const sight of sights(shown)) {
      const seen = JSON.parse(sight.view);
      sight.view = JSON.stringify({ ...seen, pieces: change(seen.pieces, trueId) });
    }
  };

  test.each([
    [
      "ids, which count the pieces out of sight",
      "hidden pieces",
      (shown) =>
        changeViews(shown, (pieces, trueId) => pieces.map((it) => ({ ...it, id: trueId(it) }))),
    ],
    [
      "a count of the events that were kept back",
      "secret rules",
      (_, { told = {}, step }) => {
        for (const seen of Object.values(told))
          if (seen) seen.step.eventsOmitted = step.events.length - seen.step.events.length;
      },
    ],
    [
      "a count of the steps, noticed or not",
      "secret rules",
      (_, { told = {}, step: { player } = {} }) => {
        for (const witness in told) told[witness] ??= { step: { player, events: [] } };
      },
    ],
    [
      "the move clock, which an unseen pawn resets",
      "darkness",
      (shown) => {
        for (const sight of sights(shown))
          sight.fen = sight.fen.split(" ").with(4, shown.fen.split(" ")[4]).join(" ");
      },
    ],
    [
      "an order of the moves, with the captures first",
      "darkness",
      (shown) => {
        const taken = JSON.parse(shown.view).pieces.map(({ square }) => square);
        const isQuiet = (move) => Number(!taken.includes(move.slice(2, 4)));
        for (const moves of Object.values(shown.moves))
          moves.sort((a, b) => isQuiet(a) - isQuiet(b));
      },
    ],
  ])("%s", { timeout: 120_000 }, async (_, kind, plant) => {
    refereeWith(plant);
    await expect(hunt(kind, 3)).rejects.toThrow(`a leak in ${kind}`);
  });
});
