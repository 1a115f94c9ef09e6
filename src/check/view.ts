// A verdict as a person reads it, in a terminal or in a job's summary.
import { EXPECTS_NEW } from "../floors/older-tests/index.js";
import { SURVIVOR, UNNOTICED } from "../floors/strength/code-findings.js";
import { stopsWork } from "../floors/types.js";
import { withCode } from "../text/markdown.js";
import { clip, oneLine } from "../text/plain.js";
import type { CheckFinding, Verdict } from "./verdict.js";

interface Section {
  mark: "✓" | "✗" | "!" | "?" | "·";
  title: string;
  items: string[];
}

const survivorLine = ({ path, line, after, message }: Verdict["survivors"][number]): string =>
  after === undefined ? message : `${path}:${line} could as well be \`${after}\``;

function sectionsOf({ findings, tests, survivors }: Verdict): Section[] {
  const messages = (keep: (finding: CheckFinding) => boolean): string[] =>
    findings.filter(keep).map(({ message }) => message);
  const isListed = (finding: CheckFinding): boolean =>
    !stopsWork(finding) && ![EXPECTS_NEW, SURVIVOR, UNNOTICED, "output"].includes(finding.code);
  const sections: Section[] = [
    { mark: "✗", title: "Refused", items: messages(({ severity }) => severity === "refuse") },
    { mark: "?", title: "Cannot tell", items: messages(({ severity }) => severity === "escalate") },
    { mark: "!", title: "Weakened or gone", items: messages(({ severity, test }) => severity === "wait" && !!test) },
    { mark: "!", title: "Needs a person", items: messages(({ severity, test }) => severity === "wait" && !test) },
    { mark: "✓", title: "Went from red to green", items: tests.redToGreen },
    { mark: "·", title: "Now expect something else", items: tests.expectSomethingNew },
    { mark: "·", title: "No test notices", items: survivors.map(survivorLine) },
    { mark: "·", title: "Worth knowing", items: messages(isListed) },
  ];
  return sections.filter(({ items }) => items.length > 0);
}

function firstOf(items: readonly string[], most: number, width: number): string[] {
  const shown = items.slice(0, most).map((item) => clip(oneLine(item), width));
  return items.length > most ? [...shown, `and ${items.length - most} more`] : shown;
}

export const terminalView = (verdict: Verdict): string =>
  [
    ...sectionsOf(verdict).flatMap(({ mark, title, items }) => [
      `${mark} ${title}`,
      ...firstOf(items, 4, 300).map((item) => `    ${item}`),
    ]),
    verdict.ran,
  ].join("\n");

/** All that comes from the change stays text. */
export const markdownView = (verdict: Verdict): string =>
  [
    withCode(verdict.ran),
    ...sectionsOf(verdict).map(({ title, items }) =>
      [`**${title}**\n`, ...firstOf(items, 10, 600).map((item) => `- ${withCode(item)}`)].join("\n"),
    ),
  ].join("\n\n");
