import type { Command } from "commander";
import type { Terminal } from "../io/terminal.js";
import { examples } from "../options/parsers.js";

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
