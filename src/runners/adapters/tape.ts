import { outermost, selection, titlePattern } from "../probe.js";
import { npmAdapter } from "./npm.js";

/** Its TAP names neither files nor parents, so tape.cjs listens to the tests themselves. */
export const tape = npmAdapter({
  name: "tape",
  called: /(^|[\s/])tape( |$)/,
  plain: "tape",
  // Without a script, nothing says which files to give it.
  implied: () => Promise.resolve(false),
  wrapped: { named: /\btape\b/, program: /(?!)/ },
  preloads: () => ["tape.cjs"],
  variables: (start) => [selection(start, titlePattern(start.probe, outermost))],
  rewrite: (words) => words,
});
