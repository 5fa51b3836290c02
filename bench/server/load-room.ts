import { randomInt } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import type { Position, ServerMessage, Welcome } from "../../src/protocol/index.js";

const GIVE_UP_MS = 20_000;

export class Tally {
  readonly latencies: number[] = [];
  readonly failures: string[] = [];
  /** The updates' sizes in bytes, by ply. */
  readonly sizes: number[][] = [];
}

const LISTS = Buffer.from(',"events":');

/** An update's events and view come last, and a random mover needs neither. */
function readHead(frame: Buffer): ServerMessage {
  const isUpdate = frame.toString("latin1", 0, 22) === '{"kind":"game.updated"';
  return JSON.parse(isUpdate ? `${frame.toString("utf8", 0, frame.indexOf(LISTS))}}` : `${frame}`);
}

function plyOf(fen: string): number {
  return 2 * (Number(fen.slice(fen.lastIndexOf(" "))) - 1) + (fen.includes(" b ") ? 1 : 0);
}

/** As light a client as can be, since it shares the machine with the server. */
class Player {
  position: Position | null = null;
  bytes = 0;
  readonly socket: WebSocket;
  private onMessage: ((message: ServerMessage) => void) | null = null;

  constructor(url: string) {
    this.socket = new WebSocket(`${url.replace("http", "ws")}/ws`, { skipUTF8Validation: true });
    this.socket.on("message", (frame: Buffer) => {
      const message = readHead(frame);
      if ("seq" in message) [this.position, this.bytes] = [message, frame.length];
      this.onMessage?.(message);
    });
  }

  send(message: object): void {
    this.socket.send(JSON.stringify({ ...message, protocolVersion: 2 }));
  }

  /** Rejects with the code of any error. */
  hears(fits: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("NO_ANSWER")), GIVE_UP_MS).unref();
      this.onMessage = (message) => {
        if (message.kind === "error") reject(new Error(message.reason ?? message.code));
        else if (fits(message)) resolve(message);
        else return;
        clearTimeout(timer);
      };
    });
  }
}

/** Two players who move at random. When their game ends they start another. */
export class LoadRoom {
  private readonly players: readonly Player[];
  private queue: Promise<void> = Promise.resolve();

  private constructor(players: readonly Player[]) {
    this.players = players;
  }

  static async open(hostUrl: string, guestUrl: string): Promise<LoadRoom> {
    const room = new LoadRoom([new Player(hostUrl), new Player(guestUrl)]);
    await Promise.all(room.players.map(({ socket }) => once(socket, "open")));
    await room.newGame();
    return room;
  }

  private async newGame(): Promise<void> {
    const [host, guest] = this.players;
    host.send({ kind: "room.create", draft: true, clock: { initial: 3600, increment: 1 } });
    const { code } = (await host.hears(({ kind }) => kind === "room.created")) as Welcome;
    guest.send({ kind: "room.join", code });
    await Promise.all([
      host.hears(({ kind }) => kind === "game.updated"),
      guest.hears(({ kind }) => kind === "room.joined"),
    ]);
  }

  private async move(due: number, tally: Tally): Promise<void> {
    const mover = this.players.find(({ position }) => position?.moves.length);
    if (!mover?.position) throw new Error("NO_MOVES");
    const { seq, moves } = mover.position;
    mover.send({ kind: "game.move", seq, move: moves[randomInt(moves.length)] });
    await Promise.all(
      this.players.map((player) => player.hears(({ kind }) => kind === "game.updated")),
    );
    tally.latencies.push(performance.now() - due);
    const { fen, phase } = mover.position;
    tally.sizes[plyOf(fen)] ??= [];
    tally.sizes[plyOf(fen)].push(Math.max(...this.players.map(({ bytes }) => bytes)));
    if (phase === "over") await this.newGame();
  }

  /** A move that has to wait for the one before is late by that wait too. */
  moveAt(due: number, tally: Tally): Promise<void> {
    this.queue = this.queue
      .then(() => this.move(due, tally))
      .catch((error: Error) => void tally.failures.push(error.message));
    return this.queue;
  }

  close(): void {
    for (const { socket } of this.players) socket.close();
  }
}
