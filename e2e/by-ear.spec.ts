import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type Cue, TUNES } from "../src/web/sound/tunes.js";
import { expect, test } from "./table.js";

const pitchesOf = (...cues: Cue[]) => cues.flatMap((cue) => TUNES[cue].map(({ pitch }) => pitch));

/** Notes down the pitch of each tone that the page starts. */
function listen(page: Page) {
  return page.addInitScript(() => {
    const heard: number[] = [];
    Object.assign(window, { heard });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.push(this.frequency.value);
      start.call(this, when);
    };
    // A clock that races ahead, so that no cue is dropped for following another too closely.
    let now = 0;
    Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => ++now });
  });
}

function expectHeard(page: Page, ...cues: Cue[]) {
  return expect.poll(() => page.evaluate("heard")).toEqual(pitchesOf(...cues));
}

test("moves, effects and the result are sounded, and told to screen readers", async ({
  page,
  table,
}) => {
  await listen(page);
  await table.open({ variant: "atomic", fen: "4k3/4p3/8/8/8/8/P7/K3R3 b" });
  await table.play("e8d8");
  await table.play("a2a5");
  await expect(table.refusal).toHaveRole("alert");
  await table.play("e1e7");
  await expectHeard(page, "move", "refusal", "capture", "blast", "victory");
  await expect(table.announcement).toHaveText(/from e1 to e7.*black king on d8.*White wins\./);
});

test("the mute that the first release stored holds, until the button lifts it for good", async ({
  page,
  table,
}) => {
  await listen(page);
  await table.open();
  const stored = readFileSync("test/fixtures/sound-v1.json", "utf8");
  await page.evaluate((text) => localStorage.setItem("houserules:sound", text), stored);
  await page.reload();
  await table.play("e2e4");
  await table.press("Turn the sounds on");
  await table.play("d7d5", "e4d5");
  await expectHeard(page, "move", "move", "capture");
  await page.reload();
  await table.press("Mute the sounds");
  await table.play("d8d5");
  await table.expectHeading("White to move");
  await expectHeard(page);
  expect(await page.evaluate(() => localStorage.getItem("houserules:sound"))).toBe(stored.trim());
});
