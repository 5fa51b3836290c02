import { fenFor, mirroredText } from "../test/web/mirror.js";
import { type Bench, expect, ruleOf, test } from "./builder-table.js";
import { expectAccessible, type Table } from "./table.js";

// Everyday sentences, built from what is on the screen and then played for White and for Black.

const firstStep = (bench: Bench, name: string) =>
  bench.press(name, bench.page.locator(".first-step"));
const group = (bench: Bench, name: string) =>
  bench.form.getByRole("group", { name, exact: true }).last();

async function buildBishopRule(bench: Bench) {
  await firstStep(bench, "When a piece captures");
  await bench.press("Bishop");
  await bench.search("0.primitives.", "next to", "For each piece next to it");
  await bench.press("Pawn");
  await bench.search("0.primitives.0.then.", "kill", "Destroy a piece");
}

test("a bishop that captures destroys the enemy pawns beside it, whoever's bishop it is", async ({
  page,
  bench,
  table,
}) => {
  await bench.open();
  await buildBishopRule(bench);
  await expect(bench.sentences).toHaveText([
    "When a bishop captures",
    "For each enemy pawn beside this piece",
    "Destroy that pawn",
  ]);
  await expect(page.locator(".colour-check")).toContainText("the same for both colours");

  await bench.sentences.nth(1).click();
  const side = bench.form.getByRole("combobox", { name: "Side" });
  await expect(side.locator("> option")).toHaveText([
    "either side",
    "its side",
    "the enemy",
    "both sides",
  ]);
  await bench.select("Side", "the owner's opponent");
  await expect(page.locator(".colour-check")).toContainText(
    "The colours differ. After c4–d5, e4 holds a white pawn. With the colours swapped, e5 holds nothing.",
  );
  await expect(bench.block("0.primitives.0")).toContainText("Not the same for White and Black");
  await expectAccessible(page);
  await table.play("c4d5");
  await table.press("Swap the colours on the board");
  await table.expectPiece("d4", "black bishop");
  await table.expectPiece("c3", "white pawn");
  await bench.select("Side", "the enemy");
  await table.expectPiece("c3", null);

  await table.press("Play");
  await expect(page).toHaveURL(/\/play\//);
  await table.play("g2g4", "d7d5", "a2a3", "h7h5", "h2h3", "c8g4");
  await table.expectPiece("h3", null);
  await table.expectPiece("h5", "black pawn");
  await table.play("f1g2", "a7a6", "g2d5", "a6a5", "d5f7");
  await table.expectPiece("e7", null);
  await table.expectPiece("g7", null);
});

interface Sentence {
  readonly text: string;
  readonly build: (bench: Bench) => Promise<void>;
  /** White is to move. */
  readonly position: string;
  readonly moves: string;
  /** What then stands on some squares. A move that is refused leaves its piece where it was. */
  readonly pieces: Readonly<Record<string, string | null>>;
  readonly result?: string;
}

const SENTENCES: readonly Sentence[] = [
  {
    text: "a rook may not capture a knight, adjusted from a ready sentence",
    async build(bench) {
      await bench.search("", "not capture", "A queen may not capture a queen");
      for (const name of ["Rook", "Queen"]) await bench.press(name, group(bench, "Which pieces"));
      for (const name of ["Knight", "Queen"]) await bench.press(name, group(bench, "Is one of"));
    },
    position: "k7/8/8/3n4/8/8/8/K2R2b1",
    moves: "d1d5 d1g1",
    pieces: { d5: "black knight", g1: "white rook" },
  },
  {
    text: "a pawn that captures becomes a rook",
    async build(bench) {
      await firstStep(bench, "When a piece captures");
      await bench.press("Pawn");
      await bench.search("0.primitives.", "becomes", "Turn a piece into another");
      await bench.press("Rook");
    },
    position: "k7/8/8/3p4/2P5/8/8/K7",
    moves: "c4d5",
    pieces: { d5: "white rook" },
  },
  {
    text: "whoever captures a queen is destroyed",
    async build(bench) {
      await firstStep(bench, "When a piece is captured");
      await bench.press("Queen");
      await bench.search("0.primitives.", "remove", "Destroy a piece");
    },
    position: "k7/7p/8/3q4/8/8/7P/K2R4",
    moves: "d1d5",
    pieces: { d5: null, d1: null },
  },
  {
    text: "a knight that captures explodes",
    async build(bench) {
      await firstStep(bench, "When a piece captures");
      await bench.press("Knight");
      await bench.search(
        "0.primitives.",
        "explode",
        "Explode: destroy it and every piece next to it but the kings",
      );
    },
    position: "k7/7p/2p5/3p4/4P3/2N5/8/K7",
    moves: "c3d5",
    pieces: { d5: null, c6: null, e4: null, h7: "black pawn" },
  },
  {
    text: "when a rook moves, the enemy pawns next to it join its side",
    async build(bench) {
      await firstStep(bench, "When a piece moves");
      await bench.press("Rook");
      await bench.search("0.primitives.", "adjacent", "For each piece next to it");
      await bench.press("Pawn");
      await bench.add("0.primitives.0.then.", "Change a piece’s side or another property");
      await bench.select("Value", "its side");
    },
    position: "k7/8/8/2p1n3/4P3/8/8/K2R4",
    moves: "d1d4",
    pieces: { c5: "white pawn", e5: "black knight", e4: "white pawn" },
  },
  {
    text: "when a queen captures, the enemy gets a knight where she stood",
    async build(bench) {
      await firstStep(bench, "When a piece captures");
      await bench.press("Queen");
      await bench.add("0.primitives.", "Put a new piece on the board");
      await bench.press("Knight");
      await bench.select("Side", "the enemy");
    },
    position: "k7/8/8/8/8/3Q3p/8/K7",
    moves: "d3h3",
    pieces: { d3: "black knight" },
  },
  {
    text: "whoever captures a rook wins",
    async build(bench) {
      await firstStep(bench, "When a piece captures");
      await bench.add("0.primitives.", "Only if…");
      for (const name of ["Rook", "Pawn"]) await bench.press(name);
      await bench.search("0.primitives.0.then.", "win", "Win or draw the game");
    },
    position: "k7/8/8/3r4/8/8/8/K2Q4",
    moves: "d1d5",
    pieces: {},
    result: "white wins",
  },
  {
    text: "no piece may move onto the h-file",
    async build(bench) {
      await bench.add("", "Forbid moves that meet a test");
      await bench.select("This", "the file of the square it moves to");
      await bench.select("How", "is");
      await bench.press("h");
    },
    position: "k7/8/8/8/8/8/8/K2R4",
    moves: "d1h1 d1g1",
    pieces: { h1: null, g1: "white rook" },
  },
  {
    text: "a queen may not move to a square that the enemy attacks",
    async build(bench) {
      await bench.add("", "Forbid moves that meet a test");
      await bench.press("Queen");
      await bench.select("Forbidden if", "a square or piece is attacked");
    },
    position: "k7/8/8/4p3/8/8/8/K2Q4",
    moves: "d1d4 d1d3",
    pieces: { d4: null, d3: "white queen" },
  },
  {
    text: "a player who can give check must",
    build: (bench) => bench.search("", "must", "Force a move that meets a test, if there is one"),
    position: "k7/8/8/8/8/8/8/K2R4",
    moves: "d1d2 d1d8",
    pieces: { d2: null, d8: "white rook" },
  },
];

async function prove({ position, moves, pieces, result }: Sentence, table: Table, color: string) {
  const told = (text: string) => (color === "white" ? text : mirroredText(text));
  await table.page.getByRole("textbox", { name: "FEN" }).fill(fenFor(color, position));
  await table.play(told(moves));
  for (const [square, piece] of Object.entries(pieces))
    await table.expectPiece(told(square), piece && told(piece));
  if (result) await table.expectHeading(new RegExp(told(result), "i"));
  const verdict = table.page.locator('.colour-check [aria-busy="false"]');
  await expect(verdict).toContainText("the same for both colours");
}

for (const sentence of SENTENCES) {
  test(sentence.text, async ({ page, bench, table }) => {
    await bench.open();
    await sentence.build(bench);
    await page.getByRole("combobox", { name: "Position" }).selectOption("My own FEN");
    for (const color of ["white", "black"]) await prove(sentence, table, color);
  });
}

test("a rank is picked by its number, and a rule that can never hold shows why on its block", async ({
  page,
  bench,
  table,
}) => {
  await bench.open();
  await bench.add("", "Forbid moves that meet a test");
  await bench.select("This", "the rank of the square it moves to");
  await bench.select("How", "is");
  await bench.press("4");
  await expect(bench.sentences).toContainText([/rank 4/]);
  await table.play("d1d4", "d1d3");
  await table.expectPiece("d3", "white queen");

  const where = { kind: "compare", left: "defender", op: ">", right: 3 };
  await bench.paste(ruleOf({ kind: "forbid-move", params: { where } }));
  await page.reload();
  await expect(bench.block("0")).toHaveAttribute("data-faulty");
  await expect(bench.block("0")).toContainText("This compares a number with a piece");
});

test("the die's roll is shown beside the board, and the log says whose it was", async ({
  page,
  table,
}) => {
  await table.open({ variant: "dice-chess" });
  await expect(page.locator(".status")).toContainText(/the die shows (pawn|knight)/);
  await expect(table.log).toContainText(/The die for White shows (pawn|knight)/);
});

test("a limit that is reached is told beside the board", async ({ page, bench, table }) => {
  const loop = (bind, inner) => ({ kind: "for-each-square", params: { bind, then: [inner] } });
  const idle = { kind: "let", params: { bind: "d", value: 1, then: [] } };
  const primitives = [loop("a", loop("b", loop("c", idle)))];
  await bench.open();
  await bench.paste(ruleOf({ kind: "on-move", params: { primitives } }));
  await bench.tab("Try it");
  await table.play("a2a3");
  await expect(page.locator(".status")).toContainText("It did too much in one move");
});

test("on a small phone, a rule is started from a sentence and tried on a board of fair size", async ({
  page,
  bench,
  table,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await bench.open();
  await page.getByRole("button", { name: /^Search all/ }).click();
  await page.getByRole("searchbox").fill("pawn takes, turns into knight");
  await page.keyboard.press("Enter");
  await bench.tab("Try it");
  await table.play("e4d5");
  await table.expectPiece("d5", "white knight");
  expect((await table.board.boundingBox())?.width).toBeGreaterThan(220);
});
