import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { promisedSurface, publicSurface, SURFACE_FILE } from "../scripts/public-surface.js";

const present = publicSurface();

test("no public export, command, flag, message or field has been removed or renamed", () => {
  const promised = promisedSurface();
  expect(promised).toContain("export houserules create");
  expect(
    promised.filter((name) => !present.includes(name)),
    `Users depend on these names. Restore them or, for a breaking release, delete them from ${SURFACE_FILE}`,
  ).toEqual([]);
});

const PAGES = {
  houserules: ["library", "notation", "records"],
  "houserules/kit": ["game-kit", "records"],
  "houserules/bot": ["bot", "playtesting"],
  "houserules/client": ["protocol"],
};

const read = (page) => readFileSync(`docs/${page}.md`, "utf8");

/** The names that start a piece of code in the text, such as `create(setup)`. Examples do not count. */
function namesIn(text) {
  const spans = text.replace(/^```.*?^```/gms, "").matchAll(/`([^`]+)`/g);
  return [...spans].map(([, code]) => /^(?:new )?(\w*)/.exec(code)[1]);
}

function typesOf(entry) {
  return read("types")
    .split(/^## /m)
    .find((section) => section.startsWith(`\`${entry}\``));
}

test("every export is documented under its entry point", () => {
  const exported = present.filter((line) => line.startsWith("export "));
  expect(exported).toContain("export houserules/kit createHost");
  const undocumented = exported.filter((line) => {
    const [, entry, name] = line.split(" ");
    return ![typesOf(entry), ...PAGES[entry].map(read)].flatMap(namesIn).includes(name);
  });
  expect(undocumented, "Document these, or take them out of the entry point.").toEqual([]);
});

test.each(Object.keys(PAGES))("every type that the docs list for %s is exported", (entry) => {
  const listed = namesIn(
    typesOf(entry)
      .match(/^\|[^|]+/gm)
      .join(),
  );
  expect(listed.length).toBeGreaterThan(3);
  expect(listed.filter((name) => !present.includes(`export ${entry} ${name}`))).toEqual([]);
});
