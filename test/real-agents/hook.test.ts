import { execFile } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { quote } from "shell-quote";
import { expect, onTestFinished, test } from "vitest";
import { loans, loosened } from "../check/support.js";
import { git, makeRepo, write } from "../support/repo.js";
import { freshHome } from "./harness.js";
import { startModel } from "./model.js";
import { laptopEnvironment, named } from "./programs.js";

const root = join(import.meta.dirname, "../..");
const fromSource = quote([
  process.execPath,
  "--import",
  createRequire(import.meta.url).resolve("tsx"),
  join(root, "src/index.ts"),
]);
const [, documented] = /```json\n(\{\s*"hooks"[^]*?)```/.exec(readFileSync(join(root, "docs/check.md"), "utf8"));

test("the documented stop hook sends Claude Code back to a loosened test, and lets it go once that is mended", async () => {
  const cwd = makeRepo({
    ...loans,
    ".claude/settings.json": documented.replace("slicegate", JSON.stringify(fromSource).slice(1, -1)),
  });
  write(cwd, loosened);
  const asked = [];
  const model = await startModel(({ sent }) => {
    const hasHeard = sent.includes("never over five euros") && sent.includes("may have been weakened");
    asked.push(hasHeard);
    return hasHeard && asked.length === 2 ? named("claude").shell("git checkout -- .") : { text: "Done." };
  });
  const home = freshHome();
  onTestFinished(() => {
    model.close();
    rmSync(home, { recursive: true, force: true });
  });

  const env = { ...laptopEnvironment(model.url, home), CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
  const running = promisify(execFile)("claude", ["--print", "--allowedTools=Bash", "Lift the cap."], { cwd, env });
  running.child.stdin.end();
  await running;

  expect(asked).toEqual([false, true, true]);
  expect(git(cwd, "status", "--short")).toBe("");
});
