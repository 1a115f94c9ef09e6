import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { root } from "../../scripts/generated.js";
import { SETTINGS_PATH } from "../../src/pipeline/config/settings.js";
import { loadManifest, loadSettings } from "../../src/stages/ingest/load-settings.js";
import { treeOf } from "../support/repo.js";
import { parser } from "../workflows/static/parser.js";
import { textOf } from "./pages.js";

const REUSABLE = ".github/workflows/slicegate.yml";
const CALLED = [REUSABLE, ".github/workflows/slicegate-copilot.yml"];
const PIPELINE = ".github/slicegate/pipelines/example.yml";
const CALLER_KEYS = ["uses", "with", "secrets", "permissions"];
const JOB_KEYS = ["runs-on", "container", "services", "steps"];

const objectsIn = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/** The inputs, outputs and secrets of what a `uses:` names, if that is Slicegate's. */
function interfaceOf(uses) {
  const [, path] = /^(?:\$|[^./][^/]*\/[^/]+)\/(actions\/[^@/]+|\.github\/workflows\/slicegate\.yml)/.exec(uses) ?? [];
  if (!path) return undefined;
  if (path === REUSABLE) return parse(textOf(path)).on.workflow_call;
  if (!existsSync(join(root, path))) throw new Error(`There is no ${path}.`);
  return parse(textOf(`${path}/action.yml`));
}

function checkUses(example, text) {
  for (const { id, uses, with: given = {}, secrets = {} } of objectsIn(example)) {
    const known = typeof uses === "string" && interfaceOf(uses);
    if (!known) continue;
    const read = [...text.matchAll(/steps\.([\w-]+)\.outputs\.([\w-]+)/g)].filter(([, step]) => step === id);
    const [fault] = [
      ...Object.keys(given).filter((name) => !known.inputs?.[name]),
      ...Object.keys(secrets === "inherit" ? {} : secrets).filter((name) => !known.secrets?.[name]),
      ...read.map(([, , name]) => name).filter((name) => !known.outputs?.[name]),
    ];
    if (fault) throw new Error(`${uses} has no ${fault}.`);
    const [lacking] =
      Object.entries(known.inputs ?? {}).find(([name, { required }]) => required && !(name in given)) ?? [];
    if (lacking) throw new Error(`${uses} needs ${lacking}.`);
  }
}

/** A workflow or an action around an example that shows only a part of one. Undefined for settings and pipelines. */
function completed(example) {
  const plain = { "runs-on": "ubuntu-latest", steps: [{ run: "true" }] };
  const call = { uses: `OWNER/REPO/${REUSABLE}@REF` };
  const withJobs = (jobs) => {
    const needed = Object.values(jobs).flatMap(({ needs = [] }) => needs);
    const shown = Object.entries(jobs).map(([id, job]) => [id, job.steps ? job : { ...call, ...job }]);
    return { on: "push", jobs: Object.fromEntries([...needed.map((id) => [id, plain]), ...shown]) };
  };
  if (Array.isArray(example)) return withJobs({ job: { ...plain, steps: example } });
  if (example.runs) return { name: "Example", description: "Example", ...example };
  if (example.on ?? example.jobs)
    return { ...example, ...withJobs(example.jobs ?? { job: plain }), on: example.on ?? "push" };
  if (JOB_KEYS.some((key) => key in example)) return withJobs({ job: { ...plain, ...example } });
  if (Object.keys(example).every((key) => CALLER_KEYS.includes(key))) return withJobs({ job: example });
  return Object.values(example).every((job) => job?.steps ?? job?.uses) ? withJobs(example) : undefined;
}

/** Throws what is wrong with an example. `others` are those of its page, whose files and stages it may name. */
export async function checkExample(text, others = []) {
  const example = parse(text);
  const whole = completed(example);
  if (whole) {
    checkUses(whole, text);
    const [fault] = await parser({
      ...Object.fromEntries(CALLED.map((path) => [path, textOf(path)])),
      ".github/workflows/example.yml": stringify(whole),
    });
    if (fault) throw new Error(fault);
    return;
  }
  const files = Object.fromEntries(others.map((other) => [/^# (\S+)/.exec(other)?.[1], other]));
  if (!Array.isArray(example.stages)) return void (await loadSettings(treeOf({ ...files, [SETTINGS_PATH]: text })));
  const declared = others.map((other) => parse(other).stages).filter((stages) => !Array.isArray(stages));
  const tree = treeOf({ [SETTINGS_PATH]: stringify({ stages: Object.assign({}, ...declared) }), [PIPELINE]: text });
  await loadManifest(tree, await loadSettings(tree), "example");
}
