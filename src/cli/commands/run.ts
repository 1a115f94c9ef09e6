import type { Command } from "commander";
import { answer, examples, type Register } from "../report.js";
import type { RunOptions } from "../run-answer.js";
import { startRun } from "../start-run.js";

export const run: Register = (program) => {
  program
    .command("run")
    .description("build a plan in this repository, up to a reviewed branch; running it again resumes")
    .argument("[words]", "a title; without --spec and --plan, the requirement to draft them from")
    .option("--spec <file>", "the approved spec; by default the one that the plan's Spec: line names")
    .option("--plan <file>", "the approved plan")
    .option("--pipeline <name>", "the pipeline; planned, or task for a requirement")
    .option("--repo <owner/repo>", "go on to a pull request there, with GH_TOKEN or GITHUB_TOKEN")
    .option("--yes", "approve the plan gate, unless a scenario would go unproved")
    .option("--approve <digest>", "approve the plan that the last run showed")
    .option("--answer <text>", "answer an agent's question")
    .option("--fix <text>", "ask for a change, or guide work that was refused")
    .option(
      "--allow <path-or-title>",
      "let agents change a protected file, or remove an older test; repeat it for several",
      (name: string, names: string[] = []) => [...names, name],
    )
    .option("--retry", "give refused work its attempts again")
    .option("--replan", "take a changed plan or settings, even if commits must leave the branch")
    .addHelpText(
      "after",
      examples(
        "slicegate run --spec docs/spec.md --plan docs/plan.md",
        'slicegate run "Show the total in the cart"',
        "slicegate run --spec docs/spec.md --plan docs/plan.md --repo OWNER/REPO",
      ),
    )
    .action((words: string | undefined, options: RunOptions, command: Command) =>
      answer(command, () => startRun({ ...options, words, cwd: process.cwd() })),
    );
};
