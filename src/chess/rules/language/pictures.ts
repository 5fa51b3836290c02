import { boundedCache } from "../../../kit/cache.js";
import { hashSeed } from "../../../kit/rng.js";
import { fromBase64 } from "../../files/base64.js";

// A picture is an icon's name, or a player's own: a small PNG, written as a data URL.

export const PNG_URL = "data:image/png;base64,";
const MAX_ICON_NAME = 60;
export const MAX_PICTURE_LENGTH = 16 * 1024;
const MAX_PICTURE_SIDE = 128;

const SIGNATURE = [0x89504e47, 0x0d0a1a0a];
/** The signature, and the length and type of the first chunk, come before the width. */
const WIDTH_AT = 16;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;

export function isOwnPicture(picture: unknown): picture is `data:${string}` {
  return (
    typeof picture === "string" && picture.length > MAX_ICON_NAME && picture.startsWith(PNG_URL)
  );
}

export function pictureBytes(picture: string): Uint8Array {
  return fromBase64(picture.slice(PNG_URL.length)) ?? new Uint8Array();
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

/** The types of a PNG's chunks. Null unless they are sound and fill it exactly. */
function chunksOf(png: Uint8Array): string[] | null {
  const view = viewOf(png);
  if (png.length < 8 || SIGNATURE.some((word, at) => view.getUint32(4 * at) !== word)) return null;
  const types: string[] = [];
  for (let at = 8; at < png.length; ) {
    const end = at + CHUNK_FRAME + (at + 4 <= png.length ? view.getUint32(at) : 0);
    if (end > png.length || crc32(png.subarray(at + 4, end - 4)) !== view.getUint32(end - 4))
      return null;
    types.push(String.fromCharCode(...png.subarray(at + 4, at + 8)));
    at = end;
  }
  return types;
}

/** Of a valid picture, in pixels. */
function pictureSize(picture: string): { width: number; height: number } {
  const head = viewOf(pictureBytes(picture.slice(0, PNG_URL.length + 32)));
  return { width: head.getUint32(WIDTH_AT), height: head.getUint32(WIDTH_AT + 4) };
}

/** A piece's picture that is twice as wide as high has White's on the left, and Black's on the right. */
export function isPair(picture: string): boolean {
  // The builder also shows pictures that are not valid.
  if (pictureFault(picture) !== null) return false;
  const { width, height } = pictureSize(picture);
  return width === 2 * height;
}

function pngFault(picture: string): string | null {
  const types = chunksOf(pictureBytes(picture));
  if (types?.lastIndexOf("IHDR") !== 0 || !types.includes("IDAT") || types.at(-1) !== "IEND")
    return "This picture is not a PNG image, or is damaged.";
  if (types.includes("acTL")) return "A picture cannot be animated.";
  const { width, height } = pictureSize(picture);
  const widest = width === 2 * height ? 2 * MAX_PICTURE_SIDE : MAX_PICTURE_SIDE;
  return Math.min(width, height) < 1 || width > widest || height > MAX_PICTURE_SIDE
    ? `A picture may be at most ${MAX_PICTURE_SIDE} by ${MAX_PICTURE_SIDE} pixels; this one is ${width} by ${height}.`
    : null;
}

const faults = boundedCache<string | null>(64);

/** Why a value cannot be a picture; null when it can. */
export function pictureFault(raw: unknown): string | null {
  if (isOwnPicture(raw)) {
    return raw.length > MAX_PICTURE_LENGTH
      ? `A picture may be at most ${MAX_PICTURE_LENGTH} characters long; this one has ${raw.length} characters.`
      : faults(raw, () => pngFault(raw));
  }
  return typeof raw === "string" && raw.trim() !== "" && raw.length <= MAX_ICON_NAME
    ? null
    : `A picture is an icon's name of 1 to ${MAX_ICON_NAME} characters, or a PNG image that begins with "${PNG_URL}".`;
}

const references = boundedCache<string>(256);

/** What a marker holds of a picture. A state may have a thousand markers, so it names an own one. */
export function pictureReference(picture: string): string {
  if (!isOwnPicture(picture)) return picture;
  return references(picture, () => `own:${hashSeed(picture).toString(36)}`);
}

/** Every own picture in a rule, a setup or a list of them. */
export function ownPicturesIn(json: unknown): string[] {
  if (typeof json !== "object" || json === null) return [];
  return Object.entries(json).flatMap(([key, value]) =>
    key === "picture" && isOwnPicture(value) ? [value] : ownPicturesIn(value),
  );
}
