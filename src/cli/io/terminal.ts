import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import { oneLine } from "../../kit/one-line.js";

export interface Streams {
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly stdout: NodeJS.WritableStream & { readonly isTTY?: boolean; readonly columns?: number };
  readonly stderr: NodeJS.WritableStream;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** One line, or several. A string is never more than one, so no text from a file can add a line of its own. */
export type Lines = string | readonly string[];

function printable(lines: Lines): string {
  return `${[lines].flat().map(oneLine).join("\n")}\n`;
}

/** JSON escapes only the first 32 control characters. This escapes the rest, and reads back the same. */
function printableJson(value: unknown): string {
  const escaped = (character: string): string =>
    oneLine(character) === character
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[^\n -~]/g, escaped)}\n`;
}

/** All that a command reads from and says to its user. */
export class Terminal {
  /** 0, or 1 once a command has reported a finding. */
  status = 0;
  private reader: { readonly editor: Interface; readonly lines: AsyncIterator<string> } | null =
    null;
  private isEchoing = true;
  /** The lines that the up arrow brings back. */
  private typed: string[] = [];

  constructor(readonly streams: Streams) {}

  get hasColor(): boolean {
    const { env, stdout } = this.streams;
    if (env.NO_COLOR) return false;
    if (env.FORCE_COLOR) return env.FORCE_COLOR !== "0";
    return stdout.isTTY === true && env.TERM !== "dumb";
  }

  /** Someone is typing at a screen. */
  get isLive(): boolean {
    return this.streams.stdin.isTTY === true && this.streams.stdout.isTTY === true;
  }

  /** Wipes the screen, what has scrolled off it, and what has been typed. */
  clear(): void {
    this.typed.length = 0;
    if (this.isLive) this.streams.stdout.write("\x1b[H\x1b[2J\x1b[3J");
  }

  print(lines: Lines = ""): void {
    this.streams.stdout.write(printable(lines));
  }

  /** For text that holds our own escape codes and nothing of a user's. */
  printStyled(text: string): void {
    this.streams.stdout.write(`${text}\n`);
  }

  printJson(value: unknown): void {
    this.streams.stdout.write(printableJson(value));
  }

  warn(lines: Lines): void {
    this.streams.stderr.write(printable(lines));
  }

  /** The next line, trimmed, or null at the end of input. A secret is not shown as it is typed. */
  async ask(prompt: string, { secret = false } = {}): Promise<string | null> {
    const { stdin, stdout } = this.streams;
    const { isLive } = this;
    const { editor, lines } = this.openReader(isLive);
    if (isLive && !secret) {
      editor.setPrompt(oneLine(prompt));
      editor.prompt();
    } else stdout.write(oneLine(prompt));
    this.isEchoing = !secret;
    const next = await lines.next();
    this.isEchoing = true;
    const line = next.done ? null : next.value.trim();
    if (line === null || secret) this.print();
    else if (!stdin.isTTY) this.print(line);
    return line;
  }

  close(): void {
    this.reader?.editor.close();
  }

  private openReader(isLive: boolean): NonNullable<Terminal["reader"]> {
    if (this.reader) return this.reader;
    const output = new Writable({
      write: (chunk, _encoding, done) => {
        if (this.isEchoing) this.streams.stdout.write(chunk);
        done();
      },
    });
    const editor = createInterface({ input: this.streams.stdin, output, terminal: isLive });
    // The up arrow must not bring a secret back.
    editor.on("history", (history) => {
      if (!this.isEchoing) history.shift();
      this.typed = history;
    });
    editor.on("SIGINT", () => editor.close());
    this.reader = { editor, lines: editor[Symbol.asyncIterator]() };
    return this.reader;
  }
}
