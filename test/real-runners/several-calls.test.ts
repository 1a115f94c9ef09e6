import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { listed, runFiles } from "../runners/support.js";
import { vitest } from "./stacks/javascript.js";

const testFile = (value) => `import { expect, test } from "vitest";\ntest("holds", () => expect(${value}).toBe(1));\n`;
const files = {
  "unit.config.js": 'export default { test: { include: ["unit/*"] } };\n',
  "built.config.js": 'export default { test: { include: ["built/*"] } };\n',
  "unit/a.test.js": testFile(1),
  "unit/b.test.js": testFile(2),
  "built/c.test.js": testFile(1),
};

describe.each([vitest, vitest.honest["works with vitest 3 on Vite 6"]])(
  "a script with two calls of vitest",
  ({ setup }) => {
    async function ran(script, options) {
      const manifest = JSON.stringify({ type: "module", devDependencies: { vitest: "*" }, scripts: { test: script } });
      const prepare = (cwd) => execSync(setup, { cwd });
      const result = await runFiles({ ...files, "package.json": manifest }, { prepare, ...options });
      expect([...result.faults, ...result.disagreements, ...result.unloaded]).toEqual([]);
      return listed(result).sort();
    }

    test("runs only the files that are asked for", async () => {
      const script = "vitest run -c unit.config.js && vitest run --config built.config.js";
      expect(await ran(script, { only: ["built/c.test.js"] })).toEqual(["passed built/c.test.js|holds"]);
    });

    test("keeps a call's own files, and ends a probe at the first call that fails", async () => {
      const options = { only: ["built/c.test.js"], probe: { untilFailure: true } };
      expect(await ran("vitest run unit/b && vitest run built", options)).toEqual(["failed unit/b.test.js|holds"]);
    });
  },
);
