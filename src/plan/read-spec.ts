import { SetupError } from "../outcome.js";
import { checkLimit } from "./limits.js";
import { plainText } from "./markdown/inline.js";
import { type Line, scan } from "./markdown/lines.js";
import { fieldValues, statementsOf } from "./markdown/statements.js";
import { scenarioId } from "./scenario-id.js";
import { type Criterion, findCriteria } from "./spec/criteria.js";
import type { Scenario, Spec } from "./types.js";
import { pathsIn } from "./units/paths.js";
import { exactly, unique } from "./words.js";

const TAGS =
  "manual|manual[ -](?:only|verify|check)|(?:verified|checked) (?:manually|by hand)|outside|outside this plan";
const PROOF = new RegExp(
  `[([](?:proof: ?)?(${TAGS})[)\\]]|^(?:proof|verify|verification): ?(${TAGS})\\b|^(manual[ -](?:verify|check)):`,
  "i",
);
const COMMAND = /[([]?\b(?:proof|command|verify|(?:proved|verified) by):? ?`([^`]+)`[)\]]?\.?$/i;
const EXPLICIT = /^[([]?(?:\w+:|\w+ by)/;

function scenarioOf({ name, id, more }: Criterion): Scenario {
  const parts = [name, ...more];
  const tag = parts.map((part) => PROOF.exec(part)?.slice(1).find(Boolean)).find(Boolean);
  const command = parts.map((part) => COMMAND.exec(part)).find((match) => match && EXPLICIT.test(match[0]));
  const stated = name.replace(PROOF, "").replace(command?.[0] ?? "", "");
  const plain = plainText(stated.replace(/ {2,}/g, " ")) || plainText(name);
  return {
    id: id?.replace(/[‐-―]/g, "-").toUpperCase() ?? scenarioId(plain),
    name: plain,
    ...(more.length > 0 && { detail: parts.join("\n") }),
    ...(tag && { proof: /^outside/i.test(tag) ? "outside" : "manual" }),
    ...(command && { command: command[1] }),
  };
}

/** Criteria that share a name but not their steps are named after their groups too, so that one test cannot stand for both. */
function withGroups(criteria: readonly Criterion[]): Criterion[] {
  const first = new Map<string, string>();
  const shared = new Set<string>();
  for (const { name, more } of criteria) {
    if (!first.has(name)) first.set(name, more.join());
    else if (first.get(name) !== more.join()) shared.add(name);
  }
  return criteria.map((one) =>
    shared.has(one.name) && one.group
      ? { ...one, name: `${one.group.slice(0, 200).replace(/^requirement: /i, "")}: ${one.name}` }
      : one,
  );
}

/** A criterion stated twice counts once. Two that differ but share a name or an id get ids of their own. */
function distinct(scenarios: readonly Scenario[]): Scenario[] {
  const content = ({ id, name, detail }: Scenario): string => `${id}\n${detail ?? name}`;
  const kept = [...new Map(scenarios.map((scenario) => [content(scenario), scenario])).values()];
  const uses = new Map<string, number>();
  for (const { id } of kept) uses.set(id, (uses.get(id) ?? 0) + 1);
  // Spelling the content out in hex lets signs such as < and > tell two criteria apart.
  return kept.map((scenario) =>
    uses.get(scenario.id) === 1
      ? scenario
      : { ...scenario, id: scenarioId(Buffer.from(content(scenario)).toString("hex")) },
  );
}

/** The header block stands before the first section: as lines of text, in front matter or in a fence. */
function readHeader(lines: readonly Line[]): Spec["header"] {
  const firstSection = lines.findIndex(({ depth }) => depth !== undefined && depth > 1);
  const top = lines.slice(0, firstSection < 0 ? 60 : firstSection).slice(0, 200);
  const rows = top
    .filter(({ role, text }) => role !== "fence" && !/^(?:---|<!--|-->)$/.test(text))
    .map(({ raw }) => raw.replace(/^> ?/, "").replace(/^(?=\w[\w -]{0,30}:)/, "\n"));
  const statements = statementsOf(scan(rows.join("\n"), "spec").lines);
  const values = (labels: string): string[] => fieldValues(statements, exactly(labels));
  return {
    issue: values("(?:github |tracking )?issue")
      .map((value) => /https:\/\/[^\s)>]+|(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d+|^\d+$/.exec(value)?.[0])
      .find(Boolean),
    commit: values("(?:base[ _-])?(?:commit|sha)|base|written[ _-](?:against|at)(?: commit)?")
      .map((value) => /\b[\da-f]{7,40}\b/i.exec(value)?.[0].toLowerCase())
      .find(Boolean),
    files: unique(
      values(
        "(?:(?:expected|affected)[ _-])?files(?:[ _-](?:touched|to touch|expected))?|touches|expects to touch",
      ).flatMap(pathsIn),
    ),
  };
}

export function readSpec(text: string): Spec {
  const { lines } = scan(text, "spec");
  if (text.trim() === "")
    throw new SetupError(
      'The spec is empty. Say what is to be built, and list its criteria under "## Acceptance criteria".',
    );
  const criteria = findCriteria(statementsOf(lines));
  checkLimit("spec", "scenarios", criteria.length);
  return {
    title: plainText(lines.find(({ role }) => role === "heading")?.text ?? ""),
    scenarios: distinct(withGroups(criteria).map(scenarioOf)),
    header: readHeader(lines),
  };
}
