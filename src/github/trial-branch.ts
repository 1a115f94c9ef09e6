import { SetupError } from "../outcome.js";

/** `slicegate doctor --trial` builds into a throwaway branch under this name. No other branch can be named so. */
export const TRIAL_BRANCHES = "slicegate/trial/";
export const trialLine = (branch: string): string => `Slicegate-Trial: ${branch}`;

/** Only the first line of an issue's body counts, where whoever labels it cannot overlook it. */
export function trialBranchIn(body: string): string | undefined {
  const branch = /^Slicegate-Trial: (\S+)/.exec(body)?.[1];
  if (branch && !new RegExp(`^${TRIAL_BRANCHES}\\w+$`).test(branch))
    throw new SetupError("The line `Slicegate-Trial:` is for `slicegate doctor --trial` alone. Remove it.");
  return branch;
}
