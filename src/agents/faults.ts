import type { Finished } from "../process/run.js";
import { clip, oneLine, tail } from "../text/plain.js";
import type { Report } from "./program.js";
import { describeWait, waitInText } from "./rate-limit.js";
import type { AgentAnswer } from "./types.js";

/** `retry` says that another try could end differently, and why. */
export type Fault = NonNullable<AgentAnswer<unknown>["fault"]> & { retry?: "passing" | "reply"; waitMs?: number };

/** What a person does to mend the sign-in (a sentence), and to go on (the end of one). */
export interface NextSteps {
  signIn: string;
  retry: string;
}

const STATUS = /\b(?:status|code|error|HTTP)\W{0,4}([45]\d\d)\b/i;
const BAD_KEY =
  /api.key|unauthori[sz]ed|authenticat|auth method|\b(log|sign)(ged|ed)?[ -]?in\b|(access|refresh|oauth) token/i;
// Of a passing limit, Claude Code says that it is "not your usage limit".
const USAGE_LIMIT = /(?<!not your )usage.limit|(hit|reached) your [\w -]{0,20}limit|daily quota|per.?day|limit: 0\b/i;
const NO_CREDIT = /insufficient_quota|credit balance|billing/i;
const REFUSAL = /refusal|usage policy|content.?filter|safety/i;
const OUTAGE =
  /connect|network|fetch failed|overloaded|high demand|timed? ?out|unavailable|server.error|socket|stream/i;

export const budgetFault = (name: string): Fault => ({
  kind: "budget",
  message: `${name} reached the budget. Raise \`budget\` in .github/slicegate.yml, commit that, and replan.`,
});

export const deadlineFault = (name: string): Fault => ({
  kind: "deadline",
  message: `${name} did not finish before its deadline, and was stopped. Retry, or split the unit.`,
});

export const providerFault = (message: string, retry?: Fault["retry"]): Fault => ({ kind: "provider", message, retry });

/** Completes a sentence that starts with the agent's name. Undefined after a clean exit. */
export function badExit({ exitCode, stderr, ended }: Finished): string | undefined {
  if (ended === "flood") return "printed more than Slicegate keeps, and was stopped";
  if (exitCode === 0) return undefined;
  const said = tail(oneLine(stderr), 300);
  return (exitCode === null ? "was ended by a signal" : `exited with status ${exitCode}`) + (said && ` (${said})`);
}

/** Names the cause of an error that a program or its provider reported. */
export function faultOfError(name: string, report: Report, { signIn, retry }: NextSteps): Fault {
  const { error = "", status, refused } = report;
  const code = status ?? Number(STATUS.exec(error)?.[1] ?? 0);
  const fault = (cause: string, next: string, again?: Fault["retry"]): Fault =>
    providerFault(`${name} ${cause} (${status ? `HTTP ${status}: ` : ""}${clip(oneLine(error), 400)}). ${next}`, again);
  const outage = (): Fault => fault("met an outage of its provider", `When it is over, ${retry}.`, "passing");

  if (refused || (!code && REFUSAL.test(error))) {
    return fault("met a refusal by the model", "Reword the plan, or choose another model.");
  }
  const spent = USAGE_LIMIT.test(error);
  const limited = spent || code === 429 || /rate.?limit/i.test(error);
  if (code === 402 || (!limited && NO_CREDIT.test(error)) || error.includes("insufficient_quota")) {
    return fault("has no credit left with its provider", `Add some, and ${retry}.`);
  }
  if (limited) {
    const waitMs = report.waitMs ?? waitInText(error);
    const next = `${waitMs ? `It asks to wait ${describeWait(waitMs)}. Then` : "When it lifts,"} ${retry}.`;
    const cause = spent ? "reached the usage limit of its plan" : "met a rate limit";
    return { ...fault(cause, next, spent && !waitMs ? undefined : "passing"), waitMs };
  }
  if (code >= 500) return outage();
  if (code === 401 || code === 403 || BAD_KEY.test(error)) {
    return fault("has no key or sign-in that its provider accepts", `${signIn} Then ${retry}.`);
  }
  if (!code && OUTAGE.test(error)) return outage();
  return fault("failed", `Check \`agents\` in .github/slicegate.yml, and ${retry}.`);
}
