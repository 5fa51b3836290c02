import type { Command } from "commander";
import { examples } from "../options.js";
import type { Terminal } from "../terminal.js";

export function addUci(program: Command, terminal: Terminal): void {
  program
    .command("uci")
    .description("be an engine for chess programs and match runners")
    .addHelpText("after", examples("uci", "uci < commands.txt"))
    .action(async () => {
      const { speakUci } = await import("../uci/session.js");
      await speakUci(terminal, `Houserules ${program.version()}`);
    });
}
