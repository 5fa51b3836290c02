// Cuts PGN text into games, each with its tags and its tree of words. It knows no chess.

import { MAX_NAG } from "../record/annotations.js";
import { unescapedComment, unescapedPlay } from "./escapes.js";
import { isLetterGlyph, nagsOf } from "./glyphs.js";
import { Movetext, type Word } from "./movetext.js";
import { resultIn } from "./results.js";

export interface ScannedGame {
  readonly line: number;
  readonly tags: Map<string, string>;
  readonly movetext: Movetext;
  /** The text of a `[%houserules …]` comment. */
  enclosure: string | null;
  result: string | null;
  /** Why the text cannot be trusted to hold the whole game. */
  damage: Word | null;
  /** The line on which its variations went too deep to be read. */
  tooDeepAt: number | null;
}

export interface Scanned {
  readonly game: ScannedGame;
  /** How much of the text has been read, from 0 to 1. */
  readonly progress: number;
}

const SPACE = /[^\S\n]+|[,\]}]/y;
const NAG = /\$(\d*)/y;
const TAG = /\[\s{0,9}(\w[\w+#=:-]{0,254})\s{0,9}"((?:[^"\\\n]|\\.){0,9999})"\s{0,9}\]/y;
/** Quotes that are missing, curled or not escaped. */
const SLOPPY_TAG = /\[ ?(\w{1,255})[ \t]+["“”„']?(.{0,999}?)["“”']? ?\](?=[ \t]*(?:\n|$|\[))/y;
/** A comment that runs into the next game's tags was never closed. */
const COMMENT_END = /\}|\n[ \t]*\n(?=\[\w+ ")|$/g;
const COMMENT_FOLLOWS = /[ \t]*\n?[ \t]*(?=\{)/y;
const NEXT_GAME = /\n(?=[ \t]*\[\w+ ")|\n[ \t]*\n(?=1\.)|$/g;
const COMMAND = /\[%(houserules|play)\s([^[\]]*)\]/g;
/** With a promotion in brackets, and with a square after a comma, which may be a wall's. */
const WORD =
  /[^\s,{}()[\];$]+(?:(?<=\d=?)\([A-Z]\))?(?:(?<=[a-l]\d\d?|[A-Z]|0-0),(?:[a-l]\d\d?){1,2}(?![\w=-])[+#!?]*)?/y;
/** After two squares, a sign may turn the piece over. */
const TURNS_OVER = /^(?:[a-l]\d\d?){2}[-+](?=[!?]*$)/;
const REST_OF_LINE = /.*/y;
const MOVE_NUMBER = /^\d*[.…]+|^\d+$/;
/** A result that starts with a digit. Those of signs alone are judgements there, and `0-0` may castle. */
const SCORED = /^(?!0[-–—]0$)[\d½*]/;
const NULL_MOVE = /^(?:--|Z0|0000|@@@@|null|<>)(?=[!?]*$)/;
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
function endsInDoubleForfeit({ tags, movetext: { moves }, result }: ScannedGame): boolean {
  if (result !== null || !/^0[-–—]0$/.test(moves.at(-1)?.text ?? "")) return false;
  const tagged = resultIn(tags.get("Result")?.trim() ?? "");
  return tagged === "0-0" || (moves.length === 1 && !tags.has("FEN"));
}

function withoutMarks(move: string): string {
  return TURNS_OVER.exec(move)?.[0] ?? move.replace(JOINED_GLYPH, "").replace(TRAILING_MARKS, "");
}

class Scanner {
  private readonly text: string;
  private at = 0;
  private line = 1;
  /** Line ends since the last thing read. */
  private breaks = 1;
  /** Comments that came before their game's first tag or move. */
  private foreword: string[] = [];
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
    this.game ??= {
      line: this.line,
      tags: new Map(),
      movetext: new Movetext(this.foreword.splice(0)),
      enclosure: null,
      result: null,
      damage: null,
      tooDeepAt: null,
    };
    return this.game;
  }

  private finish(): void {
    const { game } = this;
    const line = game?.movetext.openSince;
    if (game && line) game.damage ??= { text: 'a "(" is never closed', line };
    if (game && this.number === null && endsInDoubleForfeit(game)) {
      game.movetext.dropLastMove();
      game.result = "0-0";
    }
    this.finished = game ?? this.finished;
    this.number = null;
    this.game = null;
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
    else if (character === "(") this.variation();
    else if (character === ")") {
      this.game?.movetext.close();
      this.at++;
    } else if (character === ";") {
      this.skipLine();
      this.game?.movetext.addComment(text.slice(at + 1, this.at));
    } else if (character === "$") {
      const [whole, digits] = matchAt(NAG, text, at) ?? [character];
      if (digits && Number(digits) <= MAX_NAG) this.game?.movetext.addNags([Number(digits)]);
      this.at += whole.length;
    } else {
      const space = matchAt(SPACE, text, at);
      if (space) this.at += space[0].length;
      else this.word(matchAt(WORD, text, at)?.[0] ?? character, breaks);
    }
  }

  private variation(): void {
    const { game, line } = this;
    this.at++;
    this.number = null;
    if (!game || game.movetext.open(line)) return;
    game.tooDeepAt = line;
    this.advance((matchAt(NEXT_GAME, this.text, this.at)?.index ?? this.at) - this.at);
    this.finish();
  }

  private tag(): void {
    const found = matchAt(TAG, this.text, this.at) ?? matchAt(SLOPPY_TAG, this.text, this.at);
    const { game, line } = this;
    if (!found) {
      const startsGame = /^\[\w+ "/.test(this.text.slice(this.at, this.at + 40));
      if (startsGame && game?.movetext.moves.length) this.finish();
      if (this.game || startsGame) this.current().damage ??= { text: "a tag is cut short", line };
      this.skipLine();
      return;
    }
    const [whole, name, value] = found;
    const startsAgain = game?.tags.keys().next().value === name;
    if (game && (game.movetext.moves.length > 0 || startsAgain)) this.finish();
    this.current().tags.set(name, value.replace(/\\(["\\])/g, "$1"));
    this.advance(whole.length);
  }

  private comment(): void {
    const { text, at, line, game } = this;
    const end = matchAt(COMMENT_END, text, at);
    const body = text.slice(at + 1, end?.index);
    this.advance(1 + body.length + (end?.[0].length ?? 0));
    if (end?.[0] !== "}") {
      this.current().damage ??= { text: 'a "{" is never closed', line };
      this.finish();
      return;
    }
    if (!game) {
      this.foreword.push(unescapedComment(body.replace(COMMAND, "")));
      return;
    }
    // Another program may have run our commands together with the comments round them.
    let from = 0;
    for (const { 0: whole, 1: command, 2: argument, index } of body.matchAll(COMMAND)) {
      game.movetext.addComment(unescapedComment(body.slice(from, index)));
      from = index + whole.length;
      const packed = argument.replace(/\s+/g, "");
      if (command === "play") game.movetext.addMove({ text: unescapedPlay(packed), line });
      else game.enclosure = packed;
    }
    game.movetext.addComment(unescapedComment(body.slice(from)));
  }

  private end(result: string): void {
    // Some programs write the result twice.
    if (this.game) this.game.result = result;
    while (this.game) {
      const gap = matchAt(COMMENT_FOLLOWS, this.text, this.at);
      if (!gap) break;
      this.advance(gap[0].length);
      this.comment();
    }
    this.finish();
  }

  private word(word: string, breaks: number): void {
    // Between games, a line that does not start like moves is a heading or a remark.
    if (!this.game && !STARTS_MOVETEXT.test(word)) {
      this.skipLine();
      return;
    }
    this.at += word.length;
    const isMainLine = !this.game?.movetext.openSince;
    const result = SCORED.test(word) ? resultIn(word) : null;
    if (result !== null) {
      if (isMainLine) this.end(result);
      return;
    }
    const startsAgain = isMainLine && breaks > 1 && /^1\.(?!\.)/.test(word);
    if (startsAgain && (this.game?.movetext.moves.length ?? 0) > 1) this.finish();
    const { movetext } = this.current();
    const move = NULL_MOVE.test(word) ? word : word.replace(MOVE_NUMBER, "");
    const isNumbered = move !== word || this.number === "alone";
    // After a number, a lone letter is a piece that has come apart from its square.
    if (!isNumbered && isLetterGlyph(move)) {
      const nags = nagsOf(move);
      if (nags.length > 0) movetext.addNags(nags);
      else movetext.addComment(move);
      return;
    }
    this.number = isNumbered ? (move === "" ? "alone" : "joined") : null;
    const pass = NULL_MOVE.exec(move)?.[0];
    const bare = pass ?? (REMARK.test(move) ? "" : withoutMarks(move));
    if (bare !== "") movetext.addMove({ text: pass ? "pass" : bare, line: this.line });
    if (bare !== move) movetext.addNags(nagsOf(move.slice(bare.length)));
  }
}

export function scanPgn(text: string): Generator<Scanned> {
  // Files joined end to end have byte-order marks in the middle, and old ones end in Ctrl-Z.
  const plain = text.replace(/\r\r?\n|\r/g, "\n").replaceAll("\uFEFF", "");
  return new Scanner(plain.replaceAll("\u001A", "")).games();
}
