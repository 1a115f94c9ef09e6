import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";

export const check: Register = (program) => {
  program
    .command("check")
    .description("judge any change by its tests, with no plan or model; changes nothing")
    .option("--base <ref>", "the branch that the change is for; by default the default branch")
    .option("--head <ref>", "the change; by default the working tree, with its untracked files")
    .addHelpText("after", examples("slicegate check", "slicegate check --base origin/release --head my-fix --json"))
    .action((flags: { base?: string; head?: string }, command: Command) =>
      answer(command, async () =>
        (await import("../check-answer.js")).checkAnswer(flags, command.optsWithGlobals().json === true),
      ),
    );
};
