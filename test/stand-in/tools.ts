import { condaEnv } from "../support/conda.js";

/** The folder that holds act, actionlint, zizmor and Node 24. */
export const workflowTools = () =>
  condaEnv("workflows", ["act=0.2.87", "actionlint=1.7.12", "zizmor=1.23", "nodejs=24"]);
