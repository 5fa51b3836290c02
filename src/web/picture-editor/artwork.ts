import { pieceImages } from "virtual:pictures";
import { COLORS } from "../../chess/index.js";
import { isPair } from "../../chess/rules/language/pictures.js";
import { t } from "./messages.js";

/** Strokes and layers are measured in a square of this side. */
export const SIDE = 384;
const MOST_MEGAPIXELS = 64;

/** White's colour and Black's. Null rubs out. */
export type Ink = readonly [white: string, black: string] | null;

export interface Stroke {
  readonly ink: Ink;
  readonly width: number;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface Artwork {
  /** What is drawn on: nothing, one picture, or White's and Black's. */
  readonly layers: readonly HTMLCanvasElement[];
  readonly strokes: readonly Stroke[];
}

export function contextOf(width: number, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw.");
  context.imageSmoothingQuality = "high";
  return context;
}

/** A browser knows an image's size on loading it, and unpacks it only to draw it. */
function loaded(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = src;
  });
}

/** The image in the middle of a square, as large as it fits. */
function layerOf(image: HTMLImageElement): HTMLCanvasElement {
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const scale = SIDE / Math.max(width, height);
  const context = contextOf(SIDE);
  const [left, top] = [width, height].map((length) => (SIDE - length * scale) / 2);
  context.drawImage(image, left, top, width * scale, height * scale);
  return context.canvas;
}

/** Rejects with a message for the player. */
export async function uploadedLayer(bytes: Uint8Array, name: string): Promise<HTMLCanvasElement> {
  // Browsers tell every other format from its first bytes.
  const type = /\.svg$/i.test(name) ? "image/svg+xml" : "";
  const address = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  const refuse = (): never => {
    throw new Error(t("file.false", { name }));
  };
  try {
    const image = await loaded(address).catch(refuse);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_MEGAPIXELS * 1e6)
      throw new Error(t("file.vast", { name, width, height, most: MOST_MEGAPIXELS }));
    await image.decode().catch(refuse);
    return layerOf(image);
  } finally {
    URL.revokeObjectURL(address);
  }
}

export async function readyLayers(type: string): Promise<HTMLCanvasElement[]> {
  const images = await Promise.all(COLORS.map((color) => loaded(pieceImages[`${color}-${type}`])));
  return images.map(layerOf);
}

/** Of a picture that was made before. */
export async function layersOf(picture: string): Promise<HTMLCanvasElement[]> {
  const image = await loaded(picture);
  if (!isPair(picture)) return [layerOf(image)];
  return COLORS.map((_, half) => {
    const context = contextOf(SIDE);
    context.drawImage(image, -half * SIDE, 0, 2 * SIDE, SIDE);
    return context.canvas;
  });
}

/** `side` is 0 for White's picture, or the only one, and 1 for Black's. */
export function paint(context: CanvasRenderingContext2D, art: Artwork, side: number): void {
  context.globalCompositeOperation = "source-over";
  context.clearRect(0, 0, SIDE, SIDE);
  if (art.layers[side]) context.drawImage(art.layers[side], 0, 0);
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const { ink, width, points } of art.strokes) {
    context.globalCompositeOperation = ink ? "source-over" : "destination-out";
    context.strokeStyle = ink?.[side] ?? "black";
    context.lineWidth = width;
    context.beginPath();
    // The nudge gives a mere tap a length, and so a dot.
    context.moveTo(points[0][0] + 0.01, points[0][1]);
    for (const [x, y] of points) context.lineTo(x, y);
    context.stroke();
  }
}
