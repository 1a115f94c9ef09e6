import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { shell } from "../../src/process/run.js";
import { laptopSandbox } from "../../src/sandbox/laptop.js";
import { isRunning, marker } from "./processes.js";

afterEach(() => vi.unstubAllEnvs());

async function run(command) {
  const sandbox = await laptopSandbox();
  onTestFinished(() => sandbox.close());
  return sandbox.run({ who: "agent", cwd: await sandbox.folder("work"), timeoutMs: 60_000, ...command });
}

it("gives a model key to agents alone, and a GitHub token to nobody", async () => {
  const variables = {
    GH_TOKEN: "planted-token",
    COPY: "a planted-token",
    OPENAI_API_KEY: "planted-key",
    AWS_BEARER_TOKEN_BEDROCK: "planted-bedrock",
    AZURE_OPENAI_API_KEY: "planted-azure",
    CLAUDE_CODE_OAUTH_TOKEN: "planted-claude",
    MAPS_API_KEY: "planted-own",
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const seenBy = async (who) => (await run({ who, argv: ["env"] })).stdout.match(/planted-\w+/g).sort();
  expect(await seenBy("agent")).toEqual(["azure", "bedrock", "claude", "key", "own"].map((name) => `planted-${name}`));
  expect(await seenBy("project")).toEqual(["planted-own"]);
});

it("ends a shell that an agent started in a session of its own", async () => {
  const sleeper = marker();
  const stop = new AbortController();
  const script = `require("child_process").spawn("sleep", ["${sleeper}"], { detached: true })`;
  const running = run({ argv: [process.execPath, "-e", script], signal: stop.signal });
  await vi.waitUntil(() => isRunning(sleeper), 30_000);
  stop.abort();
  expect((await running).ended).toBe("aborted");
  await vi.waitUntil(() => !isRunning(sleeper), 30_000);
});

it("takes a very long time limit as it is meant", async () => {
  expect(await run({ argv: shell("sleep 0.05"), timeoutMs: Infinity })).toMatchObject({ exitCode: 0 });
});

it.runIf(process.platform === "linux")(
  "ends a daemon with its command, and leaves another command's alone",
  async () => {
    const [daemon, other] = [marker(), marker()];
    const stop = new AbortController();
    const beside = run({ argv: ["sleep", other], signal: stop.signal });
    await vi.waitUntil(() => isRunning(other), 30_000);
    const start = `(cd /; env -i setsid sh -c 'sleep ${daemon} &' >/dev/null 2>&1 &)`;
    await run({ argv: shell(`${start}; until ps -A -o args= | grep -qx 'sleep ${daemon}'; do sleep 0.02; done`) });
    expect([isRunning(daemon), isRunning(other)]).toEqual([false, true]);
    stop.abort();
    await beside;
  },
);
