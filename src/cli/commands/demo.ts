import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";

export const demo: Register = (program) => {
  program
    .command("demo")
    .description("build a small project with scripted agents, one of which cheats; needs no key or network")
    .addHelpText("after", examples("slicegate demo", "slicegate demo --json"))
    .action((_options: unknown, command: Command) =>
      answer(command, async () => (await import("../demo-answer.js")).demoAnswer()),
    );
};
