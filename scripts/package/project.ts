import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** It only catches hangs. An install from git builds the whole package. */
const TIMEOUT_MS = 600_000;

/** An empty project outside the checkout, such as a user would install the package in. */
export class Project {
  readonly folder: string = mkdtempSync(join(tmpdir(), "houserules-package-"));
  readonly command: string = join(this.folder, "node_modules", ".bin", "houserules");
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    HOUSERULES_SAVES: join(this.folder, "saves"),
    HOUSERULES_DATA: join(this.folder, "rooms"),
    DATABASE_URL: "",
    REDIS_URL: "",
  };

  constructor() {
    this.write("package.json", JSON.stringify({ private: true, type: "module" }));
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.folder, name), text);
  }

  /** Gives what the program printed. Rejects, with all its output, unless it exits with 0. */
  async run(program: string, args: readonly string[], typed = ""): Promise<string> {
    const options = { cwd: this.folder, env: this.env, timeout: TIMEOUT_MS };
    const running = promisify(execFile)(program, args, options);
    running.child.stdin?.end(typed);
    try {
      return (await running).stdout;
    } catch (error) {
      const { message, stdout } = Object(error);
      throw new Error(`${message}\n${stdout}`);
    }
  }

  houserules(line: string, typed?: string): Promise<string> {
    return this.run(this.command, line.split(" "), typed);
  }
}
