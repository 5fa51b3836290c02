// The usual pieces, plainly enough to be drawn without a font or an SVG renderer. A square runs from 0 to 100.

/** How far a point lies outside a shape; negative inside it. */
export type Shape = (x: number, y: number) => number;

export function disc(centreX: number, centreY: number, radius: number): Shape {
  return (x, y) => Math.hypot(x - centreX, y - centreY) - radius;
}

/** The corners' x and y in turn, as in SVG. */
function polygon(points: string): Shape {
  const numbers = points.split(/[ ,]/).map(Number);
  return (x, y) => {
    let [nearest, isInside] = [Infinity, false];
    for (let at = 0; at < numbers.length; at += 2) {
      const [fromX, fromY, next] = [numbers[at], numbers[at + 1], (at + 2) % numbers.length];
      const [edgeX, edgeY] = [numbers[next] - fromX, numbers[next + 1] - fromY];
      const [dx, dy] = [x - fromX, y - fromY];
      const along = Math.max(0, Math.min(1, (dx * edgeX + dy * edgeY) / (edgeX ** 2 + edgeY ** 2)));
      nearest = Math.min(nearest, (dx - along * edgeX) ** 2 + (dy - along * edgeY) ** 2);
      if (dy < 0 !== dy < edgeY && dx < (edgeX * dy) / edgeY) isInside = !isInside;
    }
    return Math.sqrt(nearest) * (isInside ? -1 : 1);
  };
}

function standing(...parts: Shape[]): Shape {
  const all = [polygon("24,87 24,80 31,74 69,74 76,80 76,87"), ...parts];
  return (x, y) => all.reduce((nearest, part) => Math.min(nearest, part(x, y)), Infinity);
}

export const SILHOUETTES: ReadonlyMap<string, Shape> = new Map(
  Object.entries({
    pawn: standing(disc(50, 35, 12), polygon("36,80 45,54 37,53 45,42 55,42 63,53 55,54 64,80")),
    rook: standing(
      polygon(
        "33,80 36,42 28,36 28,18 38,18 38,26 45,26 45,18 55,18 55,26 62,26 62,18 72,18 72,36 64,42 67,80",
      ),
    ),
    knight: standing(
      polygon("32,80 36,65 49,51 47,44 30,56 21,52 20,45 36,24 38,13 47,20 62,25 72,42 73,80"),
    ),
    bishop: standing(
      disc(50, 16, 5),
      disc(50, 46, 16),
      polygon("36,80 44,58 36,39 50,18 64,39 56,58 64,80"),
    ),
    queen: standing(
      polygon("31,80 16,31 34,52 35,20 46,49 50,15 54,49 65,20 66,52 84,31 69,80"),
      ...[disc(16, 30, 5), disc(34, 20, 5), disc(50, 15, 5), disc(66, 20, 5), disc(84, 30, 5)],
    ),
    king: standing(
      polygon("46,45 46,25 38,25 38,17 46,17 46,9 54,9 54,17 62,17 62,25 54,25 54,45"),
      polygon("34,80 23,56 50,36 77,56 66,80"),
      ...[disc(35, 49, 14), disc(65, 49, 14)],
    ),
  }),
);

/** For a piece that has only an icon's name. */
export const OTHER_PIECE: Shape = standing(
  polygon("34,80 42,54 24,38 41,34 50,14 59,34 76,38 58,54 66,80"),
);
