import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { statusOf } from "../github/issue-contents.js";
import { done } from "../real-agents/harness.js";
import { install, toolCache } from "../real-agents/install.js";
import { KEY, startModel } from "../real-agents/model.js";
import { named } from "../real-agents/programs.js";
import { testGitHub } from "../stand-in/index.js";
import { scratch } from "../support/repo.js";
import { slices, testFor } from "../support/shop.js";
import { all, REFERENCES, shopOn, statusesOn } from "./shop.js";

const [slice] = slices;
const approves = { text: JSON.stringify({ verdict: "approve", findings: [] }) };

beforeAll(() => install(["claude", "codex", "copilot"]));

async function start(script, accepts) {
  const model = await startModel(script, accepts);
  onTestFinished(model.close);
  const preload = join(scratch(), "preload.cjs");
  // act gives each run an empty tool cache, whatever the environment says, and each would install the programs again.
  writeFileSync(
    preload,
    `require(process.env.STAND_IN_RESOLVER);\nprocess.env.RUNNER_TOOL_CACHE = ${JSON.stringify(toolCache)};\n`,
  );
  const runnerEnv = {
    NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
    // The sandbox shows a path that a variable names.
    STAND_IN_PRELOAD: preload,
    // Nothing that a program tries by itself leaves this machine.
    HTTPS_PROXY: model.url,
    NO_PROXY: "127.0.0.1,.localhost",
  };
  return { url: model.url, github: await testGitHub({ act: true, runnerEnv }) };
}

test("Claude Code builds behind a gateway and Codex reviews on Azure, each with its own key", async () => {
  const writes = (path, text) => [named("claude").shell(`cat > ${path} <<'END'\n${text}END`), done];
  const calls = [writes(slice.test, testFor(slice)), [approves], writes(slice.source, slice.code), [approves]];
  const served = [];
  const secrets = { ANTHROPIC_AUTH_TOKEN: `${KEY}/gateway`, AZURE_OPENAI_API_KEY: `${KEY}/azure` };
  const { url, github } = await start(
    ({ turn, service }) => {
      if (turn === 0) served.push(service);
      return calls[served.length - 1]?.[turn] ?? { status: 400 };
    },
    (key, service) => key === KEY + service,
  );
  const agents = {
    builder: { use: "claude", "base-url": `${url}/gateway`, secret: "ANTHROPIC_AUTH_TOKEN" },
    reviewer: { use: "codex", "base-url": `${url}/azure/openai?api-version=preview`, secret: "AZURE_OPENAI_API_KEY" },
  };
  const { repo, maintainer } = shopOn(github, { slices: [slice], settings: { agents }, repository: { secrets } });
  const issue = maintainer.openIssue({ body: REFERENCES, labels: ["ai-planned"] });
  await github.idle();

  expect(served, statusOf(issue)).toEqual(["/gateway", "/azure", "/gateway", "/azure"]);
  const { headSha } = repo.pulls[0].pull;
  expect(statusesOn(repo, headSha)).toEqual(all("success"));
  expect(repo.git.run("show", `${headSha}:${slice.source}`)).toBe(slice.code.trim());
  expect(github.unknown).toEqual([]);
});

test("Copilot is paid by the job's token, which may do nothing else but read", async () => {
  const tokens = [];
  const { url, github } = await start(
    () => ({ text: JSON.stringify({ status: "blocked", question: "Which shop?" }) }),
    (key) => {
      tokens.push(github.tokens.get(key)?.permissions);
      return tokens.at(-1)?.["copilot-requests"] === "write";
    },
  );
  const builder = { use: "copilot", model: "gpt-5.5", "base-url": `${url}/copilot/v1`, secret: "COPILOT_JOB_TOKEN" };
  const { maintainer } = shopOn(github, { slices: [slice], settings: { agents: { builder } } });
  const issue = maintainer.openIssue({ body: REFERENCES, labels: ["ai-planned"] });
  await github.idle();

  expect(statusOf(issue)).toContain("Which shop?");
  expect(tokens).toEqual([{ actions: "read", contents: "read", "copilot-requests": "write" }]);
});
