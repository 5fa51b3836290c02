import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type CreateOptions, RoomClient, RoomError } from "../../src/protocol/index.js";
import type { Service } from "./processes.js";

// Random games are played through crashes. Afterwards the store must hold every move that anybody
// was told of, in its place, and every game must go on.

const PATIENCE_MS = 90_000;
const choiceTimeout = { mode: "timeout-with-default", seconds: 3600 } as const;
const GAMES: readonly CreateOptions[] = [
  { draft: true, clock: { initial: 3600, increment: 1 } },
  { rulesetIds: ["parry"], draft: { every: 2 } },
  {},
];

async function until(what: () => string, holds: () => boolean): Promise<void> {
  const started = performance.now();
  while (!holds()) {
    if (performance.now() - started > PATIENCE_MS) assert.fail(`Gave up waiting for ${what()}.`);
    await sleep(20);
  }
}

/** Goes on trying while the store is away, as a player would. */
async function insist<T>(request: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof RoomError && error.code === "STORE_UNAVAILABLE")) throw error;
      await sleep(100);
    }
  }
}

class Table {
  /** By place in the history: each move that was acknowledged or announced. */
  readonly told = new Map<number, string>();
  readonly players: readonly RoomClient[];

  constructor(nodes: readonly Service[]) {
    this.players = [nodes[0], nodes[nodes.length - 1]].map(({ url }) => new RoomClient(url));
    for (const player of this.players) {
      player.subscribe((message) => {
        if (message?.kind === "game.updated" && message.move)
          this.note(message.seq - 1, message.move);
      });
    }
  }

  get seq(): number {
    return Math.min(...this.players.map(({ room }) => room.seq));
  }

  get isOver(): boolean {
    return this.players.every(({ room }) => room.phase === "over");
  }

  toString(): string {
    const sides = this.players.map((player) => {
      const { seq, moves, phase } = player.room;
      return `${player.getSnapshot().connection}, ${phase}, seq ${seq}, ${moves.length} moves`;
    });
    return `room ${this.players[0].room.code} (${sides.join("; ")})`;
  }

  private note(place: number, move: string): void {
    assert.equal(this.told.get(place) ?? move, move, "Two moves were told of for one place.");
    this.told.set(place, move);
  }

  async open(options: CreateOptions): Promise<this> {
    const [host, guest] = this.players;
    const { code } = await host.create({ ...options, choiceTimeout });
    await guest.join({ code });
    await until(
      () => `${this} to start`,
      () => host.room.phase === "playing",
    );
    return this;
  }

  /** Makes a random move for one player who has any. */
  async step(): Promise<void> {
    const isLevel = this.players.every(({ room }) => room.seq === this.seq);
    const player = this.players.find(({ room }) => room.moves.length > 0);
    if (!player || !isLevel) return;
    const { seq, moves } = player.room;
    const move = moves[randomInt(moves.length)];
    // A move that was refused in an outage may have been stored all the same.
    await insist(async () => (player.room.seq === seq ? player.move(move) : undefined));
    this.note(seq, move);
  }

  async check(node: Service): Promise<void> {
    const told = [...this.told];
    const auditor = new RoomClient(node.url);
    const { code } = this.players[0].room;
    const { history } = await insist(() => auditor.join({ code, spectate: true })).finally(() =>
      auditor.close(),
    );
    for (const [place, move] of told) {
      const isSealed = place === history.length - 1 && history[place].move === undefined;
      if (!isSealed)
        assert.equal(history[place]?.move, move, `Room ${code} lost move ${place + 1}.`);
    }
  }

  close(): void {
    for (const player of this.players) player.close();
  }
}

export interface CrashRun {
  /** The first player sits on the first node, and the second on the last. */
  readonly nodes: readonly Service[];
  /** Each is crashed and started again, in this order. */
  readonly victims: readonly Service[];
  readonly games: number;
}

export async function crashRun({ nodes, victims, games }: CrashRun): Promise<{ moves: number }> {
  const tables: Table[] = [];
  const loops: Promise<void>[] = [];
  let isPlaying = true;
  let failure: unknown;
  const open = (options: CreateOptions): Promise<Table> => {
    const table = new Table(nodes);
    tables.push(table);
    return table.open(options);
  };
  async function keepPlaying(table: Table): Promise<void> {
    while (isPlaying && !table.isOver) await Promise.all([table.step(), sleep(randomInt(5, 40))]);
  }
  const start = (table: Table): number =>
    loops.push(
      keepPlaying(table).catch((error: unknown) => {
        failure ??= error;
      }),
    );
  async function allGoOn(): Promise<void> {
    const goals = tables.map((table) => table.seq + 2);
    const hasMoved = (table: Table, at: number): boolean => table.isOver || table.seq >= goals[at];
    await until(
      () => tables.filter((table, at) => !hasMoved(table, at)).join(" and "),
      () => failure !== undefined || tables.every(hasMoved),
    );
    if (failure) throw failure;
  }

  try {
    for (const victim of victims) {
      while (tables.filter(({ isOver }) => !isOver).length < games) {
        start(await open(GAMES[tables.length % GAMES.length]));
      }
      await allGoOn();
      // This one is certain to be caught with one answer sealed and the other still to come.
      const midChoice = await open({ rulesetIds: ["mind-control"] });
      await midChoice.step();
      await sleep(randomInt(100));
      await victim.crash();
      await sleep(200);
      await victim.start();
      start(midChoice);
      await allGoOn();
      for (const table of tables) await table.check(nodes[0]);
    }
  } finally {
    isPlaying = false;
    for (const table of tables) table.close();
    await Promise.all(loops);
  }
  return { moves: tables.reduce((sum, { told }) => sum + told.size, 0) };
}
