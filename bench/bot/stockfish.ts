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

/** Starts the program on the path, or Debian's. */
export async function talkToStockfish(program = "stockfish"): Promise<Conversation> {
  const child = spawn(program, {
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  });
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error(`This needs ${program}. On Debian: apt-get install ${program}`, { cause });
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

export interface Rival {
  readonly elo: number;
  readonly ms: number;
  /** Fairy-Stockfish's name for the variant. Without one, Stockfish plays. */
  readonly variant?: string;
}

/** Stockfish or Fairy-Stockfish, held to a rating. */
export async function startStockfish({ elo, ms, variant }: Rival): Promise<Opponent> {
  const { tell, hear, quit } = await talkToStockfish(variant ? "fairy-stockfish" : "stockfish");
  const ask = async (commands: string, last: string): Promise<string[]> => {
    tell(commands);
    return (await hear(last, 1))[0];
  };
  const options = {
    UCI_LimitStrength: true,
    UCI_Elo: elo,
    ...(variant && { UCI_Variant: variant }),
  };
  const settings = Object.entries(options).map(
    ([name, value]) => `setoption name ${name} value ${value}`,
  );
  await ask(["uci", ...settings, "isready"].join("\n"), "readyok");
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
