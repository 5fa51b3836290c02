import { gzipSync } from "node:zlib";
import { encode } from "fast-png";

/** A PNG of one colour, or with `noise` one that does not compress. */
export function pngOf(
  width: number,
  height: number,
  { noise = false, color = [200, 30, 30] } = {},
) {
  const data = new Uint8Array(width * height * 3).map((_, at) =>
    noise ? Math.imul(at ** 2 + 1, 0x9e3779b1) >>> 24 : color[at % 3],
  );
  return Buffer.from(encode({ width, height, data, channels: 3 }));
}

export function urlOf(png: Buffer) {
  return `data:image/png;base64,${png.toString("base64")}`;
}

export function picturedPiece(picture: string) {
  const params = { id: "dragon", name: "Dragon", letter: "D", betza: "WN", picture };
  return {
    version: 1,
    id: "dragon",
    name: "Dragon",
    primitives: [{ kind: "define-piece", params }],
  };
}

/** Sound chunks around pixel data that cannot be unpacked. */
export function withoutPixels(png: Buffer) {
  const copy = Buffer.from(png);
  const type = copy.indexOf("IDAT");
  const end = type + 4 + copy.readUInt32BE(type - 4);
  copy.fill(0xff, type + 4, end);
  // A gzip stream ends with the same checksum that a chunk has, and its length.
  const packed = gzipSync(copy.subarray(type, end));
  copy.writeUInt32BE(packed.readUInt32LE(packed.length - 8), end);
  return copy;
}
