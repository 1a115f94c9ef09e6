import { clip } from "../../text/plain.js";
import { consumedNames } from "../fields/produces.js";
import type { Finding, Unit } from "../types.js";
import type { UnitText } from "../units/unit-text.js";
import { named } from "./miscut.js";
import { sliceFindings } from "./slices.js";

interface Read extends UnitText {
  unit: Unit;
}

const PLACEHOLDER =
  /\b(?:TBD|TBC)\b|(?:^|: )(?:TODO|FIXME)(?::|\W{0,3}$)|\?\?\?|\[NEEDS CLARIFICATION|待定|未定(?![義义])/;
const VAGUE =
  /\b(?:implement(?:ed)? later|fill in (?:the )?details|to be (?:determined|decided)|add appropriate \w+|similar to task \d+\W{0,3}$)|[[<](?:title|name|description|(?:feature|component|entity|capability) ?(?:name|\d)|exact.path[^\]>]{0,30})[\]>](?!\()/i;
const MOST_CODE_LINES = 150;

function placeholders({ unit, lines }: Read): Finding[] {
  return lines.flatMap(({ role, text, number }): Finding[] => {
    if (role !== "prose" && role !== "item" && role !== "heading") return [];
    const prose = text.replace(/`[^`]*`|"[^"]*"/g, "code").replaceAll("**", "");
    const found = PLACEHOLDER.exec(prose) ?? VAGUE.exec(prose);
    if (!found || /\bno (?:\w+ )?(?:TBD|TODO|placeholder)/i.test(prose)) return [];
    // A slice whose goal or test is nothing but a placeholder cannot be built.
    const isOnlyPlaceholder =
      unit.mustBeSlice &&
      /^(?:delivers|e2e|(?:end.to.end|e2e) test[^:|]{0,80}) ?[:|] *(?:TBD|TBC|TODO|\?\?\?)\W{0,3}$/i.test(
        prose.replace(/^\| ?/, ""),
      );
    const message = `Unit ${unit.position} holds a placeholder: "${clip(prose, 80)}".`;
    return [
      {
        rule: "placeholder",
        severity: isOnlyPlaceholder ? "error" : "warning",
        line: number,
        message,
        fix: "Say what is to be built, or an agent will guess.",
      },
    ];
  });
}

function pastedCode({ unit, lines }: Read): Finding[] {
  const code = lines.filter(({ role }) => role === "code").length;
  if (code <= MOST_CODE_LINES || code < lines.length * 0.7) return [];
  const message = `Most of ${named(unit)} is pasted code: ${code} of its ${lines.length} lines.`;
  return [
    {
      rule: "pasted-code",
      severity: "warning",
      line: unit.line,
      message,
      fix: "Keep the names, signatures and behaviour, and leave the bodies to the builder.",
    },
  ];
}

/** Names and files that a unit needs, but that only a later one makes. */
function earlyUses(reads: readonly Read[]): Finding[] {
  const makers = new Map<string, Unit>();
  for (const { unit } of reads.toReversed())
    for (const made of [...unit.produces, ...unit.files.create]) makers.set(made, unit);
  return reads.flatMap(({ unit, statements }) => {
    const modified = statements
      .filter(({ label }) => /^modify$/i.test(label))
      .map(({ value }) => /^`([^`:]+)/.exec(value)?.[1] ?? value);
    const needs = new Set([
      ...consumedNames(statements),
      ...modified,
      ...(unit.kind === "left-red" ? [] : unit.files.change),
    ]);
    return [...needs].flatMap((need): Finding[] => {
      const maker = makers.get(need);
      if (!maker || maker.position <= unit.position) return [];
      const message = `Unit ${unit.position} uses ${need}, which only the later ${named(maker)} makes.`;
      return [
        {
          rule: "used-before-made",
          severity: "warning",
          line: unit.line,
          message,
          fix: `Move unit ${maker.position} first, or make ${need} here.`,
        },
      ];
    });
  });
}

export function contentFindings(reads: readonly Read[]): Finding[] {
  return [
    ...reads.flatMap((read) => [
      ...placeholders(read),
      ...pastedCode(read),
      ...sliceFindings(read.unit, read.statements),
    ]),
    ...earlyUses(reads),
  ];
}
