import { go } from "../projects/go.js";
import { largePython, python } from "../projects/python.js";
import { typescript } from "../projects/typescript.js";
import type { Product } from "../support/product.js";
import type { Row } from "../support/row.js";
import { commands } from "./commands.js";
import { historyFetched } from "./history-fetched.js";
import { largePlan } from "./large-plan.js";
import { largeReport } from "./large-report.js";
import { largeRepository } from "./large-repository.js";
import { localRun } from "./local-run.js";
import { longPlan } from "./long-plan.js";
import { openIssues } from "./open-issues.js";
import { realProject } from "./real-projects.js";
import { sideBySide } from "./side-by-side.js";
import { size } from "./size.js";
import { startUp } from "./start-up.js";
import { strength } from "./strength.js";
import { workflowCost } from "./workflow-cost.js";

type Measures = Record<string, (product: Product) => Promise<Row[]> | Row[]>;

export const usual: Measures = {
  typescript: realProject(typescript),
  python: realProject(python),
  go: realProject(go),
  strength,
  "start-up": startUp,
  commands,
  size,
  "large-plan": largePlan,
  "large-report": largeReport,
  "local-run": localRun,
  "large-repository": largeRepository,
};

/** Together these take longer than all the others. */
export const slow: Measures = {
  "ten-times": realProject(largePython),
  "long-plan": longPlan,
  "side-by-side": sideBySide,
  "workflow-cost": workflowCost,
  "history-fetched": historyFetched,
  "open-issues": openIssues,
};

export const measures = { ...usual, ...slow };
