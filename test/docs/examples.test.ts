import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");

test.each(["README.md", "docs/library.md", "docs/bot.md"])(
  "the example in %s runs, and its assertions hold",
  async (page) => {
    const [, example] = /```js\n(.*?)```/s.exec(read(page));
    const folder = mkdtempSync(join(tmpdir(), "houserules-example-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "example.ts");
    writeFileSync(
      file,
      example.replace(/"houserules(\/\w+)?"/g, (_, entry) =>
        JSON.stringify(resolve(entry ? `src/entries${entry}.ts` : "src/index.ts")),
      ),
    );
    expect(example).toContain("assert.");
    await expect(import(file)).resolves.toBeDefined();
  },
);

test("every link between the docs leads to a file", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => join("docs", name)),
  ];
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
