import type { Finished } from "../process/run.js";
import { clip, oneLine, tail } from "../text/plain.js";
import type { Report } from "./program.js";
import type { AgentAnswer } from "./types.js";

/** `retry` says that another try could end differently, and why. */
export type Fault = NonNullable<AgentAnswer<unknown>["fault"]> & { retry?: "passing" | "reply" };

const STATUS = /\b(?:status|code|error|HTTP)\W{0,4}([45]\d\d)\b/i;
const BAD_KEY = /api.key|unauthori[sz]ed|authenticat|auth method|not logged in|\/login/i;
const NO_CREDIT = /insufficient_quota|credit balance|billing/i;
const REFUSAL = /refusal|usage policy|content.?filter|safety/i;
const OUTAGE = /connect|network|fetch failed|overloaded|high demand|timed? ?out|unavailable|server.error/i;

export const budgetFault = (name: string): Fault => ({
  kind: "budget",
  message: `${name} reached the budget. Raise \`budget\` in .github/slicegate.yml, and retry.`,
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

/** Names the cause of an error that a program or its provider reported. `signIn` says how to mend the key. */
export function faultOfError(name: string, { error = "", status, refused }: Report, signIn: string): Fault {
  const code = status ?? Number(STATUS.exec(error)?.[1] ?? 0);
  const fault = (cause: string, next: string, retry?: Fault["retry"]): Fault =>
    providerFault(`${name} ${cause} (${status ? `HTTP ${status}: ` : ""}${clip(oneLine(error), 400)}). ${next}`, retry);

  if (refused || (!code && REFUSAL.test(error))) {
    return fault("met a refusal by the model", "Reword the plan, or choose another model.");
  }
  if (code === 402 || (code !== 429 && NO_CREDIT.test(error)) || error.includes("insufficient_quota")) {
    return fault("has no credit left with its provider", "Add some, and retry.");
  }
  if (code === 429 || /rate.?limit/i.test(error)) return fault("met a rate limit", "Retry later.", "passing");
  if (code >= 500) return fault("met an outage of its provider", "Retry later.", "passing");
  if (code === 401 || code === 403 || BAD_KEY.test(error)) return fault("has no key that its provider accepts", signIn);
  if (!code && OUTAGE.test(error)) return fault("met an outage of its provider", "Retry later.", "passing");
  return fault("failed", "Check `agents` in .github/slicegate.yml, and retry.");
}
