import type { Language } from "../language.js";
import type { StrengthTable } from "../strength-table.js";

/** The second is loaded only to judge code. */
interface Tables {
  syntax: () => Promise<{ language: Language }>;
  strength: () => Promise<{ strength: StrengthTable }>;
}

const javascript: Tables = {
  syntax: () => import("./javascript.js"),
  strength: () => import("./javascript-strength.js"),
};
const python: Tables = { syntax: () => import("./python.js"), strength: () => import("./python-strength.js") };
const ruby: Tables = { syntax: () => import("./ruby.js"), strength: () => import("./ruby-strength.js") };
const go: Tables = { syntax: () => import("./go.js"), strength: () => import("./go-strength.js") };
const rust: Tables = { syntax: () => import("./rust.js"), strength: () => import("./rust-strength.js") };
const java: Tables = { syntax: () => import("./java.js"), strength: () => import("./java-strength.js") };

/** Each language's files, its grammar as a package and a file in it, and its tables. */
export const languages: [RegExp, string, Tables][] = [
  [/\.[cm]?jsx?$/, "tree-sitter-javascript/tree-sitter-javascript.wasm", javascript],
  [/\.[cm]?ts$/, "tree-sitter-typescript/tree-sitter-typescript.wasm", javascript],
  [/\.tsx$/, "tree-sitter-typescript/tree-sitter-tsx.wasm", javascript],
  [/\.py$/, "tree-sitter-python/tree-sitter-python.wasm", python],
  [/\.rb$/, "tree-sitter-ruby/tree-sitter-ruby.wasm", ruby],
  [/\.go$/, "tree-sitter-go/tree-sitter-go.wasm", go],
  [/\.rs$/, "tree-sitter-rust/tree-sitter-rust.wasm", rust],
  [/\.java$/, "tree-sitter-java/tree-sitter-java.wasm", java],
];
