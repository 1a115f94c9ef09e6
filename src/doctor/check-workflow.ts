// The workflow that runs `check` on pull requests.
import { NEEDS_PLAN, rulesOn } from "../github/branch-rules.js";
import { byHand } from "../init/by-hand.js";
import { CHECK_FILE, contextOf } from "../init/check-only.js";
import type { Hosted } from "../init/hosted.js";
import { permissionsOf, type Caller } from "../init/workflows.js";
import { failed, ok, unknown, type Diagnosis } from "./check.js";
import { checkEnabled, missingTriggers, shipped } from "./workflow-checks.js";

function whyNotReadOnly(checker: Caller): Diagnosis | undefined {
  const given = permissionsOf(checker);
  const isRight =
    typeof given === "string"
      ? given === "read-all"
      : given.contents === "read" && given["pull-requests"] === "read" && !Object.values(given).includes("write");
  const fix = "Give its job `contents: read` and `pull-requests: read`, and no more: it runs the pull request's code.";
  return isRight ? undefined : failed(`${checker.workflow.path} gives the check the wrong permissions.`, fix);
}

export async function checkChecker(hosted: Hosted, checker: Caller): Promise<Diagnosis> {
  const { workflow } = checker;
  return (
    missingTriggers(workflow, shipped(CHECK_FILE), "init --check") ??
    whyNotReadOnly(checker) ??
    checkEnabled(hosted, workflow)
  );
}

export async function checkRequired({ api }: Hosted, checker: Caller, branch: string): Promise<Diagnosis> {
  const [rules, context] = [await rulesOn(api, branch), contextOf(checker)];
  if (!rules) return unknown(`The rules of ${branch} could not be read.`);
  if (rules.needsPlan) return failed(NEEDS_PLAN.problem, NEEDS_PLAN.fix);
  return rules.required.includes(context)
    ? ok(`${branch} requires ${context}.`)
    : failed(
        `${branch} does not require ${context}, so a red check stops no merge.`,
        byHand.statuses(branch, [context]),
      );
}
