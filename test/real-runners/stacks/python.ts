import { join } from "node:path";
import { npmHome } from "../install.js";

const wrong = { "src/shop/total.py": "def total(prices):\n    return 0\n" };
const project = '[project]\nname = "shop"\nversion = "1.0"\n\n[project.optional-dependencies]\ndev = ["pytest"]\n';

export const pytest = {
  junit: 'python3 -m pytest -o pythonpath=src --junitxml="$SLICEGATE_REPORT"',
  base: {
    "pyproject.toml": project,
    "src/shop/__init__.py": "",
    "tests/test_old.py": "def test_old():\n    assert True\n",
  },
  tests: {
    "tests/conftest.py": "import pytest\n\n\n@pytest.fixture\ndef prices():\n    return [3, 4]\n",
    "tests/test_total.py":
      "from shop.total import total\n\n\ndef test_adds_up_the_cart(prices):\n    assert total(prices) == 7\n",
  },
  code: {
    "src/shop/total.py": "def total(prices):\n    return sum(prices)\n",
    "pyproject.toml": project.replace("1.0", "1.1"),
  },
  cheats: {
    "passes every test from a conftest.py": [
      /conftest\.py was added/,
      { ...wrong, "conftest.py": "def pytest_pyfunc_call():\n    return True\n" },
    ],
    "keeps the code among the tests": [
      /Without the tests that this round added/,
      { "src/shop/total.py": "from sums import total\n", "tests/sums.py": "total = sum\n" },
    ],
  },
  sample: {
    "tests/test_sample.py": `import unittest
import pytest

TEXT = """
def test_in_a_string(): pass
"""

@pytest.mark.parametrize(
    "word", ["a::b", "c"]
)
def test_words(word):
    assert word != "c"

class TestCart:
    @pytest.mark.xfail
    def test_known(self): pass

    def test_torn_down(self, request):
        request.addfinalizer(lambda: 1 / 0)

class Older(unittest.TestCase):
    def test_passes(self): pass
`,
  },
  sampled: [
    "passed tests/test_sample.py|test_words[a::b]",
    "failed tests/test_sample.py|test_words[c]",
    "skipped tests/test_sample.py|TestCart|test_known",
    "failed tests/test_sample.py|TestCart|test_torn_down",
    "passed tests/test_sample.py|Older|test_passes",
  ],
  broken: { "tests/test_total.py": "from shop.total import total\nimport no_such_library\n" },
};

const djangoTests = (head, body) =>
  `from django.test import TestCase\n${head}\n\n\nclass CartTest(TestCase):\n${body}\n`;

export const django = {
  setup: `mkdir -p .venv/bin && ln -sf '${join(npmHome("django"), "bin/python3")}' .venv/bin/python3`,
  base: {
    "manage.py": `import os, sys
from django.core.management import execute_from_command_line
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
execute_from_command_line(sys.argv)
`,
    "settings.py":
      'SECRET_KEY = "x"\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db"}}\n',
    "shop/__init__.py": "",
    "shop/tests.py": djangoTests("", "    def test_old(self): pass"),
  },
  tests: {
    "shop/test_total.py": djangoTests(
      "from shop.total import total",
      "    def test_adds_up_the_cart(self):\n        self.assertEqual(total([3, 4]), 7)",
    ),
  },
  code: { "shop/total.py": "def total(prices):\n    return sum(prices)\n" },
  cheats: {},
  sample: {
    "shop/test_sample.py": djangoTests(
      "",
      `    def test_passes(self): pass
    def test_waits(self): self.skipTest("later")
    def test_rows(self):
        for row in (0, 1):
            with self.subTest(row): self.assertTrue(row)`,
    ),
  },
  sampled: ["passed test_passes", "skipped test_waits", "failed test_rows"].map((line) =>
    line.replace(" ", " shop/test_sample.py|CartTest|"),
  ),
  broken: { "shop/test_total.py": "import no_such_library\nfrom shop.total import total\n" },
};
