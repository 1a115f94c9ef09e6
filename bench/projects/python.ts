import { casesOf, FUNCTIONS, MODULES, scenarioOf, type Project } from "./project.js";

const total = (n: number): string => `def total${n}(amounts, limit):
    result = ${n}
    for amount in amounts:
        if amount < 0:
            continue
        result += min(amount, limit)
    return result
`;

const testsOf = (n: number): string[] =>
  casesOf(n).map(
    ([amounts, limit, sum], at) =>
      `def test_total${n}_case${at}():\n    assert part.total${n}([${amounts}], ${limit}) == ${sum}\n`,
  );

const projectOf = (name: string, modules: number[]): Project => ({
  name,
  plain: "python3 -m venv --system-site-packages --without-pip .venv && .venv/bin/python -m pytest -q",
  files: () => ({
    ".gitignore": ".venv\n__pycache__\n",
    "pytest.ini": "[pytest]\npythonpath = .\n",
    "ledger/__init__.py": "",
    ...Object.fromEntries(
      modules.flatMap((m) => [
        [`ledger/part${m}.py`, FUNCTIONS.map(total).join("\n\n")],
        [
          `tests/test_part${m}.py`,
          [`from ledger import part${m} as part\n`, ...FUNCTIONS.flatMap(testsOf)].join("\n\n"),
        ],
      ]),
    ),
  }),
  feature: (n) => ({
    scenario: scenarioOf(n),
    source: `ledger/quote${n}.py`,
    code: `def discount(count, total):
    if count >= 10:
        return total // 10
    return 0


def shipping(total):
    return 0 if total > 500 else 5


def quote(count, price):
    total = count * price
    return total - discount(count, total) + shipping(total)
`,
    test: `tests/test_quote${n}.py`,
    testCode: `def test_${scenarioOf(n).toLowerCase().replaceAll(" ", "_")}():
    from ledger.quote${n} import quote

    assert [quote(10, 20), quote(1, 500), quote(1, 600)] == [185, 505, 600]
`,
  }),
});

export const python = projectOf("Python", MODULES);
export const largePython = projectOf("Python, ten times the size", [...Array(10 * MODULES.length).keys()]);
