// The checks of languages that have no scripts: a compiler's own, and each linter that the project has settings for.
import type { Folder } from "../folder.js";
import { bundleExec, gradleProgram, mavenProgram } from "../package-managers.js";

export interface Checks {
  checks: string[];
  format?: string;
}

const where = (condition: boolean, command: string): string[] => (condition ? [command] : []);

async function go(folder: Folder): Promise<Checks> {
  if (!(await folder.has("go.mod"))) return { checks: [] };
  const isLinted = await folder.hasAny(...["yml", "yaml", "toml", "json"].map((end) => `.golangci.${end}`));
  // `go vet` also compiles the packages that have no tests.
  return { checks: ["go vet ./...", ...where(isLinted, "golangci-lint run")], format: "gofmt -w ." };
}

async function rust(folder: Folder): Promise<Checks> {
  const manifest = await folder.read("Cargo.toml");
  if (!manifest) return { checks: [] };
  const isLinted = /lints\.clippy\b/.test(manifest) || (await folder.hasAny("clippy.toml", ".clippy.toml"));
  return {
    checks: [
      "cargo check --workspace --all-targets",
      ...where(isLinted, "cargo clippy --workspace --all-targets"),
      ...where(await folder.hasAny("rustfmt.toml", ".rustfmt.toml"), "cargo fmt --all --check"),
    ],
    format: "cargo fmt --all",
  };
}

async function python(folder: Folder): Promise<Checks> {
  const shared = (await Promise.all(["pyproject.toml", "setup.cfg", "tox.ini"].map((name) => folder.read(name)))).join(
    "\n",
  );
  const uses = async (tool: string, ...files: string[]): Promise<boolean> =>
    new RegExp(String.raw`^\[+(tool\.)?${tool}[\].]`, "m").test(shared) || folder.hasAny(...files);
  // `.venv` of the root is on the path already, and that of another folder is not.
  const run = (command: string): string => (folder.dir === "." ? command : `PATH=".venv/bin:$PATH" ${command}`);
  const [ruff, black] = [await uses("ruff", "ruff.toml", ".ruff.toml"), await uses("black")];
  // A path on the command line would override the settings' own.
  const namesFiles = /^(files|packages|modules) *=/m.test(
    [shared.split(/^(?=\[)/m).find((part) => /^\[(tool\.)?mypy\]/.test(part)), await folder.read("mypy.ini")].join(
      "\n",
    ),
  );
  const checks = [
    ...where(ruff, "ruff check ."),
    ...where(await uses("flake8", ".flake8"), "flake8 --extend-exclude .venv"),
    ...where(black, "black --check ."),
    ...where(await uses("mypy", "mypy.ini", ".mypy.ini"), namesFiles ? "mypy" : "mypy ."),
    ...where(await uses("pyright", "pyrightconfig.json"), "pyright"),
  ];
  return { checks: checks.map(run), format: black ? run("black .") : ruff ? run("ruff format .") : undefined };
}

async function ruby(folder: Folder): Promise<Checks> {
  const linter = (await folder.has(".standard.yml")) ? "standardrb" : (await folder.has(".rubocop.yml")) && "rubocop";
  if (!linter) return { checks: [] };
  const command = `${await bundleExec(folder)}${linter}`;
  return { checks: [command], format: `${command} ${linter === "rubocop" ? "-a" : "--fix"}` };
}

async function java(folder: Folder): Promise<Checks> {
  const linters = /checkstyle|spotless|spotbugs|\bpmd\b|detekt|ktlint/;
  if (linters.test(await folder.read("pom.xml")))
    return { checks: [`${await mavenProgram(folder)} -B -DskipTests verify`] };
  const build = `${await folder.read("build.gradle")}${await folder.read("build.gradle.kts")}`;
  return { checks: where(linters.test(build), `${await gradleProgram(folder)} --no-daemon check -x test`) };
}

export const toolChecks = (folder: Folder): Promise<Checks[]> =>
  Promise.all([go, rust, python, ruby, java].map((language) => language(folder)));
