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

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link between the docs leads to a file, and to its heading", () => {
  const pages = [".", "docs"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".md"))
      .map((name) => join(folder, name)),
  );
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(20);
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links.filter(isBroken)).toEqual([]);
});
