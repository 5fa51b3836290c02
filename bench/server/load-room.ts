import { randomInt } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import type { Position, ServerMessage, Welcome } from "../../src/protocol/index.js";

const GIVE_UP_MS = 20_000;

export class Tally {
  readonly latencies: number[] = [];
  readonly failures: string[] = [];
  updateBytes = 0;
}

const LISTS = Buffer.from(',"events":');

/** An update's events and view come last, and a random mover needs neither. */
function readHead(frame: Buffer): ServerMessage {
  const isUpdate = frame.toString("latin1", 0, 22) === '{"kind":"game.updated"';
  return JSON.parse(isUpdate ? `${frame.toString("utf8", 0, frame.indexOf(LISTS))}}` : `${frame}`);
}

/** As light a client as can be, since it shares the machine with the server. */
class Player {
  position: Position | null = null;
  seat: Pick<Welcome, "code" | "token"> | null = null;
  bytes = 0;
  private socket: WebSocket | null = null;
  private readonly url: string;
  private readonly address: string;
  private onMessage: ((message: ServerMessage) => void) | null = null;

  constructor(url: string, address: string) {
    this.url = `${url.replace("http", "ws")}/ws`;
    this.address = address;
  }

  async connect(): Promise<void> {
    const headers = { "x-forwarded-for": this.address };
    const socket = new WebSocket(this.url, { skipUTF8Validation: true, headers });
    this.socket = socket;
    socket.on("message", (frame: Buffer) => {
      const message = readHead(frame);
      if ("token" in message) this.seat = { code: message.code, token: message.token };
      if ("seq" in message) {
        const { seq, moves, phase } = message;
        [this.position, this.bytes] = [{ seq, moves, phase } as Position, frame.length];
      }
      this.onMessage?.(message);
    });
    await once(socket, "open");
    // A line that breaks shows as a move with no answer.
    socket.on("error", () => socket.terminate());
  }

  send(message: object): void {
    this.socket?.send(JSON.stringify({ ...message, protocolVersion: 2 }));
  }

  /** Rejects with the code of any error. */
  hears(kind: ServerMessage["kind"]): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("NO_ANSWER")), GIVE_UP_MS).unref();
      this.onMessage = (message) => {
        if (message.kind === "error") reject(new Error(message.reason ?? message.code));
        else if (message.kind === kind) resolve();
        else return;
        clearTimeout(timer);
      };
    });
  }

  close(): void {
    this.socket?.terminate();
  }
}

/** Two players who move at random, each from an address of their own. When their game ends they start another. */
export class LoadRoom {
  private readonly players: readonly Player[];
  private queue: Promise<void> = Promise.resolve();

  private constructor(players: readonly Player[]) {
    this.players = players;
  }

  static async open(index: number, urls: readonly string[]): Promise<LoadRoom> {
    const players = [1, 2].map(
      (side) => new Player(urls[randomInt(urls.length)], `10.${side}.${index >> 8}.${index & 255}`),
    );
    const room = new LoadRoom(players);
    await Promise.all(players.map((player) => player.connect()));
    await room.newGame();
    return room;
  }

  private async newGame(): Promise<void> {
    const [host, guest] = this.players;
    host.send({ kind: "room.create", draft: true, clock: { initial: 3600, increment: 1 } });
    await host.hears("room.created");
    guest.send({ kind: "room.join", code: host.seat?.code });
    await Promise.all([host.hears("game.updated"), guest.hears("room.joined")]);
  }

  /** Takes both seats again, as after a restart. */
  async comeBack(): Promise<void> {
    await Promise.all(
      this.players.map(async (player) => {
        await player.connect();
        player.send({ kind: "room.join", ...player.seat });
        await player.hears("room.joined");
      }),
    );
  }

  private async move(due: number, tally: Tally): Promise<void> {
    const mover = this.players.find(({ position }) => position?.moves.length);
    if (!mover?.position) throw new Error("NO_MOVES");
    const { seq, moves } = mover.position;
    mover.send({ kind: "game.move", seq, move: moves[randomInt(moves.length)] });
    await Promise.all(this.players.map((player) => player.hears("game.updated")));
    tally.latencies.push(performance.now() - due);
    tally.updateBytes += mover.bytes;
    if (mover.position.phase === "over") await this.newGame();
  }

  /** A move that has to wait for the one before is late by that wait too. */
  moveAt(due: number, tally: Tally): Promise<void> {
    this.queue = this.queue
      .then(() => this.move(due, tally))
      .catch((error: Error) => void tally.failures.push(error.message));
    return this.queue;
  }

  close(): void {
    for (const player of this.players) player.close();
  }
}
