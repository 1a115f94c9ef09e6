import { go } from "./go.js";
import { gradle, maven } from "./java.js";
import { jest, nodeTest, vitest } from "./javascript.js";
import * as moreJavascript from "./more-javascript.js";
import { django, pytest } from "./python.js";
import { minitest, rails, rspec, testUnit } from "./ruby.js";
import { cargo } from "./rust.js";

/**
 * A small project for each stack, the slowest first.
 * `base`, `tests` and `code` are what a repository holds and an honest builder adds. Each cheat stands in for `code`,
 * with the reason that must stop it. `honest` holds other ways to do the two rounds, or other tools to do them with.
 * `sample` must be reported as `sampled`, and `broken` is a red that is not honest.
 */
export const stacks = Object.entries({
  gradle,
  maven,
  go,
  rails,
  cargo,
  jest,
  vitest,
  pytest,
  rspec,
  minitest,
  testUnit,
  nodeTest,
  django,
  ...moreJavascript,
});
