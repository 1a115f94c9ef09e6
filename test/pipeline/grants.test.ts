import fc from "fast-check";
import { expect, test } from "vitest";
import { allowText, namedIn } from "../../src/pipeline/replay/grants.js";
import { issueComment } from "../../src/views/issue-comment.js";
import { overviewOf } from "../../src/views/overview.js";
import { terminalOverview } from "../../src/views/terminal.js";
import { stock } from "../laptop/local.js";
import { planFor } from "../support/shop.js";
import { advanced, frozen, moved, source } from "../views/records.js";

const allow = (record, text) => moved(record, { type: "command", source: source(text), command: "allow", text });

test.each([
  ["test/old.test.js", ["test/old.test.js"]],
  ["counts items, twice\nThanks! And `src/` is next.", ["counts items, twice"]],
  ['`./a.test.js`, "says \\"hi\\"" and “adds”', ["a.test.js", 'says "hi"', "adds"]],
])("allow %j names %j", (text, names) => expect(namedIn(text)).toEqual(names));

test("the command that is shown names just what was asked for", () => {
  const title = fc.string({ minLength: 1 }).map((text) => `a${text.replace(/\s+/g, " ")}z`);
  fc.assert(
    fc.property(fc.array(title, { minLength: 1 }), (names) => void expect(namedIn(allowText(names))).toEqual(names)),
    { seed: 13 },
  );
});

test("nobody can allow a workflow, or nothing", async () => {
  const record = await frozen();
  expect(() => allow(record, ".github/workflows/ci.yml")).toThrow(/no agent may change it/);
  expect(() => allow(record, " ")).toThrow(/Say which path/);
});

test("the plan gate shows every grant", async () => {
  const plan = `${planFor([stock])}- Retires: "counts the bins"\n`;
  const record = advanced(await frozen({ slices: [stock], plan, settings: { autonomy: "supervised" } }));
  const overview = overviewOf(allow(record, "AGENTS.md"));
  for (const shown of [terminalOverview(overview), issueComment(overview, {})]) {
    expect(shown).toMatch(/change.*src\/stock\.js/);
    expect(shown).toMatch(/retire.*counts the bins/);
    expect(shown).toContain("AGENTS.md");
  }
});
