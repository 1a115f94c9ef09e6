import type { Language } from "./language.js";

const languages: [RegExp, () => Promise<Language>][] = [
  [/\.[cm]?[jt]sx?$/, () => import("./javascript.js")],
  [/\.py$/, () => import("./python.js")],
  [/\.rb$/, () => import("./ruby.js")],
  [/\.go$/, () => import("./go.js")],
  [/\.rs$/, () => import("./rust.js")],
  [/\.java$/, () => import("./java.js")],
];

export const languageOf = async (path: string): Promise<Language | undefined> =>
  languages.find(([files]) => files.test(path))?.[1]();
