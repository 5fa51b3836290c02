import { printParseErrorCode, visit } from "jsonc-parser";

/** Deeper than any rule or record, and shallow enough for a recursive parser. */
export const MAX_DEPTH = 500;

class Mistake extends Error {
  readonly kind: ReturnType<typeof printParseErrorCode> | "TooDeep";
  readonly offset: number;

  constructor(kind: Mistake["kind"], offset: number) {
    super(kind);
    this.kind = kind;
    this.offset = offset;
  }
}

/** A place just inside a bracket, or just after a value. `field` is the top-level one that it is in. */
export type OnBoundary = (offset: number, depth: number, field: string) => void;

/** Walks JSON that may have comments and trailing commas, up to its first mistake. */
export function firstMistake(text: string, onBoundary?: OnBoundary): Mistake | null {
  let depth = 0;
  let field = "";
  const open = (offset: number): void => {
    if (++depth > MAX_DEPTH) throw new Mistake("TooDeep", offset);
    onBoundary?.(offset + 1, depth, field);
  };
  const close = (offset: number, length: number): void => {
    depth--;
    // The end of the text closes everything too, before it is reported.
    if (length > 0) onBoundary?.(offset + length, depth, field);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty(name) {
      if (depth === 1) field = name;
    },
    onLiteralValue: (_, offset, length) => onBoundary?.(offset + length, depth, field),
    onError(code, offset) {
      // Left to itself the parser goes on, and its recovery nests without limit.
      throw new Mistake(printParseErrorCode(code), offset);
    },
  };
  try {
    visit(text, visitor, { allowTrailingComma: true });
    return null;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}
