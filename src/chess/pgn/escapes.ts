// PGN has no way to escape anything inside a comment, so a character that would end one, or be taken
// for a tag or for one of our commands, is written as its full-width twin.

const BRACKET = /\[(?=%(?:play|houserules)\s)|(?<=\n)\[(?=\w+ ")/g;
const WIDE_BRACKET = /［(?=%(?:play|houserules)\s)|(?<=\n)［(?=\w+ ")/g;

export function escapedComment(comment: string): string {
  return comment
    .replace(/\r\n?|[\p{Zl}\p{Zp}]/gu, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, " ")
    .trim()
    .replaceAll("}", "｝")
    .replace(BRACKET, "［");
}

export function unescapedComment(written: string): string {
  return written.replaceAll("｝", "}").replace(WIDE_BRACKET, "[");
}

/** An answer or an action as one word: unusual characters become `%` and four hex digits. */
export function escapedPlay(text: string): string {
  return text.replace(/[^\w:.-]/g, (one) => `%${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function unescapedPlay(written: string): string {
  return written.replace(/%([0-9a-f]{4})/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
