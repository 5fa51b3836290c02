import { vi } from "vitest";
import { chooseMove } from "../../src/bot/index.js";
import {
  applyMove,
  create,
  createWithEvents,
  findMove,
  handicaps,
  knownTo,
  listMoves,
  moveToText,
  outcome,
  reachOf,
  SetupError,
  withoutSecrets,
} from "../../src/index.js";
import * as secrets from "../../src/server/room/secrets.js";
import { dice } from "../chess/properties/dice.js";
import { randomRule } from "../chess/properties/random-rules.js";
import { atStart, bound, marker, on, p, rule } from "../chess/scenario.js";
import { Peer } from "./harness.js";

// Twins are two games that differ only in what one seat, the outsider, may not know. Whether they
// still do is judged here from the true states, with none of the engine's code for hiding things.

const SQUARES = Array.from({ length: 64 }, (_, at) => `${"abcdefgh"[at % 8]}${(at >> 3) + 1}`);
const FEN = "r3k2r/p1pp1pb1/bn2qnp1/8/8/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
/** These show themselves to the opponent by design. */
const TELLING = /"(hide-squares|show-squares|hide-pieces|disguise|reveal|announce|define-piece)"/;
const ON_BOARD = /^(piece-(?!spared)|capture-|crown-|turn-|choice-|move-refused)/;

const named = (id, made) => ({ ...made, id, name: `Name of ${id}` });
const other = (color) => (color === "white" ? "black" : "white");
const sees = () => true;

function quietRule(seed, id) {
  for (let tries = 0; ; tries++) {
    const made = randomRule(`${seed} ${tries}`);
    if (!TELLING.test(JSON.stringify(made))) return named(id, made);
  }
}

const FREE_ACTION = p("offer-action", {
  label: "Plot",
  color: "chooser",
  free: true,
  primitives: [marker("treasure", "h5", { inert: true })],
});

function secretRules(seed, keeper) {
  const open = dice(seed).chance(50) ? [quietRule(`${seed} open`, "open")] : [];
  const setups = ["one", "two"].map((id) => {
    const made = quietRule(`${seed} ${id}`, `hidden-${id}`);
    const primitives =
      id === "one"
        ? [...made.primitives, FREE_ACTION, on("on-move", {}, p("roll", { then: [] }))]
        : made.primitives;
    return { rules: [...open, { rule: { ...made, primitives }, chooser: keeper, secret: true }] };
  });
  return { setups };
}

function shippedHandicaps(seed, keeper) {
  const { pick } = dice(`${seed} handicaps`);
  const own = { rule: pick(handicaps).id, chooser: other(keeper), secret: true };
  const setups = ["one", "two"].map((id) => ({
    rules: [own, { rule: named(`hidden-${id}`, pick(handicaps)), chooser: keeper, secret: true }],
  }));
  return { setups };
}

function secretAnswers(seed, keeper) {
  const pick = p("request-choice", {
    kind: "piece",
    forPlayer: keeper,
    secret: true,
    filter: { pieceType: "pawn", color: keeper },
    bind: "agent",
    then: [
      p("remember", { name: "agent", value: bound("agent") }),
      p("set-moves-also-as", { target: bound("agent"), asType: "knight" }),
      marker("mine", { offset: { from: bound("agent"), forward: 3 } }),
    ],
  });
  const rules = [named("hidden-pick", rule(atStart(pick))), quietRule(seed, "open")];
  return { setups: [{ rules }, { rules }], seeds: [seed, `${seed} again`] };
}

/** The seed deals both a secret rule and hands of cards. */
function deals(seed, keeper) {
  const oneOf = ["one", "two"].map((id) => quietRule(`${seed} ${id}`, `hidden-${id}`));
  const deck = ["a", "b", "c"].map((id) => named(id, rule(p("set-edges", { mode: "solid" }))));
  const setup = {
    rules: [{ oneOf, chooser: keeper, secret: true }],
    draft: { hold: true, hand: 1, deck },
  };
  const dealt = (from) => {
    const { book, extras } = create({ ...setup, seed: wordsOf(from) });
    return [
      extras.secrets.cards[other(keeper)],
      extras.secrets.cards[keeper],
      book.rules.at(-1),
    ].map((part) => JSON.stringify(part));
  };
  const first = dealt(seed);
  for (let tries = 0; ; tries++) {
    const twin = `${seed} ${tries}`;
    if (dealt(twin).every((part, at) => (part === first[at]) === (at === 0)))
      return { setups: [setup, setup], seeds: [seed, twin] };
  }
}

function veiled(veil, isSeen) {
  return (seed, keeper) => {
    const hidden = { rule: quietRule(seed, "hidden-one"), chooser: keeper, secret: true };
    const rules = [
      named("veil", rule(...veil(keeper))),
      ...(dice(seed).chance(40) ? [hidden] : []),
    ];
    // The twins start with different armies where the outsider cannot see them.
    const fewer = keeper === "white" ? FEN.replace("2N2Q", "5Q") : FEN.replace("bn2q", "b3q");
    return {
      setups: [
        { rules, fen: FEN },
        { rules, fen: fewer },
      ],
      isSeen,
    };
  };
}

function inReach(state, outsider) {
  const own = SQUARES.filter((_, at) => state.board[at]?.color === outsider);
  const open = withoutSecrets(state);
  return own.flatMap((square) => reachOf(open, square).map(({ to }) => to));
}

export const KINDS = {
  "secret rules": secretRules,
  handicaps: shippedHandicaps,
  "secret answers": secretAnswers,
  deals,
  darkness: veiled(
    () => [
      p("hide-squares"),
      on("on-move", {}, p("in-secret", { nobody: true, then: [p("roll", { then: [] })] })),
    ],
    () => () => false,
  ),
  fog: veiled(
    () => [p("hide-squares", { exceptReach: true }), p("set-royalty", { by: "capture" })],
    (state, outsider) => {
      const reach = inReach(state, outsider);
      return (_, square) => reach.includes(square);
    },
  ),
  "hidden pieces": veiled(
    (color) => [p("hide-pieces", { filter: { color, pieceType: ["knight", "rook"] } })],
    () => (piece) => piece.type !== "knight" && piece.type !== "rook",
  ),
};

function wordsOf(seed) {
  const { int } = dice(seed);
  return [int(0, 1e9), int(0, 1e9), int(0, 1e9), int(0, 1e9)];
}

/** What an honest umpire would let the outsider see of a state. */
function outside({ isSeen = () => sees, outsider }, state) {
  const shows = isSeen(state, outsider);
  const isShown = (piece, square) => piece.color === outsider || shows(piece, square);
  const board = state.board.map((piece, at) =>
    piece && isShown(piece, SQUARES[at])
      ? [piece.type, piece.color, piece.crown]
      : shows({}, SQUARES[at]),
  );
  const { rules, markers, grants, suspended, secrets: kept } = state.extras;
  const isOpen = ({ rule: at }) => !state.book.rules[at].id.startsWith("hidden");
  const open = [
    rules.filter(({ origin }) => isOpen(origin)).map(({ origin, until }) => [origin.rule, until]),
    markers.filter(({ origin }) => isOpen(origin)).map(({ square, kind }) => [square, kind]),
    grants.filter(({ scope }) => isOpen(scope.origin)).map(({ node, target }) => [node, target]),
  ];
  const asked = suspended && [
    suspended.choice.id,
    suspended.choice.options[outsider],
    listMoves(state)[0].player,
  ];
  const cards = [kept.cards[outsider], kept.cards[other(outsider)].length];
  return { isShown, all: [board, open, asked, cards, state.turn, state.ply, outcome(state).kind] };
}

/** The same for a step. */
function outsideOf(twins, { before, move, events, after }) {
  const { outsider } = twins;
  const [was, is] = [before, after].map((state) => outside(twins, state));
  const told = events.flatMap(({ rule: id, knownTo, ...event }) => {
    const isHidden = id?.startsWith("hidden") || (event.type === "die-rolled" && id === "veil");
    if (event.type === "check-given" || (isHidden && !ON_BOARD.test(event.type))) return [];
    if (event.type === "move-refused" || event.type === "card-drawn")
      return event.player === outsider ? event : event.type;
    if (event.type === "choice-resolved" && isHidden)
      return [[event.type, event.answers[outsider]]];
    if (event.type !== "piece-moved") return { ...event, id: isHidden ? null : id };
    const { piece, from, to } = event;
    const isSeen = was.isShown(piece, from) || is.isShown(piece, to);
    return isSeen ? { ...event, id: isHidden ? null : id, piece: [piece.type, piece.color] } : [];
  });
  const isAimed =
    move.type === "move" && !events.some(({ type }) => /piece-moved|move-refused/.test(type));
  return JSON.stringify([is.all, told, isAimed && move]);
}

function stepOf(before, move) {
  const { state: after, events } = applyMove(before, move);
  return { before, move, events, after };
}

/** A pair of games that look the same from outside as they begin. */
export function twinsOf(kind, seed) {
  for (let tries = 0; ; tries++) {
    const from = `${kind} ${seed} ${tries}`;
    const keeper = dice(from).pick(["white", "black"]);
    try {
      const { seeds = [from, from], ...made } = KINDS[kind](from, keeper);
      const twins = { ...made, keeper, outsider: other(keeper), seeds: seeds.map(wordsOf) };
      const firsts = made.setups.map((setup, at) =>
        createWithEvents({ ...setup, seed: twins.seeds[at] }),
      );
      const [one, two] = firsts.map(({ state, events }) =>
        outsideOf(twins, { before: state, move: {}, events, after: state }),
      );
      if (one === two && outcome(firsts[0].state).kind === "playing")
        return { ...twins, states: firsts.map(({ state }) => state), ...dice(from) };
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
    }
  }
}

/** The next step of each twin, by different moves of the keeper's where that can be. One may be null. */
function nextSteps(twins, states) {
  const { keeper, pick, chance } = twins;
  const [{ player }] = listMoves(states[0]);
  const [moves, rivals] = states.map((state) =>
    listMoves(state).filter((move) => move.player === player),
  );
  const plot = player === keeper && moves.findLast((move) => move.type === "action");
  const still = outsideOf(twins, { before: states[1], move: {}, events: [], after: states[1] });
  if (plot && chance(50) && outsideOf(twins, stepOf(states[0], plot)) === still)
    return [stepOf(states[0], plot), null];
  for (let tries = 0; tries < 12; tries++) {
    const step = stepOf(states[0], pick(moves));
    const seen = outsideOf(twins, step);
    if (outcome(step.after).kind !== "playing") continue;
    const others = player === keeper ? [pick(rivals), pick(rivals), pick(rivals)] : [];
    // What the outsider is offered is part of what is compared, so it is not looked up here.
    const same = findMove(states[1], moveToText(states[0], step.move));
    for (const move of same ? [...others, same] : others) {
      const twin = stepOf(states[1], move);
      if (outsideOf(twins, twin) === seen) return [step, twin];
    }
  }
  return null;
}

/** One twin's room, with all that has reached the outsider and a spectator. */
class Room {
  private readonly outside = [];
  private readonly fetched = [];
  history = [];

  constructor(
    readonly address,
    readonly twins,
    public state,
  ) {}

  async open({ fen, ...setup }, seed) {
    vi.spyOn(secrets, "newSeed").mockReturnValueOnce(seed);
    this.outsider = await this.enter({
      kind: "room.create",
      color: this.twins.outsider,
      listed: true,
      clock: { initial: 6000, increment: 3 },
      ...(fen && { layout: { kind: "fen", fen } }),
      ...setup,
    });
    ({ code: this.code, token: this.token } = this.outsider.state);
    this.keeper = await Peer.connect(this.address);
    await this.keeper.must({ kind: "room.join", protocolVersion: 2, code: this.code });
    this.spectator = await this.enter({ kind: "room.join", code: this.code, spectate: true });
  }

  private async enter(message) {
    const peer = await Peer.connect(this.address);
    this.outside.push(peer);
    await peer.must({ protocolVersion: 2, ...message });
    return peer;
  }

  async play(step) {
    const { move } = step;
    const peer = move.player === this.twins.keeper ? this.keeper : this.outsider;
    await peer.must({ kind: "ping" });
    const sent = { kind: "game.move", seq: peer.state.seq, move: moveToText(this.state, move) };
    await peer.must(sent);
    if (peer === this.outsider) this.lastSent = sent;
    this.follow(step);
  }

  follow(step) {
    this.history = [...this.history, step];
    this.state = step.after;
  }

  /** The step that the server has made for the keeper since `seq`, if it has. */
  async automaticStep(seq) {
    await this.keeper.must({ kind: "game.decline", offer: "rematch" });
    if (this.keeper.state.seq === seq) return null;
    const { history } = await this.keeper.must({
      kind: "room.join",
      protocolVersion: 2,
      code: this.code,
    });
    return stepOf(this.state, findMove(this.state, history.at(-1).move));
  }

  /** All that a prying client could do between two steps. */
  async pry(from, to, isReturning) {
    const { outsider, code, token } = this;
    await outsider.must({ kind: "ping" });
    const { seq } = outsider.state;
    for (const message of [
      { kind: "game.why-not", from, to },
      { kind: "game.reach", square: from },
      { kind: "game.move", seq, move: `${from}${from}x` },
      { kind: "game.move", seq: seq + 1, move: from + to },
      { kind: "submit-choice", choiceId: "c2", value: "nothing" },
      { kind: "game.offer", offer: "takeback" },
      { kind: "game.offer", offer: "draw" },
      ...(this.lastSent ? [this.lastSent] : []),
    ])
      await outsider.ask(message);
    if (!isReturning) return;
    this.outsider = await this.enter({ kind: "room.join", code, token });
    this.spectator = await this.enter({ kind: "room.join", code, spectate: true });
    const get = async (path, init) =>
      (await fetch(`${this.address}/api/rooms${path}`, init)).json();
    const body = JSON.stringify({ seats: [{ code, token }] });
    const mine = await get("/mine", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const listed = (await get("")).live.filter((room) => room.code === code);
    this.fetched.push(JSON.stringify([mine, listed, await get(`/${code}/record`)]));
  }

  /** Without what the server draws at random for every room, and the date. */
  async received() {
    for (const peer of this.outside) await peer.must({ kind: "ping" });
    const texts = [
      ...this.outside.flatMap(({ frames }) => frames.splice(0)),
      ...this.fetched.splice(0),
    ];
    return texts.map((text) =>
      text
        .replaceAll(this.code, "CODE")
        .replaceAll(this.token, "TOKEN")
        .replace(/"(requestId|startedAt)":"[^"]*"/g, ""),
    );
  }

  /** What the library gives the outsider: the known state and, on their turn, the bot's move. */
  knownAtHome() {
    const { state, history } = this;
    const { outsider: player } = this.twins;
    const isAsked = listMoves(state).some((move) => move.player === player);
    const move = isAsked && chooseMove(state, { player, nodes: 60, history });
    return [knownTo(state, player), knownTo(state, null), move].map((part) => JSON.stringify(part));
  }

  close() {
    for (const peer of [...this.outside, this.keeper]) peer.socket.terminate();
  }
}

/**
 * Plays twins side by side for as long as they look the same, and hands `compare` what the outsider
 * and a spectator got from each. Gives counts of what came about.
 */
export async function playTwins(address, wait, twins, length, compare) {
  const rooms = twins.states.map((state) => new Room(address, twins, state));
  const tally = { steps: 0, differing: 0, unnoticed: 0, refused: 0, timeouts: 0 };
  const check = async () => {
    const [one, two] = [await rooms[0].received(), await rooms[1].received()];
    compare([...one, ...rooms[0].knownAtHome()], [...two, ...rooms[1].knownAtHome()]);
  };
  try {
    for (const [at, room] of rooms.entries()) await room.open(twins.setups[at], twins.seeds[at]);
    await check();
    for (; tally.steps < length; tally.steps++) {
      const asked = listMoves(rooms[0].state).map(
        ({ type, player }) => type === "choose" && player,
      );
      if (
        asked.every((player) => player === twins.keeper) &&
        tally.timeouts === 0 &&
        twins.chance(70)
      ) {
        for (const room of rooms) await room.keeper.must({ kind: "ping" });
        // Once the time has passed, the server may answer at any moment without being prodded.
        const [one, two] = rooms.map(({ keeper }) => keeper.state.seq);
        wait(rooms[0].keeper.state.choiceEndsIn);
        const steps = [await rooms[0].automaticStep(one), await rooms[1].automaticStep(two)];
        if (steps.includes(null) || outsideOf(twins, steps[0]) !== outsideOf(twins, steps[1]))
          break;
        for (const [at, room] of rooms.entries()) room.follow(steps[at]);
        tally.timeouts++;
      } else {
        const steps = nextSteps(
          twins,
          rooms.map(({ state }) => state),
        );
        if (!steps) break;
        wait(0.25);
        for (const [at, room] of rooms.entries()) if (steps[at]) await room.play(steps[at]);
        if (!steps[1]) tally.unnoticed++;
        else if (JSON.stringify(steps[0].move) !== JSON.stringify(steps[1].move)) tally.differing++;
        if (steps[0].events[0]?.type === "move-refused") tally.refused++;
      }
      const prying = [twins.pick(SQUARES), twins.pick(SQUARES), twins.chance(20)];
      for (const room of rooms) await room.pry(...prying);
      await check();
    }
    return tally;
  } finally {
    for (const room of rooms) room.close();
  }
}
