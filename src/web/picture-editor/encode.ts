import { encode } from "fast-png";
import { applyPaletteSync, buildPaletteSync, utils } from "image-q";
import { PNG_URL } from "../../chess/rules/language/pictures.js";
import { type Artwork, contextOf, paint, SIDE } from "./artwork.js";

const STORED_SIDE = 96;
/** Six such pictures leave room in a rule's 64 KB. */
const WANTED_LENGTH = 9000;
const MOST_COLORS = 128;
const FEWEST_COLORS = 4;

function withPalette(pixels: ImageData, colors: number): string {
  const points = utils.PointContainer.fromImageData(pixels);
  const distance = { colorDistanceFormula: "euclidean" } as const;
  const palette = buildPaletteSync([points], { ...distance, colors });
  const reduced = applyPaletteSync(points, palette, { ...distance, imageQuantization: "nearest" });
  const all = reduced.getPointArray();
  // A PNG lists the colours that are not opaque first.
  const used = [...new Map(all.map((point) => [point.uint32, point])).values()].sort(
    (one, other) => one.a - other.a,
  );
  const places = new Map(used.map(({ uint32 }, at) => [uint32, at]));
  const png = encode(
    {
      width: pixels.width,
      height: pixels.height,
      channels: 1,
      data: Uint8Array.from(all, ({ uint32 }) => places.get(uint32) ?? 0),
      palette: used.map(({ r, g, b, a }) => [r, g, b, a]),
    },
    { zlib: { level: 9 } },
  );
  return PNG_URL + btoa(String.fromCharCode(...png));
}

/** A new PNG of the pixels alone, with as many colours as keep it small. */
export function pictureOf(art: Artwork): string {
  const sides = Math.max(1, art.layers.length);
  const stored = contextOf(sides * STORED_SIDE, STORED_SIDE);
  for (let side = 0; side < sides; side++) {
    const large = contextOf(SIDE);
    paint(large, art, side);
    stored.drawImage(large.canvas, side * STORED_SIDE, 0, STORED_SIDE, STORED_SIDE);
  }
  const pixels = stored.getImageData(0, 0, sides * STORED_SIDE, STORED_SIDE);
  for (let colors = MOST_COLORS; ; colors /= 2) {
    const picture = withPalette(pixels, colors);
    if (picture.length <= WANTED_LENGTH || colors <= FEWEST_COLORS) return picture;
  }
}
