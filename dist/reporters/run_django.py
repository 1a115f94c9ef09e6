"""Runs manage.py with the given arguments, and writes what unittest's results hear."""

import json
import os
import runpy
import sys
import traceback
import unittest

entries = {}


def note(test, status, error=None):
    message = error and "".join(traceback.format_exception_only(*error[:2]))
    kind = type(test)
    if kind.__name__ == "_FailedTest":
        stem = os.path.abspath(test._testMethodName.replace(".", "/"))
        path = stem + ("/__init__.py" if os.path.isdir(stem) else ".py")
        entries[path] = dict(unloaded=path, message=message.strip().splitlines()[-1])
    elif kind.__name__ == "_ErrorHolder":
        # `setUpClass (shop.tests.CartTest)`: none of its tests ran.
        owner = test.description.partition("(")[2].rstrip(")")
        stopped = [one for one in waiting if one[0].startswith(owner + ".") and one[0] not in entries]
        for key, place in stopped or [(test.description, dict(file="", suite=[], name=test.description))]:
            entries[key] = dict(place, status=status, message=message)
    elif entries.get(test.id(), {}).get("status") != "failed":
        entries[test.id()] = dict(place_of(test), status=status, message=message)


def place_of(test):
    kind = type(test)
    file = getattr(sys.modules.get(kind.__module__), "__file__", "")
    return dict(file=os.path.abspath(file), suite=[kind.__name__], name=test.id().rpartition(".")[2])


def tests_in(suite):
    for one in suite:
        yield from tests_in(one) if isinstance(one, unittest.TestSuite) else [one]


def listen(method, hear):
    original = getattr(unittest.TestResult, method)

    def both(result, *arguments):
        hear(*arguments)
        return original(result, *arguments)

    setattr(unittest.TestResult, method, both)


def run(runner, suite, original=unittest.TextTestRunner.run):
    waiting.extend((test.id(), place_of(test)) for test in tests_in(suite))
    result = original(runner, suite)
    with open(os.environ["SLICEGATE_REPORT"], "w", encoding="utf-8") as out:
        out.writelines(json.dumps(entry) + "\n" for entry in [*entries.values(), dict(end=True)])
    return result


waiting = []
listen("addSuccess", lambda test: note(test, "passed"))
listen("addFailure", lambda test, error: note(test, "failed", error))
listen("addError", lambda test, error: note(test, "failed", error))
listen("addSubTest", lambda test, _, error: error and note(test, "failed", error))
listen("addSkip", lambda test, _: note(getattr(test, "test_case", test), "skipped"))
listen("addExpectedFailure", lambda test, _: note(test, "skipped"))
listen("addUnexpectedSuccess", lambda test: note(test, "failed"))
unittest.TextTestRunner.run = run
sys.path[0] = os.getcwd()
sys.argv[0] = "manage.py"
runpy.run_path("manage.py", run_name="__main__")
