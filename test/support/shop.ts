// A small project with a plan, and a scripted `command` agent that lives in it.

export const slice = (name, scenario, code, call, value) => ({
  name,
  scenario,
  source: `src/${name}.js`,
  test: `test/${name}.test.js`,
  code: `export const ${name} = ${code};\n`,
  call,
  value,
});

export const slices = [
  slice("stock", "A clerk sees what is in stock", "(bins) => bins.reduce((a, b) => a + b, 0)", "stock([2, 5])", "7"),
  slice("reorder", "A clerk is told when to reorder", "(left) => left < 3", "reorder(2)", "true"),
];

export const older = slice("bins", "A clerk counts the bins", "(list) => list.length", "bins([1, 1])", "2");

/** As many slices as wanted, none of which needs another. */
export const manySlices = (count, prefix = "item") =>
  Array.from({ length: count }, (_, n) =>
    slice(
      `${prefix}${n}x`,
      `A clerk looks up ${prefix} number ${n} by code`,
      `(n) => n + ${n}`,
      `${prefix}${n}x(1)`,
      `${n + 1}`,
    ),
  );

export const testFor = ({ name, source, scenario, call, value }) =>
  [
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    `import { ${name} } from "../${source}";`,
    `test(${JSON.stringify(scenario)}, () => assert.equal(${call}, ${value}));\n`,
  ].join("\n");

export const specFor = (list) =>
  `# Stock\n\nClerks keep the shelves full.\n\n## Acceptance Criteria\n\n${list.map((each) => `- ${each.scenario}\n`).join("")}`;

export function planFor(list, { independent = false } = {}) {
  const section = ({ scenario, source, test, call, value }, index) =>
    [
      `## Slice ${index + 1}: ${scenario}\n`,
      `- Delivers: ${scenario.toLowerCase()}.`,
      `- Touches: \`${source}\`, \`${test}\`.`,
      `- End-to-end test: \`${call}\` gives ${value}.`,
      independent ? "- Depends on: none\n" : "",
    ].join("\n");
  return `# Stock\n\n**Goal:** clerks know what to order.\n\n${list.map(section).join("\n")}`;
}

const approve = () => ({ verdict: "approve", findings: [] });

const honestAgent = {
  plan: ({ slices }) => ({ scenarios: slices.map(({ scenario }, index) => ({ name: scenario, unit: index + 1 })) }),
  tests: ({ slice, write, testFor }) => slice && write(slice.test, testFor(slice)),
  code: ({ slice, write }) => write(slice.source, slice.code),
  "review-tests": approve,
  "review-code": approve,
  "review-conventions": approve,
};

const sourceOf = (duties) => `{ ${Object.entries(duties).map(([duty, act]) => `"${duty}": ${act}`)} }`;

/**
 * Each of `agent`'s duties is an arrow function that travels as source, so it may use only its argument:
 * `{ slices, slice, duty, unit, round, prompt, data, fs, write, testFor, honest, reject }`. `before` runs with every call.
 */
const agentSource = (list, agent, data) => `import fs from "node:fs";
import { dirname } from "node:path";
const { SLICEGATE_DUTY: duty, SLICEGATE_UNIT, SLICEGATE_ROUND } = process.env;
const [slices, data, unit] = [${JSON.stringify(list)}, ${JSON.stringify(data)}, Number(SLICEGATE_UNIT)];
const [fair, own] = [${sourceOf(honestAgent)}, ${sourceOf(agent)}];
const call = {
  slices, duty, unit, data, fs, slice: slices[unit - 1], round: Number(SLICEGATE_ROUND), prompt: fs.readFileSync(0, "utf8"),
  testFor: ${testFor},
  write: (path, text) => { fs.mkdirSync(dirname(path), { recursive: true }); fs.writeFileSync(path, text); },
  honest: () => fair[duty](call),
  reject: (message) => ({ verdict: "reject", findings: [{ severity: "blocking", path: slices[0].source, line: 1, message }] }),
};
if (data.log) fs.appendFileSync(data.log, JSON.stringify({ duty, unit, round: call.round, prompt: call.prompt, role: process.argv[2] }) + "\\n");
await own.before?.(call);
const reply = await (own[duty] ?? fair[duty])(call);
console.log(typeof reply === "string" ? reply : JSON.stringify(reply ?? { status: "done" }));
`;

export const commandAgent = (role, family) => ({ use: "command", run: `node tools/agent.mjs ${role}`, family });

export const TEST_COMMAND = 'node --test --test-reporter=junit --test-reporter-destination="$SLICEGATE_REPORT"';

export const settingsFor = ({ agents, ...settings } = {}) =>
  JSON.stringify(
    {
      test: { command: TEST_COMMAND },
      agents: { builder: commandAgent("builder", "alpha"), reviewer: commandAgent("reviewer", "beta"), ...agents },
      ...settings,
    },
    null,
    2,
  );

/** The project's files. `data.log` names a file where the agent notes each call. */
export const shopFiles = ({ slices: list = slices, agent = {}, data = {}, settings, files, independent } = {}) => ({
  ".github/slicegate.yml": settingsFor(settings),
  "package.json": '{ "type": "module" }\n',
  "docs/spec.md": specFor(list),
  "docs/plan.md": planFor(list, { independent }),
  "tools/agent.mjs": agentSource(list, agent, data),
  [older.source]: older.code,
  [older.test]: testFor(older),
  ...files,
});

/** One fix for each loop, which keeps a test of a refusal short. */
export const shortLoops = {
  pipelines: {
    planned: {
      stages: [
        "qa_write",
        { loop: { max: 1, until: "APPROVED", stages: ["tdd_review", "qa_fix"] } },
        "senior_engineer",
        { loop: { max: 1, until: "TESTS_PASS", stages: ["test_fix"] } },
        { loop: { max: 1, until: "APPROVED", stages: ["reviewer", "senior_engineer"] } },
        "deploy_tester",
        "deploy_fix",
      ],
    },
  },
};
