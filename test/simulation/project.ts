import { freezePlan, freezeSpec } from "../../src/pipeline/record/documents.js";
import { loadManifest, loadSettings } from "../../src/stages/ingest/load-settings.js";
import { treeOf } from "../support/repo.js";

export async function manifestOf(name, yaml = "") {
  const tree = treeOf({ ".github/slicegate.yml": yaml });
  return loadManifest(tree, await loadSettings(tree), name);
}

const OWN = `
stages:
  security: { job: review, prompt: Look for holes. }
  docs: { job: build, prompt: Write the docs. }
  audit: { job: review, scope: branch, prompt: Read it all. }
pipelines:
  own:
    stages:
      - qa_write
      - loop: { max: 1, until: APPROVED, stages: [tdd_review, qa_fix] }
      - senior_engineer
      - loop: { max: 2, until: TESTS_PASS, stages: [test_fix] }
      - docs
      - loop: { max: 1, until: APPROVED, stages: [security, senior_engineer] }
      - audit
`;
export const manifests = {
  planned: await manifestOf("planned"),
  task: await manifestOf("task"),
  own: await manifestOf("own", OWN),
};

// A unit is `{ name, kind, scenarios }` and perhaps an `edited` line, of the kind `slice`, `chore` or `tests-only`.
export const slice = (name) => ({ name, kind: "slice", scenarios: [`sell ${name}`] });
export const chore = (name) => ({ name, kind: "chore", scenarios: [] });
export const testsOnly = (name) => ({ name, kind: "tests-only", scenarios: [] });

function section({ name, kind, edited }, index, independent) {
  const bodies = {
    slice: `A clerk sells ${name}\n\n- Touches: \`src/${name}.js\`, \`test/${name}.test.js\`.\n- End-to-end test: a sale shows on the receipt.`,
    chore: `Housekeeping: tidy the notes on ${name}\n\n- Touches: \`docs/${name}.md\`.`,
    "tests-only": `Add regression tests for the old till\n\n- Test: \`test/${name}.test.js\``,
  };
  const more = `${edited ? `- ${edited}\n` : ""}${independent ? "- Depends on: none\n" : ""}`;
  return `### Task ${index + 1}: ${bodies[kind]}\n${more}`;
}

export const planText = ({ units, independent, note = "" }) =>
  `# Shop\n\n**Goal:** clerks sell. ${note}\n\n${units.map((unit, index) => section(unit, index, independent)).join("\n")}`;

export const specText = ({ units }) =>
  `# Shop\n\n## Acceptance Criteria\n\n${units.flatMap(({ scenarios }) => scenarios.map((name) => `- ${name}\n`)).join("")}`;

const documents = new Map();

function documentsOf(wish) {
  const [spec, plan] = [specText(wish), planText(wish)];
  if (!documents.has(spec + plan)) {
    const frozen = freezeSpec({ text: spec, drafted: false });
    documents.set(spec + plan, { spec: frozen, plan: freezePlan({ text: plan, drafted: false }, frozen).plan });
  }
  return documents.get(spec + plan);
}

/** What a label or a replan freezes. `wish` is the plan and the settings as a person last wrote them. */
export function approvedOf(wish, base) {
  const { manifest = manifests.planned, junior, smoke, calls = 1e6, checks = [] } = wish;
  const agent = { use: "command", run: "agent" };
  return {
    title: "Shop",
    target: "main",
    base,
    branch: "slicegate/1",
    manifest,
    notices: [],
    ...(manifest === manifests.task ? { requirement: "Clerks sell." } : documentsOf(wish)),
    rules: {
      testing: { checks, env: {} },
      smoke: smoke ? "bin/smoke" : undefined,
      setupAction: false,
      agents: { builder: agent, junior: junior ? agent : undefined, reviewer: agent },
      allowSameFamily: false,
      timeouts: { commandMs: 1000, agentMs: 1000 },
      budget: { usd: 1e6, tokens: 1e9, calls },
      maxParallel: wish.maxParallel ?? 4,
      autonomy: wish.autonomy ?? "standard",
      prompts: {},
      conventions: {},
      skills: {},
    },
  };
}
