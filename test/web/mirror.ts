// Says of Black what a scenario says of White.

const swapCase = (text: string) =>
  text.replace(/[a-z]/gi, (letter) =>
    letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase(),
  );

const mirroredPlacement = (placement: string) => swapCase(placement.split("/").reverse().join("/"));

/** Squares, moves and the words "white" and "black", on a board of eight ranks. */
export const mirroredText = (text: string) =>
  text
    .replace(/([a-h])([1-8])/g, (_, file, rank) => file + (9 - Number(rank)))
    .replace(/white|black/g, (color) => (color === "white" ? "black" : "white"));

/** Takes a placement, with castling rights after it if there are any. */
export function fenFor(color: string, position: string) {
  const [placement, castling = "-"] = position.split(" ");
  return color === "white"
    ? `${placement} w ${castling} - 0 1`
    : `${mirroredPlacement(placement)} b ${swapCase(castling)} - 0 1`;
}
