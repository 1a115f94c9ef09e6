// Runs report mostly the same tests, and there may be 100,000 of them. So each test that passes is kept once.
import { testOf } from "../runners/identity.js";
import type { TestResult } from "../runners/types.js";

type Group = Pick<TestResult, "file" | "suite">;

export class TestPool {
  private readonly passed = new Map<string, TestResult>();
  private readonly groups = new Map<string, Group>();

  /** Equal tests, made of other strings: a name that was cut from a report keeps the whole report in memory. */
  share(tests: readonly TestResult[]): TestResult[] {
    return tests.map((test) =>
      test.status !== "passed" || test.maybeTodo || test.message
        ? structuredClone(test)
        : (this.passed.get(test.id) ?? this.add(test.id)),
    );
  }

  private add(id: string): TestResult {
    const { name, ...group } = testOf(id);
    const key = JSON.stringify(group);
    if (!this.groups.has(key)) this.groups.set(key, group);
    const { file, suite } = this.groups.get(key)!;
    const test: TestResult = { file, suite, name, id, status: "passed" };
    this.passed.set(id, test);
    return test;
  }
}
