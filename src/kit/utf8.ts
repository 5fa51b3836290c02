const LEADING_BITS = [0x00, 0xc0, 0xe0, 0xf0];

/** Not every JavaScript engine has a `TextEncoder`. For JSON text, which has no lone surrogate. */
export function utf8(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length * 3);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) ?? 0;
    const more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x1_0000 ? 2 : 3;
    bytes[length++] = LEADING_BITS[more] | (point >> (6 * more));
    for (let left = more - 1; left >= 0; left--)
      bytes[length++] = 0x80 | ((point >> (6 * left)) & 0x3f);
    if (more === 3) at++;
  }
  return bytes.subarray(0, length);
}
