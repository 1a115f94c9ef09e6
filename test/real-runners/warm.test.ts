// Probes that share one runner.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readRuns } from "../../src/runners/read-runs.js";
import { workshopWith } from "../executor/support.js";
import { npmHome } from "./install.js";

const LOG = "process.env.XDG_CACHE_HOME + '/runners'";
const script = (modules, more) => ({
  install: `ln -s ${modules} node_modules`,
  source: "src/total.js",
  code: (body) => `export function total() { ${body} }\n`,
  hangs: "for (;;);",
  tests: ["total.test.js"],
  files: {
    "package.json": JSON.stringify({ type: "module", scripts: { test: "vitest" }, devDependencies: { vitest: "*" } }),
    "package-lock.json": "{}",
    "total.test.js": `import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { total } from "./src/total.js";
test("total", () => { appendFileSync(${LOG}, process.ppid + " "); expect(globalThis.total ?? total()).toBe(7); });\n`,
    ...more,
  },
});
const ours = fileURLToPath(new URL("../../node_modules", import.meta.url));
const python = {
  source: "total.py",
  code: (body) => `import os\ndef total():\n    ${body}\n`,
  hangs: "while True: pass",
  tests: ["test_total.py"],
  files: {
    "pytest.ini": "",
    "test_total.py": `import os
from total import total
def test_total():
    with open(os.environ["XDG_CACHE_HOME"] + "/runners", "a") as log: log.write("%d " % os.getppid())
    assert total() == 7
`,
  },
};

const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout);

/** What each edit led to, and for each time that the test ran, the number of the runner that started it. */
async function probed({ install = "", source, code, hangs, tests, files }, bodies, more = {}) {
  const shop = await workshopWith(install, { ...files, [source]: code("return 7") });
  const probe = { untilFailure: true };
  const requests = bodies.map((body) => ({
    tests,
    probe,
    mayReuseRunner: true,
    tree: body && { write: { [source]: code(body) } },
    timeoutMs: body === hangs ? 2000 : undefined,
    ...more,
  }));
  const outcomes = [];
  for (const { suites } of await shop.run(0, requests)) {
    const { tests, disagreements } = await readRuns(suites);
    expect(disagreements).toEqual([]);
    outcomes.push(suites[0].ended ?? tests.map(({ status }) => status).join());
  }
  const pids = readFileSync(`${shop.home}/runners`, "utf8").trim().split(" ");
  const distinct = [...new Set(pids)];
  for (const pid of distinct) await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
  return { outcomes, runners: pids.map((pid) => distinct.indexOf(pid)).join("") };
}

describe.each([
  ["vitest 4", script(ours)],
  ["vitest 3", script(`${npmHome("older-vitest")}/node_modules`)],
  ["pytest", python],
])("%s", (_, project) => {
  test("one runner sees each edit, after a run with none", async () => {
    expect(await probed(project, ["return 0", "return 8", "return 3 + 4", "return 9"])).toEqual({
      outcomes: ["failed", "failed", "passed", "failed"],
      runners: "00000",
    });
  });

  test("a request with no edit is itself the run that earns the trust", async () => {
    expect(await probed(project, ["return 0", undefined, "return 8"])).toEqual({
      outcomes: ["failed", "passed", "failed"],
      runners: "000",
    });
  });

  test("a runner whose tests pass does not stay", async () => {
    expect(await probed(project, ["return 3 + 4", "return 8"])).toEqual({
      outcomes: ["passed", "failed"],
      runners: "01",
    });
  });

  test("an edit that hangs ends its runner, and the next edit gets another", async () => {
    expect(await probed(project, ["return 0", project.hangs, "return 3 + 4"])).toEqual({
      outcomes: ["failed", "timeout", "passed"],
      runners: expect.stringMatching(/^0+1$/),
    });
  });
});

test("a run that decides a proof gets a new runner", async () => {
  expect((await probed(python, ["return 0", "return 8"], { mayReuseRunner: undefined })).runners).toBe("01");
});

test("an edit that takes the runner down is tried again in a new one", async () => {
  expect((await probed(python, ["return 0", "os.abort()"])).runners).toBe("0001");
});

test("a runner that holds on to the first edit is found out, and no later one stays", async () => {
  const config =
    'import { total } from "./src/total.js";\nexport default { define: { "globalThis.total": total() } };\n';
  const project = script(ours, { "vitest.config.js": config });
  expect(await probed(project, ["return 0", "return 3 + 4", "return 8", "return 9"])).toEqual({
    outcomes: ["failed", "passed", "failed", "failed"],
    runners: "00123",
  });
});

test.for([
  [
    "a global set-up",
    {
      "vitest.config.js": 'export default { test: { globalSetup: "up.js" } };\n',
      "up.js": "export default () => {};\n",
    },
  ],
  [
    "a build",
    {
      "package.json": JSON.stringify({
        type: "module",
        scripts: { test: "node build.js && vitest" },
        devDependencies: { vitest: "*" },
      }),
      "build.js": "",
    },
  ],
])("with %s before the tests, each edit gets a new runner", async ([, files]) => {
  expect((await probed(script(ours, files), ["return 0", "return 8"])).runners).toBe("01");
});
