// Installs the package outside the checkout, and uses it there.
// It installs the tarball of `npm pack`, or else what its argument names, such as a git URL.
import { rmSync } from "node:fs";
import { CHECKS } from "./checks.js";
import { CHECKOUT, Project } from "./project.js";

async function pack(project: Project): Promise<string> {
  const printed = await project.run("npm", ["pack", "--silent", CHECKOUT]);
  return `./${printed.trim().split("\n").at(-1)}`;
}

const project = new Project();
try {
  const source = process.argv[2] ?? (await pack(project));
  await project.run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  console.log(`ok   install ${source}`);
  const checks = Object.entries(CHECKS).map(async ([name, check]) => {
    try {
      await check(project);
      console.log(`ok   ${name}`);
    } catch (error) {
      console.error(`FAIL ${name}: ${Object(error).message}`);
      process.exitCode = 1;
    }
  });
  await Promise.all(checks);
} finally {
  rmSync(project.folder, { recursive: true, force: true });
}
