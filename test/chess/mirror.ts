// The same position, move or event with the colours exchanged and the board turned top to bottom.

const swapCase = (text) =>
  text.replace(/[a-z]/gi, (one) => (one < "a" ? one.toLowerCase() : one.toUpperCase()));

/** Mirrors every square and colour that a text names. */
export function mirrored(text, ranks = 8) {
  return text
    .replace(/(?<=[a-l])\d+/g, (rank) => `${ranks + 1 - Number(rank)}`)
    .replace(/white|black/g, (color) => (color === "white" ? "black" : "white"));
}

export function mirroredFen(fen) {
  const [board, turn, castling = "-", passed = "-", ...rest] = fen.split(" ");
  const [, placement, hands = ""] = /^([^[]*)(\[.*\])?$/.exec(board);
  const rows = placement.split("/").reverse();
  const sorted = (letters) => [...swapCase(letters)].sort().join("");
  return [
    swapCase(rows.join("/")) + (hands && `[${sorted(hands.slice(1, -1))}]`),
    turn === "w" ? "b" : "w",
    sorted(castling),
    mirrored(passed, rows.length),
    ...rest,
  ].join(" ");
}
