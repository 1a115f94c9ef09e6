import * as core from "@actions/core";
import { checkChange } from "../check/check.js";
import { coverSpec, lintChangedPlans } from "../check/documents.js";
import type { Range } from "../check/range.js";
import { NEXT_STEPS, verdictOf, type CheckFinding, type Verdict } from "../check/verdict.js";
import { markdownView } from "../check/view.js";
import { Workshop } from "../executor/workshop.js";
import { stopsWork } from "../floors/types.js";
import { Checkout } from "../git/checkout.js";
import { serverOrigin } from "../git/origin.js";
import type { Store } from "../git/store.js";
import { connect } from "../github/client/api.js";
import { approverOf, pullOfEvent, type Pull } from "../github/inbound/checked-pull.js";
import { pass, SetupError } from "../outcome.js";
import { findSources } from "../plan/from-issue.js";
import { runnerSandbox } from "../sandbox/runner.js";
import { inline, withCode } from "../text/markdown.js";
import { clip, oneLine, short } from "../text/plain.js";
import { log } from "./log.js";
import { MOST_ANNOTATIONS, type ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

const HEADLINES = { pass: "Pass", refuse: "Refused", escalate: "Cannot tell", wait: "Waiting for a person" };
const HOW_TO_APPROVE =
  "Someone with write access approves the pull request, or submits a review that says `/slicegate approve`. That holds until the next push.";

function annotate(findings: readonly CheckFinding[], isApproved: boolean): void {
  const levelOf = (finding: CheckFinding): "error" | "warning" | "notice" =>
    stopsWork(finding) && !isApproved ? "error" : finding.severity === "note" ? "notice" : "warning";
  for (const level of ["error", "warning", "notice"] as const) {
    const placed = findings.filter((finding) => finding.path && levelOf(finding) === level);
    // The step's own failure is one more error.
    for (const { code, path, line, message, diff } of placed.slice(0, MOST_ANNOTATIONS - 1)) {
      const text = clip(oneLine(diff ? `${message} ${diff.after}` : message), 1000);
      core[level](text, { title: code, file: path, startLine: line });
    }
  }
}

async function checkOutSetup(store: Store, range: Range): Promise<ActionAnswer> {
  const setup = await store.tree(range.base).has(".github/actions/slicegate-setup");
  if (setup) await new Checkout(store, process.env.GITHUB_WORKSPACE ?? process.cwd()).restore(range.base);
  return { ...pass, outputs: { setup: String(setup) } };
}

async function judge(store: Store, range: Range, { body }: Pull): Promise<Verdict> {
  const { spec, plan } = findSources([body ?? ""]);
  const sandbox = await runnerSandbox([store.objects]);
  const checking = checkChange(new Workshop(store, sandbox), range, log, { runsAll: spec !== undefined });
  const { findings, ran, suite } = await checking.finally(() => sandbox.close());
  findings.push(...(await lintChangedPlans(store, range, plan)));
  if (spec && suite) findings.push(await coverSpec(spec, store.tree(range.head), suite));
  return verdictOf({ findings, ran });
}

export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const step = core.getInput("step") || "check";
    if (step !== "base" && step !== "check") throw new SetupError("Set the input `step` to base or check.");
    const api = connect(process.env.GITHUB_REPOSITORY ?? "", core.getInput("token", { required: true }));
    store.origin = serverOrigin(api.url, api.token);
    store.onLack = log;
    const { pull, range } = await pullOfEvent(api, store);
    if (step === "base") return checkOutSetup(store, range);

    const verdict = await judge(store, range, pull);
    const approver = verdict.outcome === "wait" ? await approverOf(api, pull) : undefined;
    annotate(verdict.findings, approver !== undefined);
    const summaryOf = (headline: string, next = ""): string =>
      `## Slicegate: ${headline}\n\n${next}\n\n${markdownView(verdict)}\n`;
    if (approver) {
      const next = `${inline(approver)} approved ${short(pull.head.sha)}. If an earlier run for it still shows red, run that again.`;
      return { ...pass, summary: summaryOf("Approved", next) };
    }
    if (verdict.outcome === "pass") return { ...pass, summary: summaryOf(HEADLINES.pass) };
    const { outcome } = verdict;
    const how = outcome === "wait" ? ` ${HOW_TO_APPROVE}` : "";
    return {
      outcome,
      reason: verdict.reason + how,
      summary: summaryOf(HEADLINES[outcome], withCode(NEXT_STEPS[outcome] + how)),
    };
  });
}
