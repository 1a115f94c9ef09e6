import { Option, type Command } from "commander";
import type { InitFlags } from "../init-answer.js";
import { answer, examples, type Register } from "../report.js";

export const init: Register = (program) => {
  program
    .command("init")
    .description("set this repository up for GitHub; asks before it edits a file, and is safe to run again")
    .option("--from <owner/repo@ref>", "where your copy of Slicegate lives on GitHub")
    .addOption(
      new Option("--check", "write only the workflow that checks every pull request; needs no agent or key").conflicts([
        "builder",
        "reviewer",
      ]),
    )
    .option("--repo <owner/repo>", "this repository on GitHub; by default the remote named origin")
    .option("--builder <program>", "the agent that builds; by default one that is installed or has a secret")
    .option("--reviewer <program>", "the agent that reviews, of another model family")
    .option(
      "--yes",
      "do not ask: upgrade an older workflow, and with GH_TOKEN or GITHUB_TOKEN create the labels and the rules",
    )
    .addHelpText(
      "after",
      examples(
        "slicegate init --from OWNER/REPO@REF",
        "slicegate init --check --from OWNER/REPO@REF",
        "slicegate init --from OWNER/REPO@REF --builder codex --reviewer gemini",
        'GH_TOKEN="$(gh auth token)" slicegate init --yes',
      ),
    )
    .action(({ check, ...flags }: InitFlags & { check?: boolean }, command: Command) =>
      answer(command, async () =>
        check
          ? (await import("../init-check-answer.js")).initCheckAnswer(flags.from)
          : (await import("../init-answer.js")).initAnswer(flags),
      ),
    );
};
