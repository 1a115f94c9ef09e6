"""Runs pytest with a reporter. pytest is imported before the project is on the path, so nothing can stand in for it."""

import ast
import importlib.util
import json
import os
import re
import socket
import sys

import pytest

wanted = json.loads(os.environ["SLICEGATE_SELECT"])


def wait_after_failure(path):
    """Returns in a new process for each run. The first process has loaded only pytest. See waiting-runner.ts."""
    peer = None
    while True:
        if os.fork() == 0:
            return
        ended = os.wait()[1]
        status = os.WEXITSTATUS(ended) if os.WIFEXITED(ended) else 128 + os.WTERMSIG(ended)
        if status > 2 or (peer is None and status != 1):
            sys.exit(status)
        if peer:
            peer.send(b"%d" % status)
        else:
            peer = socket.socket(socket.AF_UNIX)
            peer.connect(path)
        wanted.update(json.loads(peer.makefile("rb").readline()))


if "SLICEGATE_WAIT" in os.environ:
    wait_after_failure(os.environ.pop("SLICEGATE_WAIT"))
out = open(os.environ["SLICEGATE_REPORT"], "w", encoding="utf-8")


def write(**entry):
    out.write(json.dumps(entry) + "\n")


def absent_imports(path):
    """Python stops at the first import that fails, and the cause of a load failure depends on all of them."""
    try:
        with open(path, "rb") as source:
            body = ast.parse(source.read()).body
        names = [alias.name for node in body if isinstance(node, ast.Import) for alias in node.names]
        names += [node.module for node in body if isinstance(node, ast.ImportFrom) and not node.level]
        tops = sorted({name.split(".")[0] for name in names} - set(sys.modules))
        return ["No module named '%s'" % top for top in tops if importlib.util.find_spec(top) is None]
    except (OSError, SyntaxError, ValueError):
        return []


def errors_first(text):
    return "\n".join([line for line in text.splitlines() if line.startswith("E ")][-20:]) or text


class Reporter:
    def __init__(self):
        self.tests = {}

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self):
        error = ((yield).excinfo or [None, None])[1]
        if hasattr(error, "path"):
            write(unloaded=str(error.path), message=str(error), blocksAll=True)
            write(end=True)

    def pytest_sessionstart(self, session):
        self.root = str(session.config.rootdir)
        # Nobody reads a probe's summary, and plugins such as Hypothesis load their library just to write it.
        if wanted["isProbe"]:
            session.config.option.no_summary = True

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if re.match(wanted["pattern"], item.name)]

    def pytest_collectreport(self, report):
        if report.failed:
            path = os.path.join(self.root, report.nodeid.split("::")[0])
            write(unloaded=path, message="\n".join([errors_first(report.longreprtext)] + absent_imports(path)))

    def pytest_runtest_logreport(self, report):
        path, bracket, parameters = report.nodeid.partition("[")
        file, *suite, name = path.split("::") if "::" in path else [path, "check"]
        fresh = dict(file=os.path.join(self.root, file), suite=suite, name=name + bracket + parameters, status="skipped")
        test = self.tests.setdefault(report.nodeid, fresh)
        if report.failed:
            test.update(status="failed", message=errors_first(report.longreprtext))
        elif report.when == "call" and report.passed and not hasattr(report, "wasxfail") and test["status"] != "failed":
            test["status"] = "passed"

    def pytest_sessionfinish(self, exitstatus):
        for test in self.tests.values():
            write(**test)
        # With --maxfail, a file that does not load interrupts the session.
        if exitstatus in (0, 1, 5) or (exitstatus == 2 and wanted.get("untilFailure")):
            write(end=True)


def put_first(src):
    """An installed copy of the project's package must not hide src/, nor src/ the standard library."""
    installed = [at for at, path in enumerate(sys.path) if os.path.basename(path) in ("site-packages", "dist-packages")]
    sys.path.insert(min(installed, default=len(sys.path)), src)
    own = {os.path.splitext(name)[0] for name in os.listdir(src)}
    for name in list(sys.modules):
        file = getattr(sys.modules[name], "__file__", None) or ""
        if name.split(".")[0] in own - {"pytest", "_pytest", "pluggy"} and "-packages" in file:
            del sys.modules[name]
    # For the programs that tests start. There it comes before the standard library too, so only if no name is shared.
    if not own & set(getattr(sys, "stdlib_module_names", ())):
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [src, os.environ.get("PYTHONPATH")]))


sys.path[0] = os.getcwd()
if os.path.isdir("src"):
    put_first(os.path.abspath("src"))
# A test of a command line would take these for its own arguments.
files, sys.argv[1:] = sys.argv[1:], []
options = ["--continue-on-collection-errors", "--maxfail=%d" % wanted.get("untilFailure", False)]
# A few files cannot reach a threshold that is set for all.
if (files or wanted["isProbe"]) and importlib.util.find_spec("pytest_cov"):
    options.append("--no-cov")
status = pytest.main(options + files, plugins=[Reporter()])
out.close()
sys.exit(status)
