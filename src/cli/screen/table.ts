export type Rows = readonly (readonly (string | number)[])[];

/** Columns of numbers are set to the right. */
export function table(rows: Rows): string[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(...rows.map((row) => `${row[at]}`.length)),
  );
  const isNumeric = widths.map((_, at) => rows.some((row) => typeof row[at] === "number"));
  return rows.map((row) =>
    row
      .map((cell, at) =>
        isNumeric[at] ? `${cell}`.padStart(widths[at]) : `${cell}`.padEnd(widths[at]),
      )
      .join("  ")
      .trimEnd(),
  );
}
