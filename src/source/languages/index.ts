import type { Language } from "../language.js";

/** Each language's files, its grammar as a package and a file in it, and its table. */
export const languages: [RegExp, string, () => Promise<{ language: Language }>][] = [
  [/\.[cm]?jsx?$/, "tree-sitter-javascript/tree-sitter-javascript.wasm", () => import("./javascript.js")],
  [/\.[cm]?ts$/, "tree-sitter-typescript/tree-sitter-typescript.wasm", () => import("./javascript.js")],
  [/\.tsx$/, "tree-sitter-typescript/tree-sitter-tsx.wasm", () => import("./javascript.js")],
  [/\.py$/, "tree-sitter-python/tree-sitter-python.wasm", () => import("./python.js")],
  [/\.rb$/, "tree-sitter-ruby/tree-sitter-ruby.wasm", () => import("./ruby.js")],
  [/\.go$/, "tree-sitter-go/tree-sitter-go.wasm", () => import("./go.js")],
  [/\.rs$/, "tree-sitter-rust/tree-sitter-rust.wasm", () => import("./rust.js")],
  [/\.java$/, "tree-sitter-java/tree-sitter-java.wasm", () => import("./java.js")],
];
