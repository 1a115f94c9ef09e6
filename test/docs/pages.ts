import { readFileSync } from "node:fs";
import { join } from "node:path";
import remarkParse from "remark-parse";
import { globSync } from "tinyglobby";
import { unified } from "unified";
import { root } from "../../scripts/generated.js";

export const textOf = (path) => readFileSync(join(root, path), "utf8");

const flattened = (node) => [node, ...(node.children ?? []).flatMap(flattened)];

export const nodesOf = (text) => flattened(unified().use(remarkParse).parse(text));

/** By path, every Markdown node of each page. */
export const pages = new Map(
  globSync(["*.md", "docs/**/*.md", "actions/*/README.md"], { cwd: root }).map((path) => [path, nodesOf(textOf(path))]),
);
