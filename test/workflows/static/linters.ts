import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { parse, stringify } from "yaml";
import { CACHE_MODE, COPILOT_PERMISSION, QUEUE, toOlderSyntax } from "../../stand-in/runs/older-syntax.js";
import { workflowTools } from "../../stand-in/tools.js";
import { makeRepo, scratch, write } from "../../support/repo.js";
import { isAction, mapSources } from "./sources.js";

const rewritten = (text, drop) => toOlderSyntax(text, { locate: (path) => `./${path}`, drop });

function jsonFrom(tool, args, cwd) {
  const env = { PATH: process.env.PATH, HOME: scratch() };
  const { stdout, stderr } = spawnSync(join(workflowTools(), tool), args, { cwd, env, encoding: "utf8" });
  if (!stdout.startsWith("[")) throw new Error(`${tool} could not run: ${stdout}${stderr}`);
  return JSON.parse(stdout);
}

/** actionlint reads no composite action's steps, so they are shown to it as a job. */
function asWorkflow({ inputs = {}, outputs = {}, runs }) {
  const call = { inputs: mapSources(inputs, (name) => [name, { type: "string" }]) };
  const job = { "runs-on": "ubuntu-latest", steps: runs.steps };
  if (Object.keys(outputs).length > 0) job.outputs = mapSources(outputs, (name, { value }) => [name, value]);
  return stringify({ on: { workflow_call: call }, jobs: { composite: job } }, { lineWidth: 0 });
}

export function actionlint(sources) {
  const files = mapSources(sources, (path, text) => [path, rewritten(text, [QUEUE, CACHE_MODE, COPILOT_PERMISSION])]);
  const workflows = Object.keys(files).filter((path) => !isAction(files[path]));
  for (const [path, text] of Object.entries(files)) {
    const action = isAction(text) ? parse(text) : undefined;
    if (!action?.runs?.steps) continue;
    files[`${path}.steps`] = asWorkflow(action);
    workflows.push(`${path}.steps`);
  }
  if (workflows.length === 0) return [];
  // It finds local actions only in a repository that has a folder of workflows.
  const folder = makeRepo({ ...files, ".github/workflows/.keep": "" });
  // The copy has no dist/. Shell and Python linters are off, so that every machine finds the same.
  const options = ["-ignore", '^file ".*/dist/.*" does not exist', "-shellcheck=", "-pyflakes="];
  return jsonFrom("actionlint", [...options, "-format", "{{json .}}", ...workflows], folder).map(
    ({ filepath, line, message }) => `${filepath}:${line}: ${message}`,
  );
}

function isWaived(ident, path, { symbolic, concrete }) {
  // Secrets are the caller's, and a called workflow cannot put them in an environment without making users set one up.
  if (ident === "secrets-outside-env") return path === ".github/workflows/slicegate.yml";
  // A fork's pull request can wake the driver only by workflow_run, and the driver takes nothing from that run.
  if (ident === "dangerous-triggers") return symbolic.annotation.startsWith("workflow_run");
  // Users choose the ref of their own copy of Slicegate.
  return ident === "unpinned-uses" && path.startsWith("src/init/") && concrete.feature.includes("/.github/workflows/");
}

export function zizmor(sources) {
  const folder = scratch();
  // It knows an action by its file name, and a workflow by its folder.
  const placeOf = (path, text) => `${path}/${isAction(text) ? "action.yml" : `.github/workflows/${basename(path)}`}`;
  const files = mapSources(sources, (path, text) => [placeOf(path, text), rewritten(text, [QUEUE, CACHE_MODE])]);
  write(folder, files);
  const options = ["--offline", "--strict-collection", "--no-config", "--format", "json"];
  return jsonFrom("zizmor", [...options, ...Object.keys(files)], folder).flatMap((finding) => {
    const { symbolic, concrete } = finding.locations.find((location) => location.symbolic.kind === "Primary");
    const path = Object.keys(sources).find((name) => symbolic.key.Local.given_path.startsWith(`${name}/`));
    const line = concrete.location.start_point.row + 1;
    return isWaived(finding.ident, path, { symbolic, concrete })
      ? []
      : [`${path}:${line}: ${finding.ident}: ${symbolic.annotation}`];
  });
}
