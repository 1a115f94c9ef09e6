import { Option, type Command } from "commander";
import { answer, examples, wantsJson, type Register } from "../report.js";

export const check: Register = (program) => {
  program
    .command("check")
    .description("judge any change by its tests, with no plan or model; changes nothing")
    .option("--base <ref>", "the branch that the change is for; by default the default branch")
    .option("--head <ref>", "the change; by default the working tree, with its untracked files")
    .addOption(
      new Option(
        "--stop-hook",
        "answer as a Stop hook of Claude Code, which hands the findings to the agent",
      ).conflicts("head"),
    )
    .addHelpText("after", examples("slicegate check", "slicegate check --base origin/release --head my-fix --json"))
    .action(async ({ stopHook, ...flags }: { base?: string; head?: string; stopHook?: boolean }, command: Command) =>
      stopHook
        ? (await import("../stop-hook.js")).stopHook(flags.base)
        : answer(command, async () => (await import("../check-answer.js")).checkAnswer(flags, wantsJson(command))),
    );
};
