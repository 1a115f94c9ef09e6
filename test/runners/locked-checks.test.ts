import { expect, test } from "vitest";
import { locked } from "./support.js";

const tsconfig = (options, more) =>
  `// ours\n${JSON.stringify({ compilerOptions: options, include: ["src"], ...more })}`;
const pyproject = (ruff, files = '"a"') => `[tool.ruff.lint]\n${ruff}\n[tool.mypy]\nfiles = [${files}]\n`;
const gradle = (inTest, dependency) =>
  `dependencies {\n  testImplementation "${dependency}"\n}\ntest {\n  ${inTest}\n}\n`;
const files = {
  "tsconfig.json": tsconfig({ strict: true }),
  "pyproject.toml": pyproject('select = ["E"]'),
  "build.gradle": gradle("useJUnitPlatform()", "a"),
  "web/package.json": JSON.stringify({ scripts: { lint: "eslint ." } }),
  "lint.js": "",
};
const commands = ["(cd web && npm run lint)", "npx -c 'node lint.js'"];

test.each([
  [".eslintignore", "src", "added settings .eslintignore"],
  [".golangci.yml", "", "added settings .golangci.yml"],
  ["tsconfig.json", tsconfig({ strict: true, noImplicitAny: false }), "added settings tsconfig.json noImplicitAny"],
  ["tsconfig.json", tsconfig({ strict: true }, { exclude: ["src/a.ts"] }), "added settings tsconfig.json exclude"],
  ["tsconfig.json", tsconfig({ strict: true }, { include: ["lib"] }), "changed settings tsconfig.json include"],
  [
    "pyproject.toml",
    pyproject('select = ["E"]\nignore = ["E1"]'),
    "added settings pyproject.toml tool.ruff.lint.ignore",
  ],
  ["build.gradle", gradle('exclude "**/Total*"', "a"), "changed settings build.gradle test settings"],
  ["web/package.json", '{"scripts":{"lint":"true"}}', "changed settings web/package.json scripts.lint"],
  ["lint.js", "process.exit()", "changed settings lint.js"],
  ["shop/settings.py", 'TEST_RUNNER = "quiet.Runner"', "added settings shop/settings.py TEST_RUNNER"],
])("loosening %s is seen: %j", async (path, text, finding) => {
  expect(await locked(files, { [path]: text }, { commands })).toEqual([finding]);
});

test("a new path, rule or dependency is free", async () => {
  const edits = {
    "tsconfig.json": tsconfig(
      { strict: true, noUnusedLocals: true, paths: { "@/*": ["src/*"] } },
      { include: ["src", "bin"] },
    ),
    "pyproject.toml": `${pyproject('select = ["E", "F"]', '"a", "b"')}[project]\ndependencies = ["x"]\n`,
    "build.gradle": `version = "2" // tested\n${gradle("useJUnitPlatform()", "b")}`,
  };
  expect(await locked(files, edits, { commands })).toEqual([]);
});
