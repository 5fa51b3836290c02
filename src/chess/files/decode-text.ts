function markedEncoding([first, second, third]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : null;
}

// As a stream, a file that is cut off inside a character loses only that character. It also keeps
// Node 20 from reading Windows-1252 as Latin-1, which has no ’, – or Š.
const AS_STREAM = { stream: true };

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const marked = markedEncoding(bytes);
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: !marked }).decode(bytes, AS_STREAM);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return new TextDecoder("windows-1252").decode(bytes, AS_STREAM);
  }
}

/** What a reader is given, as text. */
export function textOf(input: string | Uint8Array): string {
  return typeof input === "string" ? input.replace(/^\uFEFF/, "") : decodeText(input);
}
