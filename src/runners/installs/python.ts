import type { Folder } from "../folder.js";
import { contextOf, type Install } from "./install.js";

const LISTED = `import sys
if sys.version_info >= (3, 11): import tomllib
else: from pip._vendor import tomli as tomllib
all = tomllib.load(open("pyproject.toml", "rb"))
own = all.get("project", {})
groups = [*own.get("optional-dependencies", {}).items(), *all.get("dependency-groups", {}).items()]
for name in own.get("dependencies", []) + [name for key, names in groups if key in ("dev", "test", "tests", "testing") for name in names]:
    if isinstance(name, str) and not name.startswith(own.get("name", "") + "["): print(name)`;

const LOCKED = `if [ -f uv.lock ] && command -v uv >/dev/null; then uv sync --frozen --link-mode=copy; exit; fi
if [ -f poetry.lock ] && command -v poetry >/dev/null; then POETRY_VIRTUALENVS_IN_PROJECT=true poetry install; exit; fi`;
const START = `set -e
install() { { .venv/bin/python -c 'import pip' 2>/dev/null || .venv/bin/python -m ensurepip; } && .venv/bin/python -m pip install -q --disable-pip-version-check "$@"; }`;
const REQUIREMENTS = `python3 -m venv --system-site-packages --without-pip .venv
for list in requirements.txt requirements[-_]dev.txt requirements[-_]test.txt dev-requirements.txt test-requirements.txt requirements/dev.txt requirements/test.txt; do
  if [ -f "$list" ]; then install -r "$list"; fi
done
if [ -f pyproject.toml ]; then .venv/bin/python -c '${LISTED}' >.venv/listed.txt; fi`;
const INSTALL_LISTED = "if [ -s .venv/listed.txt ]; then install -r .venv/listed.txt; fi";
// The project itself is installed only if it can be: many have no build set-up, and a new one has no package yet.
const PROJECT = `if [ -f setup.py ] || grep -qs '^.build-system' pyproject.toml; then install --retries 1 -e '.[dev,test,tests,testing]' || true; fi
${INSTALL_LISTED}
.venv/bin/python -c 'import pytest' 2>/dev/null || install pytest`;

const INSTALL = [START, LOCKED, REQUIREMENTS, PROJECT].join("\n");
// What is listed may need the project itself, and then installs only in the second part.
const PARTS: Install["parts"] = [`${START}\n${REQUIREMENTS}\n${INSTALL_LISTED} || true`, `${START}\n${PROJECT}`];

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
  const isBuilt = (await folder.has("setup.py")) || /^\[build-system/m.test(await folder.read("pyproject.toml"));
  const name = hasUv ? "uv sync" : hasPoetry ? "poetry install" : "pip install";
  const parts = isBuilt && !hasUv && !hasPoetry ? PARTS : undefined;
  return { dir: folder.dir, command: INSTALL, name, context, parts };
}
