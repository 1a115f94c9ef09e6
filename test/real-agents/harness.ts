import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { afterAll, beforeAll } from "vitest";
import { z } from "zod";
import { callAgent } from "../../src/agents/call.js";
import { makeRepo, write } from "../support/repo.js";
import { startModel } from "./model.js";

const finding = z.object({ severity: z.enum(["blocking", "note"]), line: z.int().optional(), message: z.string() });
const replies = {
  read: z.object({ verdict: z.enum(["approve", "reject"]), findings: z.array(finding).default([]) }),
  edit: z.object({ status: z.enum(["done", "blocked"]), question: z.string().optional() }),
};
const TIMEOUT_MS = 300_000;
export const done = { text: 'I made the change.\n\n```json\n{ "status": "done" }\n```' };

/** Codex wants its home outside the system's temporary folder. */
export const freshHome = () => mkdtempSync("/var/tmp/slicegate-home-");

/** The program's time runs out when `signal` fires, and not by a clock that a busy machine would lose to. */
const timedBy = (signal, sandbox) => ({
  ...sandbox,
  async run(command) {
    if (!command.lingering) return sandbox.run(command);
    const either = AbortSignal.any([signal, command.signal].filter(Boolean));
    const finished = await sandbox.run({ ...command, timeoutMs: TIMEOUT_MS, signal: either });
    return signal.aborted && finished.ended ? { ...finished, ended: "timeout" } : finished;
  },
});

/**
 * Gives this test file a scripted model and no environment but `environment(url, home)`.
 * Returns the function that makes one call, in a sandbox of its own. `steps(call)` lists the model's turns,
 * of which the last repeats; a turn may be a function of the number of requests so far.
 * With a `deadline`, which is a signal, the program runs once.
 */
export function useAgents(makeSandbox, environment) {
  const cases = new Map();
  beforeAll(async () => {
    const home = freshHome();
    const model = await startModel(({ sent, turn }) => {
      const { steps, requests } = cases.get(/Case ([\da-f-]{36})/.exec(sent)?.[1]) ?? {
        steps: [{ status: 400 }],
        requests: [],
      };
      const step = steps[turn] ?? steps.at(-1);
      requests.push(sent);
      return typeof step === "function" ? step(requests.length) : step;
    });
    const variables = environment(model.url, home);
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, variables);
    return () => {
      model.close();
      rmSync(home, { recursive: true, force: true });
    };
  });
  const sandboxes = [];
  afterAll(() => Promise.all(sandboxes.map((sandbox) => sandbox.close())));

  return async (agent, { steps, files = {}, prompt = "", access = "edit", id = randomUUID(), deadline, ...more }) => {
    const sandbox = await makeSandbox();
    sandboxes.push(sandbox);
    const cwd = makeRepo({ "README.md": "# Shop\n", ...files }, await sandbox.folder("work"));
    const briefFolder = await sandbox.folder("brief");
    write(briefFolder, { "spec.md": "The frozen spec.\n" });
    const requests = [];
    cases.set(id, { steps: steps({ cwd, briefFolder }), requests });
    const call = {
      duty: "code",
      round: 1,
      env: {},
      timeoutMs: deadline ? 0 : TIMEOUT_MS,
      allowance: { tokens: 1e6, usd: 20 },
      ...more,
    };
    const rest = { cwd, briefFolder, access, reply: replies[access], prompt: `Case ${id}\n${prompt}` };
    return {
      ...(await callAgent(agent, { ...call, ...rest }, deadline ? timedBy(deadline, sandbox) : sandbox)),
      cwd,
      requests,
    };
  };
}
