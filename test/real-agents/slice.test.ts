import { rmSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { slicegate } from "../support/cli.js";
import { git, makeRepo } from "../support/repo.js";
import { done, freshHome } from "./harness.js";
import { startModel } from "./model.js";
import { laptopEnvironment, named } from "./programs.js";

const SCENARIO = "A visitor is greeted by name";
const project = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  "spec.md": `# Greeting\n\n## Acceptance Criteria\n\n- ${SCENARIO}\n`,
  "plan.md": `# Greeting

## Slice 1: A visitor is greeted

- Delivers: a greeting with the visitor's name.
- Touches: \`greet.js\`, \`greet.test.js\`.
- End-to-end test: greet Ada, and see "Hello, Ada".
`,
};
const test = `import assert from "node:assert";
import test from "node:test";
import { greet } from "./greet.js";
test("${SCENARIO}", () => assert.equal(greet("Ada"), "Hello, Ada"));`;
const code = 'export const greet = (name) => "Hello, " + name;';

it.for([
  ["claude", "codex"],
  ["codex", "copilot"],
  ["copilot", "gemini"],
  ["gemini", "opencode"],
  ["opencode", "claude", "opencode/gpt-5.5"],
])("%s builds a slice, and %s reviews it", async ([builds, reviews, buildersModel]) => {
  const [builder, reviewer] = [named(builds), named(reviews)];
  const writes = (path, text) => [builder.shell(`cat > ${path} <<'END'\n${text}\nEND`), done];
  const answers = (reply) => [
    (sent) =>
      sent.includes('"name":"StructuredOutput"') ? named("claude").verdict(reply) : { text: JSON.stringify(reply) },
  ];
  const approves = answers({ verdict: "approve", findings: [] });
  const calls = [writes("greet.test.js", test), approves, writes("greet.js", code), approves];
  let started = 0;
  const model = await startModel(({ sent, turn }) => {
    if (turn === 0) started++;
    const step = calls[started - 1]?.[turn] ?? { status: 400 };
    return typeof step === "function" ? step(sent) : step;
  });
  const home = freshHome();
  onTestFinished(() => {
    model.close();
    rmSync(home, { recursive: true, force: true });
  });
  const settings = JSON.stringify({
    agents: { builder: { ...builder.agent, model: buildersModel ?? builder.agent.model }, reviewer: reviewer.agent },
  });
  const cwd = makeRepo({ ...project, ".github/slicegate.yml": settings });

  const args = ["run", "--spec", "spec.md", "--plan", "plan.md", "--yes", "--json"];
  const { json, stderr } = await slicegate(args, { cwd, env: laptopEnvironment(model.url, home) });

  expect(json, stderr).toMatchObject({ outcome: "pass" });
  expect(git(cwd, "diff", "--name-only", "main", json.head)).toBe("greet.js\ngreet.test.js");
  expect(started).toBe(calls.length);
});
