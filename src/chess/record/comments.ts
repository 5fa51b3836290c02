import type { SquareName } from "../types/basics.js";

// Programs keep clocks, evaluations and arrows inside comments, as commands such as `[%clk 0:04:58]`.
// Comments are stored as they were written, so a command that we do not know is kept too.

export const SHAPE_COLORS = ["green", "red", "blue", "yellow"] as const;

/** An arrow, or a circle when its two squares are the same. */
export interface Shape {
  readonly color: (typeof SHAPE_COLORS)[number];
  readonly from: SquareName;
  readonly to: SquareName;
}

/** For White: a lead in pawns, or a forced win in so many moves. */
export type Evaluation = { readonly pawns: number } | { readonly mate: number };

export interface CommentParts {
  /** The words, without the commands. */
  readonly text: string;
  /** What the mover had left, in milliseconds. */
  readonly clock?: number;
  readonly evaluation?: Evaluation;
  readonly shapes: readonly Shape[];
}

type Comments = readonly string[] | undefined;

const COMMAND = /\[%(\w{1,40})\s([^[\]]*)\]/g;
const CLOCK = /^(?:(\d{1,5}):)?(\d{1,2}):(\d{1,2}(?:\.\d{0,3})?)$/;
const EVALUATION = /^(#?)([+-]?(?:\d{1,6}(?:\.\d{1,6})?|\.\d{1,6}))(?:,\d+)?$/;
const SHAPE = /\b([GRBY])([a-l]\d\d?)([a-l]\d\d?)?\b/g;

function argumentsOf(comments: Comments, name: string): string[] {
  return (comments ?? []).flatMap((comment) =>
    [...comment.matchAll(COMMAND)].flatMap((found) => (found[1] === name ? found[2].trim() : [])),
  );
}

export function commandIn(comments: Comments, name: string): string | undefined {
  return argumentsOf(comments, name).at(-1);
}

/** The comments with this command in place of any of that name. Null only removes it. */
export function withCommand(comments: Comments, name: string, argument: string | null): string[] {
  const others = (comments ?? [])
    .map((one) => one.replace(COMMAND, (whole, found) => (found === name ? "" : whole)).trim())
    .filter((comment) => comment !== "");
  return argument === null ? others : [...others, `[%${name} ${argument}]`];
}

export function textIn(comments: Comments): string {
  const parts = (comments ?? []).map((comment) => comment.replace(COMMAND, "").trim());
  return parts.filter((part) => part !== "").join("\n");
}

/** Replaces the words and keeps the commands. Words that look like a command are kept from being one. */
export function withText(comments: Comments, text: string): string[] {
  const commands = (comments ?? []).flatMap((comment) => comment.match(COMMAND) ?? []);
  return [text.replaceAll("[%", "[ %").trim(), commands.join(" ")].filter((one) => one !== "");
}

export function clockIn(comments: Comments): number | undefined {
  const parts = CLOCK.exec(commandIn(comments, "clk") ?? "")?.slice(1);
  if (!parts) return undefined;
  const [hours, minutes, seconds] = parts.map((part) => Number(part ?? 0));
  return Math.round(((hours * 60 + minutes) * 60 + seconds) * 1000);
}

export function withClock(comments: Comments, ms: number): string[] {
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
  const padded = (count: number): string => `${count < 10 ? "0" : ""}${count}`;
  return withCommand(
    comments,
    "clk",
    `${hours}:${padded(minutes)}:${padded((ms % 60_000) / 1000)}`,
  );
}

export function evaluationIn(comments: Comments): Evaluation | undefined {
  const [, isMate, number] = EVALUATION.exec(commandIn(comments, "eval") ?? "") ?? [];
  if (number === undefined) return undefined;
  return isMate ? { mate: Math.round(Number(number)) } : { pawns: Number(number) };
}

export function withEvaluation(comments: Comments, evaluation: Evaluation): string[] {
  const text = "mate" in evaluation ? `#${evaluation.mate}` : evaluation.pawns.toFixed(2);
  return withCommand(comments, "eval", text);
}

function letterOf(color: Shape["color"]): string {
  return color.charAt(0).toUpperCase();
}

export function shapesIn(comments: Comments): Shape[] {
  const listed = [...argumentsOf(comments, "csl"), ...argumentsOf(comments, "cal")].join();
  return [...listed.matchAll(SHAPE)].flatMap(([, letter, from, to = from]) =>
    SHAPE_COLORS.filter((color) => letterOf(color) === letter).map((color) => ({
      color,
      from,
      to,
    })),
  );
}

export function withShapes(comments: Comments, shapes: readonly Shape[]): string[] {
  const listed = (isCircle: boolean): string | null =>
    shapes
      .filter(({ from, to }) => (from === to) === isCircle)
      .map(({ color, from, to }) => letterOf(color) + from + (isCircle ? "" : to))
      .join() || null;
  return withCommand(withCommand(comments, "csl", listed(true)), "cal", listed(false));
}

/** Takes a move's comments apart into their words and the commands that chess programs share. */
export function readComments(comments: readonly string[] = []): CommentParts {
  const [clock, evaluation] = [clockIn(comments), evaluationIn(comments)];
  return {
    text: textIn(comments),
    ...(clock !== undefined && { clock }),
    ...(evaluation && { evaluation }),
    shapes: shapesIn(comments),
  };
}
