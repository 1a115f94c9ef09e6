import { scriptsOf, scriptsReached } from "../../../runners/package-scripts.js";
import { jsonOf, objectOf, type Json } from "../../../text/json.js";
import type { Parts } from "./rule.js";

/** Runners, their own parts and assertion libraries. */
export const TEST_PACKAGE =
  /^(vitest|vite-node|jest|jest-(?!extended|junit)[\w-]+|babel-jest|ts-jest|tsx|mocha|ava|tape?|borp|@playwright\/test|chai|expect|assert|node|@(vitest|jest)\/[\w-]+)$/;
const DETECTED = /^(vitest|jest)$/;
// These decide the runner only where there is no test script.
const IMPLIED = /^(mocha|ava|tap|borp|@playwright\/test)$/;
const LIFECYCLE = ["install", "prepare", "prepublish", "dependencies"];
const RUNNER_KEYS = ["jest", "jest-junit", "vitest", "mocha", "ava", "tap", "babel", "c8", "nyc"];
const CHECK_KEYS = ["eslintConfig", "eslintIgnore", "prettier", "xo", "standard", "stylelint", "tsd", "knip"];
const GROUPS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
const FROM_REGISTRY = /^([\w\s^~<>=*|+-][\w\s.^~<>=*|+-]*|catalog:\w*|)$/;
const PROGRAMS =
  /^(node|npm|npx|pnpm|yarn|sh|env|cross-env|vitest|jest|mocha|ava|tape?|borp|bun|playwright|tsx|eslint|tsc|prettier|biome)$/;

export const ALWAYS_RUN = ["test", ...LIFECYCLE];

/** The entries, at any depth, whose key names a test package, as `a>vitest@1` or `**\/chai` do. */
function testPackageEntries(value: unknown): [string, unknown][] {
  return Object.entries(objectOf(value)).flatMap(([key, inner]) => {
    const names = key.match(/(@[\w.-]+\/)?[\w.-]+/g) ?? [];
    return names.some((name) => TEST_PACKAGE.test(name)) ? [[key, inner]] : testPackageEntries(inner);
  });
}

export function manifestParts(text: string, called: Iterable<string>): Parts {
  const manifest = jsonOf(text);
  if (!manifest) return undefined;
  const parts: Json = {};
  const scripts = scriptsOf(text);
  for (const name of scriptsReached(scripts, [...ALWAYS_RUN, ...called])) parts[`scripts.${name}`] = scripts.get(name);
  for (const key of [...RUNNER_KEYS, ...CHECK_KEYS]) parts[key] = manifest[key];
  if (Object.values(parts).join().includes("npm_package_config")) parts.config = manifest.config;
  for (const group of GROUPS)
    for (const [name, range] of Object.entries(objectOf(manifest[group]))) {
      if (TEST_PACKAGE.test(name) && !FROM_REGISTRY.test(String(range))) parts[`${group}.${name}`] = range;
      else if (DETECTED.test(name) || (IMPLIED.test(name) && !scripts.has("test")))
        parts[`dependency on ${name}`] = true;
    }
  const pnpm = objectOf(manifest.pnpm);
  for (const group of [
    manifest.overrides,
    manifest.resolutions,
    manifest.patchedDependencies,
    pnpm.overrides,
    pnpm.patchedDependencies,
  ])
    for (const [key, value] of testPackageEntries(group)) parts[`override of ${key}`] = value;
  // A workspace or a linked folder could pose as the runner.
  if (TEST_PACKAGE.test(String(manifest.name))) parts.name = manifest.name;
  const programs =
    typeof manifest.bin === "string"
      ? [String(manifest.name).replace(/.*\//, "")]
      : Object.keys(objectOf(manifest.bin));
  for (const name of programs) if (PROGRAMS.test(name)) parts[`bin.${name}`] = true;
  return parts;
}
