/** A cell and its neighbours above, beside and below. */
export function cellsToggledBy(size: number, cell: number): number[] {
  const column = cell % size;
  const cells = [
    cell - size,
    column > 0 ? cell - 1 : -1,
    cell,
    column < size - 1 ? cell + 1 : -1,
    cell + size,
  ];
  return cells.filter((other) => other >= 0 && other < size * size);
}

export function press(size: number, lights: readonly boolean[], cell: number): boolean[] {
  const toggled = cellsToggledBy(size, cell);
  return lights.map((on, other) => on !== toggled.includes(other));
}

/**
 * The fewest cells to press, or null if no presses clear the board. Once the top row's presses are
 * chosen, a light left on can only be put out from below, so it is enough to try every top row.
 */
export function solve(size: number, lights: readonly boolean[]): number[] | null {
  const toggled = lights.map((_, cell) => cellsToggledBy(size, cell));
  let best: number[] | null = null;
  for (let topRow = 0; topRow < 1 << size; topRow++) {
    const pressed: number[] = [];
    const board = [...lights];
    for (const cell of lights.keys()) {
      if (cell < size ? (topRow >> cell) & 1 : board[cell - size]) {
        for (const other of toggled[cell]) board[other] = !board[other];
        pressed.push(cell);
      }
    }
    if (!board.includes(true) && (best === null || pressed.length < best.length)) best = pressed;
  }
  return best;
}
