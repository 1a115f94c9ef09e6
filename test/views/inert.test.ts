import fc from "fast-check";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { inline, withCode } from "../../src/text/markdown.js";
import { oneLine, printable } from "../../src/text/plain.js";
import { prose } from "../../src/views/markdown-parts.js";

const pieces = [
  ...["`", "``", "```", "\\", "|", "\n", "\r", "\n- ", "\u2028", " ", "    ", "a", "1", "1.", "-", "+", "=", "*", "_"],
  ...[
    "@bob",
    "fixes #1",
    "#",
    "GH",
    "-1",
    "GH-2",
    "http:",
    "//x",
    "/issues/3",
    "www",
    ".x",
    "<b>",
    "<!--",
    ">",
    "&#64;",
  ],
  ...["[a](b)", "![", "~~~", "\x1b[31m", "\x1b]8;;x\x07", "\x9b2J", "\u202e"],
];
const foreign = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(""));
const forAll = (check) =>
  fc.assert(
    fc.property(foreign, (text) => void check(text)),
    { seed: 1, numRuns: 150 },
  );

const parser = unified().use(remarkParse);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const LIVE = /@\w|#\d|GH-\d|:\/\/|www\./;

function expectInert(markdown, types) {
  for (const { type, value } of nodesOf(parser.parse(markdown))) {
    expect(["root", "paragraph", "text", ...types]).toContain(type);
    if (type === "text") expect(value).not.toMatch(LIVE);
  }
}

test("a line cannot be markup, mention anyone, name an issue or end its cell", () =>
  forAll((text) => {
    expectInert(inline(text), []);
    expectInert(withCode(text), ["inlineCode"]);
    for (const line of [inline(text), withCode(text)])
      expect(line.replace(/\\[\\|]/g, "x")).not.toMatch(/[|\n\r]|#\d|GH-\d|\/issues\/\d/);
  }));

test("a message stays inside its paragraph, list or fence", () =>
  forAll((text) => {
    const markdown = `${prose(text)}\n\nAfter`;
    expectInert(markdown, ["inlineCode", "code", "list", "listItem"]);
    expect(parser.parse(markdown).children.at(-1)).toMatchObject({ type: "paragraph", children: [{ value: "After" }] });
  }));

test("nothing reaches a terminal that it would act on", () =>
  forAll((text) => expect(oneLine(text) + printable(text)).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u)));

test("ordinary text stays readable, and an escape hides nothing", () => {
  expect(prose("Run `npm i @scope/a`.\n- one\n- two")).toBe("Run `npm i @scope/a`.\n\n- one\n- two");
  expect(printable("\x1b[31mred\x1b[0m\r\n\x1b]0;hidden\x07")).toBe("red\n\ufffd]0;hidden\ufffd");
});
