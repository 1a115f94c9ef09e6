import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { toString } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { generated, root } from "../../scripts/generated.js";
import { checkExample } from "./examples.js";
import { nodesOf, pages, textOf } from "./pages.js";

const examplesIn = (nodes) => nodes.filter(({ type, lang }) => type === "code" && /^ya?ml$/.test(lang));

test("the generated files are fresh (if not, run `npm run generate`)", () => {
  const stale = Object.entries(generated()).filter(([path, text]) => textOf(path) !== text);
  expect(stale.map(([path]) => path)).toEqual([]);
});

test("every YAML example is valid, and every action has one", async () => {
  const faults = [];
  for (const [path, nodes] of pages) {
    const examples = examplesIn(nodes);
    const texts = examples.map(({ value }) => value);
    if (path.startsWith("actions/") && !texts.join().includes(`${dirname(path)}@`)) faults.push(`${path}: no example`);
    for (const { value, position } of examples)
      await checkExample(value, texts).catch(({ message }) =>
        faults.push(`${path}:${position.start.line}: ${message}`),
      );
  }
  expect(faults).toEqual([]);
});

test.each([
  ["agent: {}", /Unknown key/],
  ["stages: [qa_wirte]", /qa_wirte/],
  ["- uses: a/b/actions/lint@v1", /no actions\/lint/],
  ["- uses: a/b/actions/lint-slices@v1", /needs plan/],
  ["- { uses: a/b/actions/lint-slices@v1, with: { plan: p, path: p } }", /has no path/],
  ["- { id: a, uses: a/b/actions/open@v1 }\n- run: echo ${{ steps.a.outputs.pass }}", /has no pass/],
  ["secrets: { KEY: k }", /has no KEY/],
  ["job: { runs-in: x, steps: [{ run: x }] }", /runs-in/],
])("the check of examples refuses %j", (text, fault) => expect(checkExample(text)).rejects.toThrow(fault));

const anchorOf = (heading) =>
  toString(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function brokenLinks(path, nodes) {
  const urls = nodes.flatMap(
    ({ url, type, value }) => url ?? (type === "html" && /(?:src|href)="([^"]+)"/.exec(value)?.[1]),
  );
  return urls.filter((url) => {
    if (!url || /^\w+:/.test(url)) return false;
    const [file, anchor] = decodeURI(url).split("#");
    const target = file ? join(dirname(path), file) : path;
    if (!existsSync(join(root, target))) return true;
    return anchor && pages.get(target)?.every((node) => node.type !== "heading" || anchorOf(node) !== anchor);
  });
}

test("every relative link resolves", () => {
  expect(brokenLinks("docs/a.md", nodesOf("[a](nowhere.md) [b](../README.md#nowhere) [c](../README.md)"))).toHaveLength(
    2,
  );
  expect([...pages].flatMap(([path, nodes]) => brokenLinks(path, nodes).map((url) => `${path}: ${url}`))).toEqual([]);
});
