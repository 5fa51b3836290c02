#!/usr/bin/env node
import { errorCode } from "./io/errors.js";
import { run } from "./program.js";

// A reader such as `head` may leave before we have finished.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") throw error;
  process.exit();
});

process.exitCode = await run(process.argv.slice(2), process);
