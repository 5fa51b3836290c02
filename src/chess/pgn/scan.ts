// Cuts PGN text into games, each with its tags and the words of its main line. It knows no chess.

import { resultIn } from "./results.js";

export interface Word {
  readonly text: string;
  readonly line: number;
  /** What the mover had left afterwards, in milliseconds. */
  clock?: number;
}

export interface ScannedGame {
  readonly line: number;
  readonly tags: Map<string, string>;
  /** The main line's moves, and the answers and actions that its comments hold. */
  readonly moves: Word[];
  /** The text of a `[%houserules …]` comment. */
  enclosure: string | null;
  result: string | null;
  /** Why the text cannot be trusted to hold the whole game. */
  damage: Word | null;
}

export interface Scanned {
  readonly game: ScannedGame;
  /** How much of the text has been read, from 0 to 1. */
  readonly progress: number;
}

const SPACE = /[^\S\n]+|[,)\]}]|\$\d*|;.*/y;
const TAG = /\[\s{0,9}(\w[\w+#=:-]{0,254})\s{0,9}"((?:[^"\\\n]|\\.){0,9999})"\s{0,9}\]/y;
/** Quotes that are missing, curled or not escaped. */
const SLOPPY_TAG = /\[ ?(\w{1,255})[ \t]+["“”„']?(.{0,999}?)["“”']? ?\](?=[ \t]*(?:\n|$|\[))/y;
/** A comment that runs into the next game's tags was never closed. */
const COMMENT_END = /\}|\n[ \t]*\n(?=\[\w+ ")|$/g;
const COMMAND = /\[%(houserules|play)\s([^[\]]*)\]/g;
const WORD = /[^\s,{}()[\];$]+(?:(?<=\d=?)\([A-Z]\))?/y;
const REST_OF_LINE = /.*/y;
const MOVE_NUMBER = /^\d*[.…]+|^\d+$/;
/** A result that starts with a digit. Those of signs alone are judgements there, and `0-0` may castle. */
const SCORED = /^(?!0[-–—]0$)[\d½*]/;
const CLOCK = /\[%clk\s+(?:(\d{1,4}):)?(\d{1,2}):(\d{1,2}(?:\.\d{1,3})?)\s*\]/;
const NULL_MOVE = /^(?:--|Z0|0000|@@@@|null|<>)[!?]*$/;
/** Glyphs made of letters: a novelty, a diagram, an editor's remark, the bishop pair and the like. */
const LETTER_GLYPH = /^[!?]*(?:T?N|D|RR|BB|Z|[Zz]z|w\/o?|o[.^/]+o?|ch|mate|ff|[ΔΘ])[!?]*$/;
const JOINED_GLYPH = /(?<=[!?+#])(?:T?N|D)$/;
/** Judgements such as `+-` and `!?`, and `e.p.`. */
const REMARK = /^(?:[^\p{L}\p{N}]*|e\.?p\.?[+#!?]*)$/u;
const TRAILING_MARKS = /(?<=[\p{L}\p{N})])[^\p{L}\p{N})]{1,9}$/u;
const STARTS_MOVETEXT =
  /^(?:\d+[.…]|\d+$|[A-Z♔-♟]?[a-l]?\d?[-x@]?[a-l]\d|[O0]-[O0]|\*$|[01][-–][01½]|1\/2|½)/u;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** `0-0` is a double forfeit only at the very end, where the tag says so or nothing could castle. */
function endsInDoubleForfeit({ tags, moves, result }: ScannedGame): boolean {
  if (result !== null || !/^0[-–—]0$/.test(moves.at(-1)?.text ?? "")) return false;
  const tagged = resultIn(tags.get("Result")?.trim() ?? "");
  return tagged === "0-0" || (moves.length === 1 && !tags.has("FEN"));
}

function unescaped(text: string): string {
  return text.replace(/%([0-9a-f]{4})/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

class Scanner {
  private readonly text: string;
  private at = 0;
  private line = 1;
  /** Line ends since the last thing read. */
  private breaks = 1;
  /** The lines on which the open variations began. */
  private variations: number[] = [];
  /** Whether the last word was a move number alone, or had one before its move. */
  private number: "alone" | "joined" | null = null;
  private game: ScannedGame | null = null;
  private finished: ScannedGame | null = null;

  constructor(text: string) {
    this.text = text;
  }

  *games(): Generator<Scanned> {
    while (this.at < this.text.length) {
      this.step();
      if (this.finished) yield { game: this.finished, progress: this.at / this.text.length };
      this.finished = null;
    }
    this.finish();
    if (this.finished) yield { game: this.finished, progress: 1 };
  }

  private current(): ScannedGame {
    const { line } = this;
    this.game ??= { line, tags: new Map(), moves: [], enclosure: null, result: null, damage: null };
    return this.game;
  }

  private finish(): void {
    const [line] = this.variations;
    if (this.game && line) this.game.damage ??= { text: 'a "(" is never closed', line };
    if (this.game && this.number === null && endsInDoubleForfeit(this.game)) {
      this.game.moves.pop();
      this.game.result = "0-0";
    }
    this.finished = this.game ?? this.finished;
    this.number = null;
    this.game = null;
    this.variations = [];
  }

  private advance(length: number): void {
    for (const end = this.at + length; this.at < end; this.at++)
      if (this.text[this.at] === "\n") this.line++;
  }

  private skipLine(): void {
    this.at += matchAt(REST_OF_LINE, this.text, this.at)?.[0].length || 1;
  }

  private step(): void {
    const { text, at, breaks } = this;
    const character = text[at];
    if (character === "\n") {
      this.breaks++;
      this.advance(1);
      return;
    }
    if (!/\s/.test(character)) this.breaks = 0;
    if (character === "{") this.comment();
    else if (character === "[") this.tag();
    else if (character === "%" && breaks > 0) this.skipLine();
    else if (character === "(") {
      if (this.game) this.variations.push(this.line);
      this.at++;
    } else {
      if (character === ")") this.variations.pop();
      const space = matchAt(SPACE, text, at);
      if (space) this.at += space[0].length;
      else this.word(matchAt(WORD, text, at)?.[0] ?? character, breaks);
    }
  }

  private tag(): void {
    const found = matchAt(TAG, this.text, this.at) ?? matchAt(SLOPPY_TAG, this.text, this.at);
    const { game, line } = this;
    if (!found) {
      const startsGame = /^\[\w+ "/.test(this.text.slice(this.at, this.at + 40));
      if (startsGame && game?.moves.length) this.finish();
      if (this.game || startsGame) this.current().damage ??= { text: "a tag is cut short", line };
      this.skipLine();
      return;
    }
    const [whole, name, value] = found;
    const startsAgain = game?.tags.keys().next().value === name;
    if (game && (game.moves.length > 0 || startsAgain)) this.finish();
    this.current().tags.set(name, value.replace(/\\(["\\])/g, "$1"));
    this.advance(whole.length);
  }

  private comment(): void {
    const { text, at, line, game } = this;
    const end = matchAt(COMMENT_END, text, at);
    const body = text.slice(at, end?.index);
    this.advance(body.length + (end?.[0].length ?? 0));
    if (end?.[0] !== "}") {
      this.current().damage ??= { text: 'a "{" is never closed', line };
      this.finish();
    } else if (game && this.variations.length === 0) {
      const clock = CLOCK.exec(body);
      const last = game.moves.at(-1);
      if (clock && last) {
        const [hours, minutes, seconds] = clock.slice(1).map((part) => Number(part ?? 0));
        last.clock = Math.round(((hours * 60 + minutes) * 60 + seconds) * 1000);
      }
      for (const [, command, argument] of body.matchAll(COMMAND)) {
        const packed = argument.replace(/\s+/g, "");
        if (command === "play") game.moves.push({ text: unescaped(packed), line });
        else game.enclosure = packed;
      }
    }
  }

  private word(word: string, breaks: number): void {
    // Between games, a line that does not start like moves is a heading or a remark.
    if (!this.game && !STARTS_MOVETEXT.test(word)) {
      this.skipLine();
      return;
    }
    this.at += word.length;
    if (this.variations.length > 0) return;
    const result = SCORED.test(word) ? resultIn(word) : null;
    if (result !== null) {
      // Some programs write the result twice.
      if (this.game) this.game.result = result;
      this.finish();
      return;
    }
    if (breaks > 1 && /^1\.(?!\.)/.test(word) && (this.game?.moves.length ?? 0) > 1) this.finish();
    const { moves } = this.current();
    const move = NULL_MOVE.test(word) ? word : word.replace(MOVE_NUMBER, "");
    const isNumbered = move !== word || this.number === "alone";
    // After a number, a lone letter is a piece that has come apart from its square.
    if (!isNumbered && LETTER_GLYPH.test(move)) return;
    this.number = isNumbered ? (move === "" ? "alone" : "joined") : null;
    if (NULL_MOVE.test(move)) moves.push({ text: "pass", line: this.line });
    else if (!REMARK.test(move)) {
      const text = move.replace(JOINED_GLYPH, "").replace(TRAILING_MARKS, "");
      moves.push({ text, line: this.line });
    }
  }
}

export function scanPgn(text: string): Generator<Scanned> {
  // Files joined end to end have byte-order marks in the middle, and old ones end in Ctrl-Z.
  const plain = text.replace(/\r\r?\n|\r/g, "\n").replaceAll("\uFEFF", "");
  return new Scanner(plain.replaceAll("\u001A", "")).games();
}
