// Undoes what happens to a FEN on its way through a clipboard, a PGN tag or an address bar.

const QUOTES = /["'`“”„‘’«»]/g;
const INVISIBLE = /[\u200B-\u200F\u2060\u00AD]/g;
const LABELLED = /^\[?\s*(?:position\s+)?fen\b\s*[:=]?(.*?)(?:\s\])?$/is;
const IN_QUERY = /^\S*[?&#]fen=([^&#]*)/;
/** A variant's name may come first. Unlike a rank, it has a letter that is no usual piece's. */
const IN_PATH = /^\S*?\/(?:editor|analysis)\/(?:\w*[^\W\d_pnbrqk]\w*\/)?([^?#]*)/i;
/** The EPD operations that are often written without their closing semicolon. */
const COMMON_OPERATION = /^(bm|am|dm|pv|id|c\d|hmvc|fmvn)$/;
const FIELDS_BEFORE_OPERATIONS = 4;

function decoded(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

function outOfAddress(text: string): string {
  const query = IN_QUERY.exec(text)?.[1];
  if (query === undefined) return decoded(IN_PATH.exec(text)?.[1] ?? text);
  // A plus is a space only where nothing else is one; otherwise it belongs to a check count.
  const spaced = decoded(/%20|[_\s]/.test(query) ? query : query.replaceAll("+", " "));
  // pychess writes a check count's plus as a dot.
  return spaced.replace(/(?<=[\d_\s])\.(?=\d)/g, "+");
}

function withoutOperations(text: string): string[] {
  const [head] = text.split(";");
  const fields = head.split(/[\s_]+/).filter(Boolean);
  const start = fields.findIndex(
    (field, index) =>
      index >= FIELDS_BEFORE_OPERATIONS &&
      (head === text ? COMMON_OPERATION : /^[A-Za-z]/).test(field),
  );
  const kept = start < 0 ? fields : fields.slice(0, start);
  const [clock, number] = [/\bhmvc\s+(\d+)/, /\bfmvn\s+(\d+)/].map((one) => one.exec(text)?.[1]);
  const countsElsewhere = kept.length === FIELDS_BEFORE_OPERATIONS && (clock ?? number);
  return countsElsewhere ? [...kept, clock ?? "0", number ?? "1"] : kept;
}

/** The fields of a FEN, without whatever came along with them. */
export function fieldsOf(pasted: string): string[] {
  const bare = pasted
    .replace(INVISIBLE, "")
    .replace(QUOTES, " ")
    .trim()
    .replace(/^<(.*)>$/s, "$1")
    .replace(LABELLED, "$1")
    .trim();
  return withoutOperations(
    outOfAddress(bare)
      .replace(/[‐‑–—−]/g, "-")
      .replace(/\s*\/\s*(?![wb](?:\s|$))/gi, "/")
      .replace(/\s+\[/, "[")
      .replace(/[.,]$/, ""),
  );
}
