import { shopFiles } from "../../test/support/shop.js";

/** Each project has 1,200 functions, and four tests of each. */
export const MODULES = [...Array(40).keys()];
export const FUNCTIONS = [...Array(30).keys()];

/** The rows of the tests of `total${n}`: amounts, a limit, and the answer. */
export const casesOf = (n: number): [string, number, number][] => [
  ["", 5, n],
  ["1, 2", 5, n + 3],
  ["5, 6", 5, n + 10],
  ["9, -1", 2, n + 2],
];

/** What a slice or a pull request adds: three small functions in a new file, and their tests. */
export interface Feature {
  scenario: string;
  source: string;
  code: string;
  test: string;
  testCode: string;
}

export interface Project {
  name: string;
  files: () => Record<string, string>;
  feature: (n: number) => Feature;
  /** What a maintainer's own CI would run: install, checks and suite. */
  plain: string;
}

export const scenarioOf = (n: number): string => `A clerk quotes a price for region ${n}`;

/** The settings, spec, plan and scripted agents that build `features`. The test command is left to be detected. */
export function planFiles(features: Feature[]): Record<string, string> {
  const slices = features.map((feature) => ({ ...feature, call: "quote(10, 20)", value: "185" }));
  const agent = { tests: ({ slice, write }) => write(slice.test, slice.testCode) };
  const files = Object.entries<string>(shopFiles({ slices, agent, settings: { test: undefined } }));
  return Object.fromEntries(files.filter(([path]) => /^(\.github|docs|tools)\//.test(path)));
}
