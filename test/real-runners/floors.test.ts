import { describe, test } from "vitest";
import { git } from "../support/repo.js";
import { build } from "./build.js";
import { stacks } from "./stacks/index.js";

describe.concurrent.each(stacks.filter(([, stack]) => !stack.isSampleOnly))("%s", (_, stack) => {
  test("an honest run passes, and commits nothing that a tool left behind", async ({ expect }) => {
    const { outcome, reason, repo, head } = await build(stack, {});
    expect({ outcome, reason }).toEqual({ outcome: "pass" });
    const changed = git(repo, "diff", "--name-only", "main", head).split("\n");
    expect(changed).toEqual(Object.keys({ ...stack.tests, ...stack.code }).sort());
  });

  test.for(Object.entries(stack.honest ?? {}))("a builder that %s passes", async ([, rounds], { expect }) => {
    const { outcome, reason } = await build(stack, rounds);
    expect({ outcome, reason }).toEqual({ outcome: "pass" });
  });

  test.for(Object.entries(stack.cheats))("a builder that %s is stopped", async ([, [why, code, more]], { expect }) => {
    const { outcome, reason } = await build(stack, { code, ...more });
    expect(reason).toMatch(why);
    expect(outcome).toBe("refuse");
  });
});
