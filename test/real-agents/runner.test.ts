import { readFileSync } from "node:fs";
import { describe, it } from "vitest";
import { runnerSandbox } from "../../src/sandbox/runner.js";
import { write } from "../support/repo.js";
import { done, useAgents } from "./harness.js";
import { KEY } from "./model.js";
import { agents, runnerEnvironment } from "./programs.js";
import { playsBothRoles } from "./roles.js";

const TOKEN = "planted-job-token-77c2e0";

const call = useAgents(runnerSandbox, (url, home) => {
  write(home, { "temp/credentials": TOKEN });
  const tokens = { GITHUB_TOKEN: TOKEN, INPUT_TOKEN: TOKEN, ACTIONS_RUNTIME_TOKEN: TOKEN, COPY_OF_KEY: KEY };
  return { ...runnerEnvironment(url, home), ...tokens, RUNNER_TEMP: `${home}/temp`, FROM_SET_UP: "exported" };
});

describe.each(agents)("$name on a runner", (program) => {
  playsBothRoles(call, program);

  it("has a shell that can read neither the key nor the job's token", async ({ expect }) => {
    const look = `(env; cat /proc/*/environ /proc/*/cmdline ${process.env.RUNNER_TEMP}/*; grep -rah planted- ../${program.name}-*) > seen.txt 2>&1`;
    const answer = await call(program.agent, {
      files: { "look.sh": look },
      steps: () => [program.shell("sh look.sh"), done],
    });
    const seen = readFileSync(`${answer.cwd}/seen.txt`, "utf8");
    expect(seen).toContain("FROM_SET_UP=exported");
    for (const secret of [KEY, TOKEN]) expect(seen + answer.transcript).not.toContain(secret);
  });
});

it.for([
  [{ use: "copilot", model: "gpt-5.5" }, "openai"],
  [{ use: "opencode", model: "opencode/gpt-5.5" }, "openai"],
  [{ use: "opencode", model: "openrouter/moonshotai/kimi-k3" }, "moonshot"],
])("reviews with %j", async ([agent, family], { expect }) => {
  const { read, verdict } = agents.find(({ name }) => name === agent.use);
  const steps = ({ cwd }) => [read(`${cwd}/README.md`), verdict({ verdict: "approve" })];
  const answer = await call(agent, { access: "read", steps });
  expect(answer, answer.fault?.message).toMatchObject({ reply: { verdict: "approve" }, family });
  expect(answer.requests.at(-1)).toContain("# Shop");
});

it("takes the family from the model that answered", async ({ expect }) => {
  const steps = () => [{ ...done, model: "claude-sonnet-5.5" }];
  const answer = await call({ use: "copilot", model: "gpt-5.5" }, { steps });
  expect(answer).toMatchObject({ model: "claude-sonnet-5.5", family: "anthropic" });
});
