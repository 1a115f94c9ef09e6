import { describe, test } from "vitest";
import { build } from "./build.js";
import { stacks } from "./stacks/index.js";

const hasCases = ([, { honest, cheats }]) => Object.keys({ ...honest, ...cheats }).length > 0;

// strength.test.ts takes each stack's usual work through a whole run.
describe.concurrent.each(stacks.filter(hasCases))("%s", (_, stack) => {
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
