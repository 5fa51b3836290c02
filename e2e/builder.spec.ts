import { readdirSync, readFileSync } from "node:fs";
import { expect, mine, ruleOf, test, when } from "./builder-table.js";
import { expectAccessible } from "./table.js";

test.describe("built through the blocks alone, then played", () => {
  test("a knight that captures leaves a mine on the square it came from", async ({
    page,
    bench,
    table,
  }) => {
    await page.goto("/");
    await page.getByRole("link", { name: "Build" }).click();
    await page.getByRole("link", { name: "New rule" }).click();
    await bench.buildKnightMines();
    await expect(bench.sentences).toHaveText([/^When a knight captures$/, /^Put a mine on/]);

    await table.play("c3d5");
    await expect.poll(() => table.markerSquares("mine")).toEqual(["c3"]);
    await expect(page.locator(".ran")).toHaveText(["ran", "ran"]);
    await expectAccessible(page);
    await table.play("c6d5");
    await expect(page.locator(".ran")).toHaveCount(0);

    // An edit plays the moves so far again.
    await bench.press("Pit");
    await expect.poll(() => table.markerSquares("pit")).toEqual(["c3"]);
    await table.press("Undo the edit");
    await table.press("Play");
    await expect(page).toHaveURL(/\/play\//);
    await table.play("g1f3", "e7e5", "f3e5", "d8f6", "a2a3", "f6f3");
    await table.expectPiece("e5", "white knight");
    await table.expectPiece("f6", null);
    await table.expectPiece("f3", null);
  });

  test("a pawn that reaches the fifth rank may swap with a piece that its owner picks", async ({
    page,
    bench,
    table,
  }) => {
    await bench.open();
    await bench.add("", "When a piece reaches a square or rank");
    await bench.press("5");
    await bench.press("last");
    await bench.press("Pawn");
    await bench.add("0.primitives.", "Ask a player to pick");
    await bench.form.getByLabel("They may say no").check();
    await bench.add("0.primitives.0.then.", "Swap two pieces");
    await expect(bench.sentences).toHaveText([
      /^When a pawn .*rank 5/,
      /^Its side may pick/,
      "Swap that piece with this piece",
    ]);

    await table.press("Play");
    await expect(page).toHaveURL(/\/play\//);
    await table.play("e2e4", "d7d5", "e4e5");
    await expect(table.prompt).toContainText("White");
    await table.play("b1");
    await table.expectPiece("e5", "white knight");
    await table.expectPiece("b1", "white pawn");
    await table.play("d5d4");
    await expect(table.prompt).toContainText("Black");
    await table.prompt.locator('[data-answer="decline"]').click();
    await table.expectPiece("d4", "black pawn");
  });

  test("whoever first gets a rook to the far rank wins", async ({ page, bench, table }) => {
    await bench.open();
    await bench.add("", "When a piece reaches a square or rank");
    await bench.press("Rook");
    await page.locator('[data-adds="0.primitives."]').click();
    await page.getByRole("searchbox").fill("win");
    await page.keyboard.press("Enter");
    await expect(bench.sentences.last()).toHaveText("Its side wins the game");

    await page.getByRole("combobox", { name: "Position" }).selectOption("Endgame");
    await table.play("a1a8");
    await table.expectHeading(/White wins/);
    await table.press("Start again");
    await table.play("c3b1", "c8c1");
    await table.expectHeading(/Black wins/);
  });

  test("a piece drawn square by square moves as drawn", async ({ page, bench, table }) => {
    await bench.open();
    await bench.add("", "Design a new piece");
    await bench.press("Clear");
    await bench.form.getByRole("button", { name: "2 forward, 2 right" }).click();
    const betza = bench.form.getByRole("textbox", { name: "Betza notation" });
    await expect(betza).toHaveValue("A");
    await betza.fill("AfH");
    await expect(
      bench.form.getByRole("button", { name: "3 forward, straight: move or capture" }),
    ).toBeVisible();
    await expectAccessible(page);
    await table.play("a3c5");
    await table.expectPiece("c5", "white unicorn");

    await table.press("Play");
    await expect(page).toHaveURL(/\/play\//);
    await table.play("a3c5", "a6c4");
    await table.expectPiece("c5", "white unicorn");
    await table.expectPiece("c4", "black unicorn");
  });
});

test("every shipped rule opens with all its forms, in English, and is unchanged after", {
  tag: "@long",
}, async ({ page, bench }) => {
  test.slow();
  const rules = ["cards", "rules"].flatMap((folder) =>
    readdirSync(`src/catalog/${folder}`).map((file) =>
      JSON.parse(readFileSync(`src/catalog/${folder}/${file}`, "utf8")),
    ),
  );
  await bench.open();
  // Driven from inside the page: there are several hundred forms to open.
  const seen = await page.evaluate(
    async (ids) => {
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      const click = async (element?: HTMLElement) => {
        element?.click();
        await Promise.resolve();
      };
      const found = [];
      for (const [at, id] of ids.entries()) {
        const before = all(".builder")[0];
        history.replaceState(null, "", `/builder/rule/key${at}?from=${id}`);
        while ([before, undefined].includes(all(".builder")[0]))
          await new Promise((go) => setTimeout(go));
        const words = [];
        let forms = 0;
        for (const sentence of all(".block-sentence")) {
          await click(sentence);
          forms += all(".block-form").length;
          const picked = all(".block-form option:checked, .block-form .param-label");
          words.push(sentence.textContent, ...picked.map((each) => each.textContent));
        }
        await click(all("[role=tab]").find((tab) => tab.textContent === "JSON"));
        const json =
          document.querySelector<HTMLTextAreaElement>(".json-panel textarea")?.value ?? "";
        found.push({
          words: words.join("\n"),
          unopened: all(".block").length - forms,
          json,
          faults: all("[data-faulty]").length,
        });
      }
      return found;
    },
    rules.map(({ id }) => id),
  );
  for (const [at, { words, json, ...rest }] of seen.entries()) {
    expect(JSON.parse(json)).toEqual(rules[at]);
    expect(rest, rules[at].id).toEqual({ unopened: 0, faults: 0 });
    expect(words, rules[at].id).not.toMatch(/[{}[\]$`"]|undefined|ctx-|not known here/);
  }
});

test("the pickers and the card's settings write the rule", async ({ page, bench }) => {
  await bench.open();
  await bench.add("", "When this rule begins");
  await bench.add("0.primitives.", "Leave a mine, ice, wall or other marker");
  await bench.form.locator('[data-square="g6"]').click();
  const count = bench.form.getByRole("spinbutton");
  await expect(count).toHaveCount(0);
  await bench.select("How long", "for a number of moves");
  await count.fill("6");
  await bench.tab("Card");
  await page.getByLabel("For some moves").check();
  await page.getByLabel("At most").fill("12");
  await page.getByLabel("How often it is offered").fill("2.5");
  await expectAccessible(page);
  expect(await bench.rule()).toMatchObject({
    card: { weight: 2.5, plies: [4, 12] },
    primitives: [
      when("on-rule-activated", {
        params: { square: "g6", lifetime: { kind: "moves", count: 6 } },
      }),
    ],
  });
  await bench.tab("In words");
  await expect(page.getByRole("tabpanel")).toContainText("Put a mine on g6");
});

test("an edit to a rule of 200 blocks touches only the block that changed", async ({
  page,
  bench,
}) => {
  await bench.open();
  await bench.paste(
    ruleOf(...Array.from({ length: 20 }, () => when("on-capture", ...Array(9).fill(mine("d4"))))),
  );
  await expect(bench.sentences).toHaveCount(200);
  await bench.sentences.nth(105).click();
  await page.evaluate(() => {
    const touched = new Set();
    Object.assign(window, { touched });
    new MutationObserver((records) => {
      for (const { target } of records)
        touched.add(target.parentElement?.closest("[data-block]")?.getAttribute("data-block"));
    }).observe(document.querySelector(".workspace"), {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  await bench.press("Pit");
  await expect(bench.sentences.nth(105)).toContainText("pit");
  expect(await page.evaluate("[...touched]")).toEqual(["10.primitives.4"]);
});

test("pasted JSON is read forgivingly, a mistake gets its place, and both outlast a reload", async ({
  page,
  bench,
}) => {
  await bench.open();
  await bench.paste(
    `\uFEFF${JSON.stringify(ruleOf(when("on-move", mine("a3")))).replace(/}$/, ",}")}`,
  );
  await expect(bench.sentences).toHaveCount(2);
  const broken = '{\n  "version": 1\n  "id": "x"\n}';
  await bench.json.fill(broken);
  await page.reload();
  await expect(page.getByRole("tabpanel")).toContainText("Line 3, column 3: a comma is missing.");
  await expect(bench.json).toHaveValue(broken);
  await expect(bench.sentences).toHaveCount(2);

  await bench.json.fill(
    JSON.stringify(
      ruleOf({ kind: "on-mvoe" }, 7, { kind: "set-turn", params: { moves: null, x: [] } }),
    ),
  );
  await page.reload();
  await expect(bench.block("0")).toContainText('Did you mean "on-move"');
  await bench.sentences.last().click();
  await bench.form.getByLabel("Moves in a turn").last().fill("2");
  await bench.press("Remove: x");
  await expect(bench.block("2")).not.toHaveAttribute("data-faulty");
});
