import { refuse } from "../../outcome.js";
import type { Route } from "../config/route.js";
import { assembledFailures } from "../judge/assembled.js";
import type { IssueRecord } from "../record/record.js";
import { describeFailure } from "../replay/round.js";
import { assemblyCommands, unmeasuredIn, type State } from "../replay/state.js";
import { halt, lease, listed, open, stepIfBlocked, type Step } from "./step.js";
import { branchWork } from "./work.js";

function assembleStep(route: Route, record: IssueRecord, state: State): Step | undefined {
  const { head, tasks } = state;
  if (state.assembled === head || assemblyCommands(state).length + unmeasuredIn(state).length === 0) return undefined;

  const [lane, title] = ["assemble", "The assembled branch"];
  const { refusal, feedback } = tasks.assemble;
  const blocked = stepIfBlocked(tasks.assemble, lane, title);
  if (blocked) return blocked;
  if (!refusal) return lease(state, { kind: "assemble", lane, title, feedback: [], commit: head });
  if (state.smokeFixes < route.smokeFixes)
    return open(record, "smoke", branchWork("Mend the assembled branch", feedback.join("\n")));
  return halt(refuse(`${title} fails.${listed(feedback)}`), "fix", { lane, failures: refusal, commit: head });
}

/** What is due once every unit has landed, and no lane is open. */
export function nextAfterUnits(route: Route, record: IssueRecord, state: State): Step {
  const { head, requests } = state;
  if (head === state.base) {
    return halt(
      refuse(
        "No unit of the plan changes anything that Slicegate may change. Add one that does, or do the work by hand.",
      ),
      "replan",
    );
  }
  if (requests.length > 0)
    return open(record, "fix", { ...branchWork("Make the requested changes", requests.join("\n\n")), tests: "plain" });
  if (route.branch.length > 0 && state.passedBranchStages !== head)
    return open(record, "stages", branchWork("The whole branch"));
  const assembling = assembleStep(route, record, state);
  if (assembling) return assembling;
  if (state.ready === head) return { do: "deliver", commit: head };

  const failures = assembledFailures(state);
  if (failures.length === 0) return { do: "ready", commit: head };
  const reason = `The assembled branch is not proved.${listed(failures.map(describeFailure))}`;
  return halt(refuse(reason), "fix", { failures, commit: head });
}
