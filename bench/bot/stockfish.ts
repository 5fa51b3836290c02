import { spawn } from "node:child_process";
import { once } from "node:events";
import { moveFor, type Player } from "./match.js";

export interface Opponent {
  readonly player: Player;
  quit(): void;
}

export interface Conversation {
  tell(commands: string): void;
  /** The next `count` answers. Each is the lines up to one that starts with `last`. */
  hear(last: string, count: number): Promise<string[][]>;
  quit(): void;
}

/** Starts the `stockfish` on the path, or Debian's. */
export async function talkToStockfish(): Promise<Conversation> {
  const child = spawn("stockfish", {
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  });
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error("This needs Stockfish. On Debian: apt-get install stockfish", { cause });
  });
  const chunks = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  let unread = "";
  const hear: Conversation["hear"] = async (last, count) => {
    const answers: string[][] = [];
    let lines: string[] = [];
    while (answers.length < count) {
      const end = unread.indexOf("\n");
      if (end < 0) {
        const chunk = await chunks.next();
        if (chunk.done) throw new Error(`Stockfish stopped before it said "${last}".`);
        unread += chunk.value;
        continue;
      }
      lines.push(unread.slice(0, end));
      if (unread.startsWith(last)) {
        answers.push(lines);
        lines = [];
      }
      unread = unread.slice(end + 1);
    }
    return answers;
  };
  return {
    tell: (commands) => child.stdin.write(`${commands}\n`),
    hear,
    quit: () => child.stdin.end("quit\n"),
  };
}

/** Stockfish held to a rating. */
export async function startStockfish(elo: number, ms: number): Promise<Opponent> {
  const { tell, hear, quit } = await talkToStockfish();
  const ask = async (commands: string, last: string): Promise<string[]> => {
    tell(commands);
    return (await hear(last, 1))[0];
  };
  await ask(
    `uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${elo}\nisready`,
    "readyok",
  );
  let lastGame = -1;
  return {
    player: async ({ state, game, history }) => {
      if (game !== lastGame) await ask("ucinewgame\nisready", "readyok");
      lastGame = game;
      const reply = await ask(
        `position startpos moves ${history.join(" ")}\ngo movetime ${ms}`,
        "bestmove",
      );
      return moveFor(state, reply[reply.length - 1].split(" ")[1]);
    },
    quit,
  };
}
