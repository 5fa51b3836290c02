import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the whole run one folder for its files, and removes it at the end. */
export default function setup(project) {
  const scratch = mkdtempSync(join(tmpdir(), "houserules-"));
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
