import { convertIndexedToRgb, decode, encode } from "fast-png";
import type { BoardShape, Color, PieceType, PieceView } from "../../chess/index.js";
import { isOwnPicture, isPair, pictureBytes } from "../../chess/rules/language/pictures.js";
import { disc, OTHER_PIECE, type Shape, SILHOUETTES } from "./silhouettes.js";

/** Chat apps show a square picture whole. */
export const PREVIEW_SIDE = 480;

type Rgb = readonly number[];
/** Red, green and blue up to 255 and opacity up to 1, at a point of a square that runs from 0 to 100. */
type Paint = (x: number, y: number) => Rgb;

const PAGE = [244, 240, 232];
const SQUARES = [
  [185, 139, 98],
  [240, 220, 184],
];
const INK = [21, 19, 17];
const BODIES: Readonly<Record<Color, Rgb>> = { white: [255, 255, 255], black: [48, 44, 40] };
const OUTLINE = 2.5;
/** The part of a square that a single own picture takes, as on the page. */
const ON_DISC = 0.68;

function filled(shape: Shape, color: Color, pixel: number): Paint[] {
  const within = (grown: number, rgb: Rgb): Paint => {
    return (x, y) => [...rgb, Math.max(0, Math.min(1, 0.5 - (shape(x, y) - grown) / pixel))];
  };
  return [within(OUTLINE, INK), within(0, BODIES[color])];
}

/** Null for the rare PNG whose samples are smaller than a byte and have no palette. */
function pixelsOf(
  picture: string,
): { width: number; height: number; at(index: number): Rgb } | null {
  const png = decode(pictureBytes(picture));
  const { width, height, depth, palette } = png;
  if (!palette && depth < 8) return null;
  const data = palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / (width * height);
  const sample = (at: number): number => (depth === 16 ? data[at] >> 8 : data[at]);
  const at = (index: number): Rgb => [
    ...[0, 1, 2].map((channel) => sample(index * channels + (channels > 2 ? channel : 0))),
    channels % 2 === 0 ? sample((index + 1) * channels - 1) / 255 : 1,
  ];
  return { width, height, at };
}

function paintsOf({ id, picture }: PieceType, color: Color, pixel: number): Paint[] {
  const image = isOwnPicture(picture) ? pixelsOf(picture) : null;
  if (!image)
    return filled(SILHOUETTES.get(picture) ?? SILHOUETTES.get(id) ?? OTHER_PIECE, color, pixel);
  const hasSides = isPair(picture);
  const width = hasSides ? image.height : image.width;
  const scale = Math.max(width, image.height) / (hasSides ? 100 : 100 * ON_DISC);
  const left = hasSides && color === "black" ? width : 0;
  const own: Paint = (x, y) => {
    const column = Math.floor((x - 50) * scale + width / 2);
    const row = Math.floor((y - 50) * scale + image.height / 2);
    const isInside = column >= 0 && column < width && row >= 0 && row < image.height;
    return isInside ? image.at(row * image.width + left + column) : [0, 0, 0, 0];
  };
  return hasSides ? [own] : [...filled(disc(50, 50, 44), color, pixel), own];
}

function tileOf(side: number, ground: Rgb, paints: readonly Paint[]): Uint8Array {
  const tile = new Uint8Array(side * side * 3);
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)].map((pixel) => ((pixel + 0.5) * 100) / side);
    const rgb = paints.reduce<Rgb>((under, paint) => {
      const over = paint(x, y);
      return under.map((value, channel) => value + (over[channel] - value) * over[3]);
    }, ground);
    tile.set(rgb, 3 * at);
  }
  return tile;
}

/** A position as a PNG, from White's side. */
export function drawBoard(
  { files, ranks, holes = [] }: BoardShape,
  pieces: readonly Pick<PieceView, "type" | "color" | "square">[],
  types: readonly PieceType[],
): Uint8Array {
  const side = Math.floor(PREVIEW_SIDE / Math.max(files, ranks));
  const [left, top] = [files, ranks].map((count) => Math.floor((PREVIEW_SIDE - count * side) / 2));
  const data = new Uint8Array(PREVIEW_SIDE ** 2 * 3).map((_, at) => PAGE[at % 3]);
  const tiles = new Map<string, Uint8Array>();
  for (let at = 0; at < files * ranks; at++) {
    const [file, rank] = [at % files, Math.floor(at / files)];
    const square = `${String.fromCharCode(97 + file)}${rank + 1}`;
    if (holes.includes(square)) continue;
    const piece = pieces.find((each) => each.square === square);
    const shade = (file + rank) % 2;
    const look = `${shade} ${piece?.color} ${piece?.type}`;
    const type = types.find(({ id }) => id === piece?.type);
    const tile =
      tiles.get(look) ??
      tileOf(side, SQUARES[shade], piece && type ? paintsOf(type, piece.color, 100 / side) : []);
    tiles.set(look, tile);
    for (let row = 0; row < side; row++) {
      const start = (top + (ranks - 1 - rank) * side + row) * PREVIEW_SIDE + left + file * side;
      data.set(tile.subarray(row * side * 3, (row + 1) * side * 3), start * 3);
    }
  }
  return encode({ width: PREVIEW_SIDE, height: PREVIEW_SIDE, data, channels: 3 });
}
