const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Not every engine has `atob`. Null for text that is not base64. */
export function fromBase64(text: string): Uint8Array | null {
  if (text.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(text)) return null;
  const digits = Array.from(text.replaceAll("=", ""), (digit) => DIGITS.indexOf(digit));
  return new Uint8Array((digits.length * 3) >> 2).map((_, byte) => {
    const at = Math.floor((byte * 4) / 3);
    return ((digits[at] << 6) | digits[at + 1]) >> (4 - 2 * (byte % 3));
  });
}
