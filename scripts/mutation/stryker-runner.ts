// A Stryker plugin that runs Vitest's tests in its own process. Stryker's Vitest plugin starts a
// worker for each mutant, which costs far more than the tests that kill it.
import { INSTRUMENTER_CONSTANTS, type InstrumenterContext } from "@stryker-mutator/api/core";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import {
  type DryRunResult,
  DryRunStatus,
  determineHitLimitReached,
  type MutantRunOptions,
  type MutantRunResult,
  type TestResult,
  type TestRunner,
  type TestRunnerCapabilities,
  TestStatus,
  toMutantRunResult,
} from "@stryker-mutator/api/test-runner";
import { startTests, type Task, type VitestRunnerConfig } from "@vitest/runner";
import { bundleTestFiles, type TestFile } from "./test-files.js";

/** Where the instrumented source reads its active mutant, and writes what was covered. */
const context: InstrumenterContext = {};
Reflect.set(globalThis, INSTRUMENTER_CONSTANTS.NAMESPACE, context);

// No test has a timeout, so that a slow machine cannot kill a mutant. Stryker catches hangs.
const CONFIG: VitestRunnerConfig = {
  root: process.cwd(),
  name: undefined,
  setupFiles: [],
  passWithNoTests: false,
  testNamePattern: undefined,
  allowOnly: false,
  sequence: { seed: 0, hooks: "stack", setupFiles: "list" },
  chaiConfig: undefined,
  maxConcurrency: 1,
  testTimeout: 0,
  hookTimeout: 0,
  retry: 0,
  includeTaskLocation: false,
  tags: [],
  tagsFilter: undefined,
  strictTags: false,
};

const ROUND_LIMITS_MS = [5, 100, Number.POSITIVE_INFINITY];

const idOf = (task: Task): string => `${task.file.filepath}#${task.id}`;
const hasFailed = ({ status }: TestResult): boolean => status === TestStatus.Failed;

function resultOf(task: Task): TestResult {
  const { state, duration = 0, errors } = task.result ?? {};
  const test = { id: idOf(task), name: task.fullName, timeSpentMs: duration };
  return state === "pass"
    ? { ...test, status: TestStatus.Success }
    : { ...test, status: TestStatus.Failed, failureMessage: errors?.[0].message ?? "" };
}

/** Runs those of a file's tests that are due, up to the first that fails. */
async function runFile(file: TestFile, isDue: (id: string) => boolean): Promise<TestResult[]> {
  const results: TestResult[] = [];
  const [whole] = await startTests([file.path], {
    config: CONFIG,
    importFile: file.load,
    onBeforeRunTask(test) {
      if (!isDue(idOf(test)) || results.some(hasFailed)) test.mode = "skip";
      else context.currentTestId = idOf(test);
    },
    onAfterRunTask(test) {
      context.currentTestId = undefined;
      results.push(resultOf(test));
    },
  });
  // A file can fail outside its tests, as when the source throws on loading.
  return whole.result?.errors ? [...results, resultOf(whole)] : results;
}

class InProcessRunner implements TestRunner {
  private files: TestFile[] = [];
  private readonly bestTimes = new Map<string, number>();

  capabilities(): TestRunnerCapabilities {
    return { reloadEnvironment: true };
  }

  async init(): Promise<void> {
    this.files = await bundleTestFiles();
  }

  async dryRun(): Promise<DryRunResult> {
    const tests = await this.run();
    return { status: DryRunStatus.Complete, tests, mutantCoverage: context.mutantCoverage };
  }

  async mutantRun({
    activeMutant,
    hitLimit,
    testFilter,
  }: MutantRunOptions): Promise<MutantRunResult> {
    Object.assign(context, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const tests = await this.run(testFilter);
    const endless = determineHitLimitReached(context.hitCount, hitLimit);
    return toMutantRunResult(endless ?? { status: DryRunStatus.Complete, tests });
  }

  /** Runs the tests named, or all of them, in rounds from the quickest up, until one fails. */
  private async run(ids?: readonly string[]): Promise<TestResult[]> {
    const results = new Map<string, TestResult>();
    const wanted = ids && new Set(ids);
    for (const limit of ROUND_LIMITS_MS) {
      const isDue = (id: string): boolean =>
        wanted?.has(id) !== false && !results.has(id) && (this.bestTimes.get(id) ?? 0) <= limit;
      for (const file of this.files) {
        if (ids && !ids.some((id) => id.startsWith(`${file.path}#`) && isDue(id))) continue;
        for (const result of await runFile(file, isDue)) {
          results.set(result.id, result);
          if (hasFailed(result)) {
            // Mutants come file by file, so the tests that killed this one may kill the next.
            this.files = [file, ...this.files.filter((other) => other !== file)];
            return [...results.values()];
          }
          const best = this.bestTimes.get(result.id) ?? Number.POSITIVE_INFINITY;
          this.bestTimes.set(result.id, Math.min(best, result.timeSpentMs));
        }
      }
    }
    return [...results.values()];
  }
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, "in-process", InProcessRunner),
];
