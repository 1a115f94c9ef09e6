import { found, Refusal } from "../http/errors.js";
import { findWorkflow } from "./workflow-files.js";

const MAX_INPUT_CHARACTERS = 65_535;

function refuse(message) {
  throw new Refusal(422, message);
}

function valueOf(name, { required, type, options, default: fallback }, given) {
  const value = given || fallback?.toString();
  if (value === undefined) return required ? refuse(`Required input '${name}' not provided`) : undefined;
  const allowed = { choice: options?.map(String), boolean: ["true", "false"] }[type];
  if (allowed && !allowed.includes(value)) refuse(`Provided value '${value}' for input '${name}' is not allowed`);
  return value;
}

export function dispatch(repo, by, key, { ref, inputs: given }) {
  const { file, path } = found(findWorkflow(repo, "HEAD", key));
  if (repo.disabledWorkflows.has(file)) refuse("Cannot trigger a 'workflow_dispatch' on a disabled workflow");
  const candidates = ref.startsWith("refs/") ? [ref] : [`refs/heads/${ref}`, `refs/tags/${ref}`];
  const fullRef = candidates.find((name) => repo.git.commit(name)) ?? refuse(`No ref found for: ${ref}`);
  const trigger = findWorkflow(repo, fullRef, file)?.on.workflow_dispatch;
  if (!trigger) refuse("Workflow does not have 'workflow_dispatch' trigger");

  const declared = trigger.inputs ?? {};
  const unexpected = Object.keys(given).filter((name) => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) refuse(`Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  if (JSON.stringify(given).length > MAX_INPUT_CHARACTERS) refuse("inputs are too large.");
  const values = Object.entries(declared).map(([name, input]) => [name, valueOf(name, input ?? {}, given[name])]);
  const inputs = Object.fromEntries(values.filter(([, value]) => value !== undefined));

  const where = { ref: fullRef, sha: repo.git.commit(fullRef) };
  // The id of a run that never comes, if the event is lost.
  const runId = repo.github.nextId();
  repo.github.events.raise(
    repo,
    by,
    "workflow_dispatch",
    { ref: fullRef, workflow: path, inputs },
    { ...where, runId },
  );
  return runId;
}
