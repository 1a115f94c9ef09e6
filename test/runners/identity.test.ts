import { expect, test } from "vitest";
import { resultsOf } from "../../src/runners/identity.js";

const ref = (text) => {
  const [file, ...path] = text.split("|");
  return { file, suite: path.slice(0, -1), name: path.at(-1) };
};
const declared = (text) => ({ ...ref(text), dynamic: /[%$]/.test(text), skipped: false, source: "" });
const isResultOf = (source, result) => resultsOf([source], [result])[0].length === 1;

test.each([
  ["a.js|cart|adds", "|cart adds"],
  ["a.js|cart|adds", "a.js|cart|adds|a subtest"],
  ["a.js|two\nlines", "|twolines"],
  ["a.js|adds %i and $b", "a.js|adds 1 and 2"],
  ["a.js|${…}|adds", "a.js|adds"],
  ["a_spec.rb|Cart|#add|works", "a_spec.rb|Cart#add works"],
  ["a_test.rb|Shop|CartTest|test_adds", "|Shop::CartTest|test_adds"],
  ["test_a.py|TestCart|test_adds", "|tests.test_a.TestCart|test_adds[a-b]"],
  ["a_test.go|TestAdds", "|example.com/shop|TestAdds/one_row"],
  ["a.rs|tests|adds", "|shop|cart::tests::adds"],
  ["A.java|A|Inner|adds", "|shop.A$Inner|adds(int)[1]"],
])("%s is reported as %s", (source, result) => {
  expect(isResultOf(declared(source), ref(result))).toBe(true);
});

test.each([
  ["a.js|adds", "b.js|adds"],
  ["a.js|adds", "|adds twice"],
  ["a.js|adds", "a.js|cart|adds"],
  ["a.js|cart|adds", "a.js|adds"],
  ["a.js|adds %i times", "a.js|adds 2 items"],
  ["a.js|adds", "|adds [slow]"],
  ["test_a.py|test_adds", "test_a.py|test_adds_twice"],
  ["test_a.py|test_adds", "test_a.py|TestCart|test_adds"],
  ["a_test.go|TestAdd", "|shop|TestAdds"],
  ["A.java|A|adds", "|shop.B|adds"],
])("%s is not %s", (source, result) => {
  expect(isResultOf(declared(source), ref(result))).toBe(false);
});

test("many tests are matched at once", () => {
  const numbers = Array.from({ length: 5000 }, (_, n) => n);
  const results = numbers.map((n) => ref(`|case ${n} adds 1`));
  const templates = numbers.map((n) => declared(`a.js|case ${n} adds %i`));
  expect(resultsOf(templates, results).map((found) => found.map(({ name }) => name).join())).toEqual(
    results.map(({ name }) => name),
  );
});
