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
import { sideBySide } from "./side-by-side.js";
import { size } from "./size.js";
import { startUp } from "./start-up.js";
import { workflowCost } from "./workflow-cost.js";

export const measures: Record<string, (product: Product) => Promise<Row[]> | Row[]> = {
  "start-up": startUp,
  commands,
  size,
  "large-plan": largePlan,
  "large-report": largeReport,
  "local-run": localRun,
  "long-plan": longPlan,
  "side-by-side": sideBySide,
  "large-repository": largeRepository,
  "workflow-cost": workflowCost,
  "history-fetched": historyFetched,
  "open-issues": openIssues,
};
