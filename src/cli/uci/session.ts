import { createInterface } from "node:readline";
import type { Analysis } from "../../bot/choose-move.js";
import { type ChessState, listMoves, moveToText } from "../../chess/index.js";
import { UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";
import { infoLines } from "./info.js";
import { limitsOf, searchMovesOf } from "./limits.js";
import { positionOf } from "./position.js";
import { Searcher } from "./searcher.js";
import { changeOf, optionLines, USUAL_SETTINGS, variantLine } from "./settings.js";

interface Search {
  readonly isEndless: boolean;
  /** Lets an endless search give its move. */
  readonly release: () => void;
  readonly answered: Promise<void>;
}

type Handler = (words: readonly string[]) => void | Promise<void>;

const NO_MOVE = "bestmove 0000";
const START = ["startpos"];

class Session {
  private settings = USUAL_SETTINGS;
  /** Undefined for the start; null after a refused position, so that no move is made for an older one. */
  private state: ChessState | null | undefined;
  private search: Search | null = null;
  private gamesBegun = 0;
  hasQuit = false;
  readonly searcher = new Searcher((reason) => this.remark(`The search failed: ${reason}`));

  private readonly handlers = new Map<string, Handler>(
    Object.entries<Handler>({
      uci: () => this.introduce(),
      isready: () => this.confirmReady(),
      ucinewgame: () => {
        this.state = undefined;
        this.gamesBegun++;
      },
      setoption: (words) => this.setOption(words),
      position: (words) => {
        this.state = null;
        this.state = positionOf(words, this.settings);
      },
      go: (words) => this.go(words),
      stop: () => this.stop(),
      ponderhit: () => this.stop(),
      debug: () => undefined,
      quit: () => {
        this.hasQuit = true;
      },
    }),
  );

  constructor(
    private readonly terminal: Terminal,
    private readonly name: string,
  ) {}

  /** As the protocol asks, unknown words before a command are skipped. */
  async obey(words: readonly string[]): Promise<void> {
    const at = words.findIndex((word) => this.handlers.has(word));
    if (at < 0) this.remark(`There is no command called "${words[0]}".`);
    else await this.explaining(() => this.handlers.get(words[at])?.(words.slice(at + 1)));
  }

  /** Waits for a search that will end by itself, and stops any other. */
  async settle(): Promise<void> {
    await (this.search?.isEndless ? this.stop() : this.search?.answered);
  }

  async close(): Promise<void> {
    this.searcher.close();
    await this.stop();
  }

  private async explaining(action: () => void | Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.remark([error.message, ...error.details].join(" "));
    }
  }

  private remark(text: string): void {
    this.terminal.print(`info string ${text.replace(/\s+/g, " ")}`);
  }

  private setOption(words: readonly string[]): void {
    const change = changeOf(words, this.settings);
    this.settings = { ...this.settings, ...change };
    if (!change.imported) return;
    for (const { message } of change.imported.problems) this.remark(message);
    // Chess programs learn of the new variants from this line.
    this.terminal.print(variantLine(this.settings));
  }

  private introduce(): void {
    const lines = [
      `id name ${this.name}`,
      "id author The Houserules project",
      ...optionLines(this.settings),
    ];
    this.terminal.print([...lines, "uciok"]);
  }

  private async confirmReady(): Promise<void> {
    if (!this.search) await this.searcher.ready();
    this.terminal.print("readyok");
  }

  private async stop(): Promise<void> {
    this.searcher.stop();
    this.search?.release();
    await this.search?.answered;
  }

  /** Every `go` gets a `bestmove`, or the other program would wait for ever. */
  private async go(words: readonly string[]): Promise<void> {
    await this.settle();
    await this.explaining(() => this.begin(words));
    if (!this.search) this.terminal.print(NO_MOVE);
  }

  private begin(words: readonly string[]): void {
    const began = Date.now();
    const state = this.state === undefined ? positionOf(START, this.settings) : this.state;
    if (!state) throw new UsageError("The last position was refused.");
    const player = listMoves(state).at(0)?.player;
    if (!player) throw new UsageError("The game is over.");
    const among = searchMovesOf(words, state);
    const { difficulty, overheadMs } = this.settings;
    const { ms, nodes = Infinity, depth, isEndless } = limitsOf(words, player, overheadMs);
    // In a game a forced move is played at once, but under analysis it gets a score.
    const lines = isEndless || this.settings.lines > 1 ? this.settings.lines : undefined;
    const options = { player, difficulty, nodes, depth, among, lines, seed: this.gamesBegun };
    const deadline = ms === undefined ? undefined : began + ms;
    const inform = (analysis: Analysis): void =>
      this.terminal.print(infoLines(state, analysis, Date.now() - began));
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const answered = this.searcher
      .search({ state, options, deadline }, inform)
      .then(async (best) => {
        inform(best);
        if (isEndless) await released;
        this.search = null;
        this.terminal.print(`bestmove ${moveToText(state, best.move)}`);
      });
    this.search = { isEndless, release, answered };
  }
}

/** Answers commands until `quit` or the end of the input. */
export async function speakUci(terminal: Terminal, name: string): Promise<void> {
  const session = new Session(terminal, name);
  await session.searcher.ready();
  const lines = createInterface({ input: terminal.streams.stdin });
  try {
    for await (const line of lines) {
      const words = line.trim().split(/\s+/);
      if (words[0] !== "") await session.obey(words);
      if (session.hasQuit) return;
    }
    await session.settle();
  } finally {
    lines.close();
    await session.close();
  }
}
