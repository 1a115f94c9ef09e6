import { posix } from "node:path";
import type { Suite } from "../runners/types.js";
import type { Tree } from "../tree.js";

const PINNED = {
  node: "actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0",
  python: "actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0",
  go: "actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0",
  java: "actions/setup-java@be666c2fcd27ec809703dec50e508c2fdc7f6654 # v5.2.0",
  ruby: "ruby/setup-ruby@0dafeac902942906541bc140009cdbf32665b601 # v1.315.0",
};

type Step = string[];
/** The path of the first of these files in the suite's folder, or else at the root. */
type Find = (...names: string[]) => Promise<string | undefined>;

const uses = (tool: keyof typeof PINNED, inputs: Record<string, string | boolean>): Step => [
  `uses: ${PINNED[tool]}`,
  "with:",
  ...Object.entries(inputs).map(([name, value]) => `  ${name}: ${JSON.stringify(value)}`),
];
const run = (command: string, dir = "."): Step => [
  `run: ${command}`,
  "shell: bash",
  ...(dir === "." ? [] : [`working-directory: ${JSON.stringify(dir)}`]),
];

async function javaVersion(tree: Tree, find: Find): Promise<string | undefined> {
  const pom = await tree.read((await find("pom.xml")) ?? "pom.xml");
  return /<(?:maven\.compiler\.(?:release|source)|java\.version|release)>(?:1\.)?(\d+)</.exec(pom ?? "")?.[1];
}

/** Only what a hosted runner lacks, or has in another version than the project asks for. */
async function stepsFor(tree: Tree, { dir, runner }: Suite): Promise<(Step | undefined)[]> {
  const find: Find = async (...names) => {
    for (const path of [...names.map((name) => posix.join(dir, name)), ...names]) if (await tree.has(path)) return path;
    return undefined;
  };
  const given = (found: string | undefined, step: (found: string) => Step): Step | undefined =>
    found === undefined ? undefined : step(found);
  const ruby = await find(".ruby-version");
  const isRuby = runner === "rspec" || runner === "minitest";
  return [
    given(await find(".nvmrc", ".node-version"), (file) =>
      uses("node", { "node-version-file": file, "package-manager-cache": false }),
    ),
    given(await find("bun.lock", "bun.lockb"), () => run("npm install --global bun")),
    given(await find(".python-version"), (file) => uses("python", { "python-version-file": file })),
    given(await find("uv.lock"), () => run("pipx install uv")),
    given(await find("poetry.lock"), () => run("pipx install poetry")),
    given(await find("go.mod"), (file) => uses("go", { "go-version-file": file, cache: false })),
    given(await find("rust-toolchain.toml", "rust-toolchain"), (file) =>
      run("rustup toolchain install", posix.dirname(file)),
    ),
    given(await javaVersion(tree, find), (version) =>
      uses("java", { distribution: "temurin", "java-version": version }),
    ),
    isRuby ? uses("ruby", ruby ? { "working-directory": posix.dirname(ruby) } : { "ruby-version": "ruby" }) : undefined,
  ];
}

/** Undefined where a hosted runner has all that the project needs. */
export async function setupAction(tree: Tree, suites: readonly Suite[]): Promise<string | undefined> {
  const folders = suites.length > 0 ? suites : [{ dir: "." }];
  const steps = (await Promise.all(folders.map((suite) => stepsFor(tree, suite)))).flat();
  const listed = new Set(steps.flatMap((step) => (step ? `    - ${step.join("\n      ")}` : [])));
  if (listed.size === 0) return undefined;
  return [
    "# Runs on the target branch's files, before any agent or test. Install toolchains and start services here.",
    "name: Slicegate set-up",
    "description: Installs what the project's tests need.",
    "runs:",
    "  using: composite",
    "  steps:",
    ...listed,
    "",
  ].join("\n");
}
