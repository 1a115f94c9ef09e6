import { register } from "node:module";
import { CACHE_MODE, toOlderSyntax } from "../../stand-in/runs/older-syntax.js";
import { isAction } from "./sources.js";

register("./json-imports.js", import.meta.url);
const { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } = await import("@actions/workflow-parser");
const { convertActionTemplate, parseAction } = await import("@actions/workflow-parser/actions/index");

const featureFlags = { isEnabled: () => true };

/** What GitHub's own parser finds. A called workflow is looked up here by its path, so its inputs are checked too. */
export async function parser(sources) {
  const fileAt = (name) => ({ name, content: toOlderSyntax(sources[name], { drop: [CACHE_MODE] }) });
  const provider = { getFileContent: async ({ path }) => fileAt(path) };
  const findings = [];
  for (const [path, text] of Object.entries(sources)) {
    const { context, value } = (isAction(text) ? parseAction : parseWorkflow)(
      fileAt(path),
      new NoOperationTraceWriter(),
    );
    if (value && isAction(text)) convertActionTemplate(context, value);
    else if (value) {
      await convertWorkflowTemplate(context, value, provider, { fetchReusableWorkflowDepth: 1, featureFlags });
    }
    findings.push(...context.errors.getErrors().map(({ message }) => message));
  }
  return findings;
}
