import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { installed } from "../../src/agents/install.js";
import { codex } from "../../src/agents/programs/codex.js";
import { scratch, write } from "../support/repo.js";

afterEach(() => vi.unstubAllEnvs());

it("keeps model keys from npm, and names a failed install without leaving half of it", async () => {
  const folder = scratch();
  vi.stubEnv("PATH", folder);
  vi.stubEnv("RUNNER_TOOL_CACHE", folder);
  vi.stubEnv("SLICEGATE_MODEL_KEY", "planted-model-key");
  await expect(installed(codex)).rejects.toThrow(/could not be installed.*has npm/);

  write(folder, { npm: `#!/bin/sh\nexport > ${folder}/given\necho 'No such version' >&2\nexit 1\n` });
  chmodSync(`${folder}/npm`, 0o755);
  await expect(installed(codex)).rejects.toThrow(/codex@[\d.]+ could not be installed \(No such version\)/);
  expect(readFileSync(`${folder}/given`, "utf8")).not.toContain("planted");
  expect(readdirSync(`${folder}/slicegate-codex`)).toEqual([]);
});
