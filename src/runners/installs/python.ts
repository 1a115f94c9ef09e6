import type { Folder } from "../folder.js";
import { quoted } from "../shell-words.js";
import { contextOf, type Install } from "./install.js";
import { listedIn, type Listed } from "./pyproject.js";

const START = `set -e
install() { { .venv/bin/python -c 'import pip' 2>/dev/null || .venv/bin/python -m ensurepip; } && .venv/bin/python -m pip install -q --disable-pip-version-check "$@"; }`;
const REQUIREMENTS = `python3 -m venv --system-site-packages --without-pip .venv
for list in requirements.txt requirements[-_]dev.txt requirements[-_]test.txt dev-requirements.txt test-requirements.txt requirements/dev.txt requirements/test.txt; do
  if [ -f "$list" ]; then install -r "$list"; fi
done`;

const withLockfile = ({ extras, groups }: Listed): string => {
  const options = [...extras.map((name) => `--extra ${name}`), ...groups.map((name) => `--group ${name}`)];
  return `if [ -f uv.lock ] && command -v uv >/dev/null; then uv sync --frozen --link-mode=copy ${options.join(" ")}; exit; fi
if [ -f poetry.lock ] && command -v poetry >/dev/null; then POETRY_VIRTUALENVS_IN_PROJECT=true poetry install; exit; fi`;
};

const install = (requirements: readonly string[]): string =>
  requirements.length > 0 ? `install -- ${quoted(...requirements)}` : "true";

/** What it printed would hide the cause of a later failure. */
const mayFail = (command: string): string => `${command} >/dev/null 2>&1 || true`;

/** A linter that did not install is named on the base, so the tools may fail. */
const installPackages = ({ tools }: Listed): string => `${REQUIREMENTS}\n${mayFail(install(tools))}`;

/** The project itself is installed only if it can be: a new one has no package yet. */
function installProject({ extras, needed }: Listed, isBuilt: boolean): string {
  // Those of a setup.py or setup.cfg are not read, and pip passes over an extra that does not exist.
  const wanted = extras.length > 0 ? extras.join() : "dev,test,tests,testing";
  return [
    isBuilt ? mayFail(`install --retries 1 -e '.[${wanted}]'`) : "",
    install(needed),
    ".venv/bin/python -c 'import pytest' 2>/dev/null || install pytest",
  ].join("\n");
}

// The environment also sees the system's packages, and pip installs none that it finds there.
const PYTHON = `python3 -c 'import os, sys; print(sys.version, [(at, sorted(set(os.listdir(at)) - {"__pycache__"})) for at in sys.path[1:] if os.path.isdir(at)])'`;

/** Python as an agent should type it where `up` leads to the project's root. A user's set-up may make no `.venv`. */
export const typedPython = (up = ""): string => `PATH="$PWD/${up}.venv/bin:$PATH" python3`;

export async function pythonInstall(folder: Folder): Promise<Install> {
  const hasUv = await folder.has("uv.lock");
  const hasPoetry = await folder.has("poetry.lock");
  const context = contextOf({
    versions: [PYTHON, ...(hasUv ? ["uv --version"] : []), ...(hasPoetry ? ["poetry --version"] : [])],
    variables: ["pip_", "uv_", "poetry_", "python"],
    settings: [".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".config/pypoetry/config.toml"],
    isLocked: hasUv || hasPoetry,
  });
  const pyproject = await folder.read("pyproject.toml");
  const isBuilt = (await folder.has("setup.py")) || /^\[build-system/m.test(pyproject);
  const name = `${hasUv ? "uv sync, or else " : hasPoetry ? "poetry install, or else " : ""}pip install`;
  const listed = await listedIn(pyproject);
  if (!listed) return { dir: folder.dir, name, command: "echo 'pyproject.toml is not valid TOML.' >&2; exit 1" };
  const [packages, project] = [installPackages(listed), installProject(listed, isBuilt)];
  const command = [START, withLockfile(listed), packages, project].join("\n");
  // What is listed may need the project itself, and then installs only in the second part.
  const fetch = [START, packages, mayFail(install(listed.needed))].join("\n");
  const parts: Install["parts"] = isBuilt && !hasUv && !hasPoetry ? [fetch, `${START}\n${project}`] : undefined;
  return { dir: folder.dir, command, name, context, parts };
}
