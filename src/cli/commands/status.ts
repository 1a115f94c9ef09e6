import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";

export const status: Register = (program) => {
  program
    .command("status")
    .description("show a record: each unit's progress, the scenarios, the spend, and what is awaited")
    .argument("[record]", "an issue's number, or a work branch; by default the latest")
    .addHelpText(
      "after",
      examples("slicegate status", "git fetch origin '+refs/slicegate/*:refs/slicegate/*' && slicegate status 12"),
    )
    .action((name: string | undefined, _options: unknown, command: Command) =>
      answer(command, async () => (await import("../status-answer.js")).statusAnswer(name)),
    );
};
