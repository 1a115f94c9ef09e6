import { casesOf, FUNCTIONS, MODULES, scenarioOf, type Project } from "./project.js";

const PACKAGES = 10;

const total = (m: number, n: number): string => `func Part${m}Total${n}(amounts []int, limit int) int {
	sum := ${n}
	for _, amount := range amounts {
		if amount < 0 {
			continue
		}
		sum += min(amount, limit)
	}
	return sum
}
`;

const testsOf = (m: number, n: number): string[] =>
  casesOf(n).map(
    ([amounts, limit, sum], at) => `func TestPart${m}Total${n}Case${at}(t *testing.T) {
	if got := Part${m}Total${n}([]int{${amounts}}, ${limit}); got != ${sum} {
		t.Errorf("got %d", got)
	}
}
`,
  );

export const go: Project = {
  name: "Go",
  plain: "go vet ./... && go test -count=1 ./...",
  files: () => ({
    "go.mod": "module example.com/ledger\n\ngo 1.21\n",
    ...Object.fromEntries(
      MODULES.flatMap((m) => {
        const area = `area${m % PACKAGES}`;
        const tests = FUNCTIONS.flatMap((n) => testsOf(m, n));
        return [
          [`${area}/part${m}.go`, [`package ${area}\n`, ...FUNCTIONS.map((n) => total(m, n))].join("\n")],
          [`${area}/part${m}_test.go`, [`package ${area}\n\nimport "testing"\n`, ...tests].join("\n")],
        ];
      }),
    ),
  }),
  feature: (n) => ({
    scenario: scenarioOf(n),
    source: `area${n}/quote.go`,
    code: `package area${n}

func discount(count, sum int) int {
	if count >= 10 {
		return sum / 10
	}
	return 0
}

func shipping(sum int) int {
	if sum > 500 {
		return 0
	}
	return 5
}

func Quote(count, price int) int {
	sum := count * price
	return sum - discount(count, sum) + shipping(sum)
}
`,
    test: `area${n}/quote_test.go`,
    testCode: `package area${n}

import "testing"

func Test${scenarioOf(n).replace(/ (.)/g, (_, first) => first.toUpperCase())}(t *testing.T) {
	got := [3]int{Quote(10, 20), Quote(1, 500), Quote(1, 600)}
	if got != [3]int{185, 505, 600} {
		t.Errorf("got %v", got)
	}
}
`,
  }),
};
