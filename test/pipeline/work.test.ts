import { expect, test } from "vitest";
import { overlap, worksOf } from "../../src/pipeline/work.js";

function worksFor(kinds, { owners = [], locked = [] } = {}) {
  const units = kinds.map((given, index) => ({
    position: index + 1,
    title: "Add it",
    text: "Short.",
    shape: "unknown",
    dependsOn: [index],
    files: { create: [], change: [`file${index + 1}`], remove: [], test: [] },
    ...(typeof given === "string" ? { kind: given } : { kind: "untested", ...given }),
  }));
  const scenarios = owners.map((unit) => ({ unit }));
  return worksOf(units, scenarios, locked).map(({ units, tests, code }) => `${units} ${tests}${code ? "+code" : ""}`);
}

test.each([
  ["a tested unit gets red", ["tested"], {}, ["1 red+code"]],
  ["a unit that names no test has no tests round", ["untested"], {}, ["1 none+code"]],
  ["unless it owns a scenario", ["untested"], { owners: [1] }, ["1 red+code"]],
  ["which needs no red in a refactoring", [{ title: "Refactor the till" }], { owners: [1] }, ["1 plain+code"]],
  ["a change of locked files gets a tests round", ["untested"], { locked: ["file1"] }, ["1 plain+code"]],
  ["added tests need no code", ["tests-only"], {}, ["1 plain"]],
  ["verifying needs no agent", ["verify", "verify"], { owners: [2] }, ["1 none", "2 plain"]],
  [
    "tests left red join their code",
    ["left-red", "verify", "left-red", "untested", "tested"],
    {},
    ["1,2,3,4 red+code", "5 red+code"],
  ],
  ["three small neighbours share a round", Array(4).fill("untested"), {}, ["1,2,3 none+code", "4 none+code"]],
  ["a long one does not", ["untested", { text: "x".repeat(601) }], {}, ["1 none+code", "2 none+code"]],
  ["nor an independent one", ["untested", { dependsOn: [] }], {}, ["1 none+code", "2 none+code"]],
])("%s", (_, kinds, options, works) => {
  expect(worksFor(kinds, options)).toEqual(works);
});

test.each([
  ["src/a.js", "src/a.js", true],
  ["src/a.js", "src", true],
  ["src/a.js", "src/*.js", true],
  ["src/a.js", "src/a.jsx", false],
  ["src", "srcs/a.js", false],
])("claims on %s and %s meet: %s", (ours, theirs, meet) => {
  expect([overlap([ours], [theirs]).length > 0, overlap([theirs], [ours]).length > 0]).toEqual([meet, meet]);
});
