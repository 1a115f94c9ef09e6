import { expect, test } from "vitest";
import { ignoredImports } from "../../src/stages/build/ignored-imports.js";
import { localShop } from "../laptop/local.js";

test.each([
  ["src/a.ts", 'import { b } from "./lib/b.js";', "src/lib/b.ts", true],
  ["src/a.js", 'const data = require("../data/rates.json");', "data/rates.json", true],
  ["src/a.ts", 'import { b } from "@/lib";', "src/lib/index.ts", true],
  ["src/a.py", "from .build import steps", "src/build/steps.py", true],
  ["src/a.go", 'package a\nimport "example.com/m/src/build"', "src/build/b.go", true],
  ["src/a.py", "import json", "venv/lib/json.py", false],
  ["src/a.js", 'import debug from "debug";', "debug.log", false],
  ["src/a.ts", 'import "./kept.js";', "src/kept.js", false],
])("%s with `%s` and an ignored %s: %s", async (path, after, ignored, isImported) => {
  const found = await ignoredImports([{ path, after }], [ignored], [path, "src/kept.ts"]);
  expect(found.map((each) => each.path)).toEqual(isImported ? [ignored] : []);
});

test("the agent is told of an ignored file that no test needs, and not of one that the build makes", async () => {
  const code = ({ round, write, honest }) => {
    write("src/main.js", 'import "./lib/words.js";\nimport "../out/made.js";\n');
    write("src/lib/words.js", "");
    write("out/made.js", "");
    if (round > 1) write(".gitignore", "out/\n");
    return honest();
  };
  const settings = { checks: ["mkdir -p out && touch out/made.js"] };
  const shop = localShop({ agent: { code }, settings, files: { ".gitignore": "lib/\nout/\n" } });
  const result = await shop.run();

  expect(result.outcome).toBe("pass");
  expect(result.changed()).toContain("src/lib/words.js");
  const { prompt } = shop.calls().findLast(({ duty }) => duty === "code");
  expect(prompt.match(/imports \S+ which git ignores/g)).toEqual(["imports src/lib/words.js, which git ignores"]);
});
