import { cpus } from "node:os";
import { type Browser, chromium, type Page } from "@playwright/test";

// What an action costs a page's main thread: script, layout and paint. It counts processor time, so
// other work on the machine hardly moves the figures.

export interface MeasuredPage {
  readonly browser: Browser;
  readonly page: Page;
  measure(name: string, action: () => Promise<unknown>, rounds?: number): Promise<void>;
}

export async function measuredPage(executablePath: string | undefined): Promise<MeasuredPage> {
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  async function busyMs(): Promise<number> {
    // Two frames, so that whatever follows the action has caught up too.
    await page.evaluate(
      "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))",
    );
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }

  async function measure(name: string, action: () => Promise<unknown>, rounds = 15): Promise<void> {
    const costs: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const before = await busyMs();
      await action();
      costs.push((await busyMs()) - before);
    }
    costs.sort((one, other) => one - other);
    console.log(
      `${name}: median ${costs[rounds >> 1].toFixed(0)} ms, worst ${costs[rounds - 1].toFixed(0)} ms`,
    );
  }

  console.log(`Chromium ${browser.version()}, ${cpus()[0].model}`);
  return { browser, page, measure };
}
