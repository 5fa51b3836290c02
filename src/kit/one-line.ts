/** Line breaks, other control characters, and those that change the direction of what follows. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** A user's text, safe to put in a line of a terminal, a tag or a list. */
export function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}
