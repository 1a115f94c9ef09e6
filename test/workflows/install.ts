import { workflowTools } from "../stand-in/tools.js";

export function setup() {
  workflowTools();
}
