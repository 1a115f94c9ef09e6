import { makeDemoRepository } from "../demo/repository.js";
import type { Answer } from "./report.js";
import { startRun } from "./start-run.js";

export async function demoAnswer(): Promise<Answer> {
  const repo = await makeDemoRepository();
  process.stderr.write(
    "The agents in this demo are scripts, not models. Git, the tests and every check are real.\n" +
      "In slice 2 a test that checks nothing goes from red to green, and is approved. Watch it be refused.\n\n",
  );
  const answer = await startRun({ cwd: repo, spec: "docs/spec.md", plan: "docs/plan.md" });
  return { ...answer, text: `${answer.text}\nThe demo's repository is ${repo}`, fields: { ...answer.fields, repo } };
}
