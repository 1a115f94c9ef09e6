import type { Product } from "../support/product.js";
import type { Row } from "../support/row.js";
import { size } from "./size.js";
import { startUp } from "./start-up.js";
import { workflowCost } from "./workflow-cost.js";

export const measures: Record<string, (product: Product) => Promise<Row[]> | Row[]> = {
  "start-up": startUp,
  size,
  "workflow-cost": workflowCost,
};
