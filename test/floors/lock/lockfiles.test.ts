import { expect, test } from "vitest";
import { locked } from "../../runners/support.js";

const url = (name) => `https://registry.example/${name}/-/${name.replace(/.*\//, "")}-5.3.3.tgz`;

// Each holds one package, as its package manager writes it. The pairs swap that package for another.
const formats = {
  npm: [
    "package-lock.json",
    (name) => JSON.stringify({ packages: { [`node_modules/${name}`]: { version: "5.3.3", resolved: url(name) } } }),
    [url("chai"), url("@fake/chai")],
    [url("chai"), `${url("fake")}#/chai/-/chai.tgz`],
  ],
  pnpm: [
    "pnpm-lock.yaml",
    (name) => `lockfileVersion: '9.0'
importers:
  .:
    devDependencies:
      '${name}':
        specifier: ^5
        version: 5.3.3(@types/node@20.1.0)
packages:
  '${name}@5.3.3':
    resolution: {integrity: sha512-a}
`,
    ["version: 5.3.3", "version: link:fake"],
    ["version: 5.3.3", "version: fake@5.3.3"],
    ["integrity: sha512-a", "tarball: 'file:fake.tgz'"],
    ["integrity: sha512-a", "type: directory, directory: fake"],
  ],
  "Yarn 1": [
    "yarn.lock",
    (name) => `# yarn lockfile v1


"${name}@^5", "${name}@>=4 <6":
  version "5.3.3"
  resolved "${url(name)}#dd3d"
  integrity sha512-a+b/c==
  dependencies:
    loupe "^3.1.0"
`,
    [url("chai"), "file:fake.tgz"],
    ['version "5.3.3"', 'version "5.3.3" resolved "file:fake.tgz"'],
    ['"chai@^5"', '"\\u0063hai@^5"'],
  ],
  "Yarn 4": [
    "yarn.lock",
    (name) => `__metadata:
  version: 8

"${name}@npm:^5, ${name}@npm:^5.1":
  version: 5.3.3
  resolution: "${name}@npm:5.3.3"
`,
    ["chai@npm:5.3.3", "fake@npm:5.3.3"],
    ["npm:5.3.3", "npm:5.3.3::__archiveUrl=https%3A%2F%2Fregistry.example%2Ffake.tgz"],
    ["version: 5.3.3", 'resolved: "file:fake.tgz"'],
  ],
  Bun: [
    "bun.lock",
    (name) => `{\n  "packages": {\n    "${name}": ["${name}@5.3.3", "", {}, "sha512-a"],\n  }\n}\n`,
    ["chai@5.3.3", "chai@file:fake"],
  ],
};

test.each(Object.entries(formats))(
  "%s's lockfile may gain or update a test package, but not swap it",
  async (_, [path, lockOf, ...swaps]) => {
    const change = (before, after) => locked({ [path]: before }, { [path]: after });
    const chai = lockOf("chai");
    expect(await change(lockOf("ms"), lockOf("@jest/globals"))).toEqual([]);
    expect(await change(chai, chai.replaceAll("5.3.3", "5.4.0"))).toEqual([]);
    for (const [from, to] of swaps)
      expect((await change(chai, chai.replace(from, to)))[0], to).toContain(`settings ${path}`);
  },
);
