import { ifFound, type Api } from "../client/api.js";

export const SWEEP_FILE = "slicegate-sweep.yml";

/** GitHub disables a scheduled workflow after 60 quiet days. One that a person disabled stays so. */
export async function reviveSweep({ octokit, repo }: Api): Promise<void> {
  const workflow = { ...repo, workflow_id: SWEEP_FILE };
  const found = await ifFound(octokit.rest.actions.getWorkflow(workflow));
  if (found?.data.state === "disabled_inactivity") await octokit.rest.actions.enableWorkflow(workflow);
}
