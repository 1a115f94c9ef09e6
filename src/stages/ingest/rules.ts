import { posix } from "node:path";
import picomatch from "picomatch";
import { chooseAgents } from "../../agents/choose.js";
import { familyOf, reviewsOwnFamily } from "../../agents/family.js";
import { SetupError } from "../../outcome.js";
import { ownPrompt, stagesOf, type Manifest } from "../../pipeline/config/manifest.js";
import { SETUP_ACTION, type Settings } from "../../pipeline/config/settings.js";
import { builtInStages, roles } from "../../pipeline/config/stage.js";
import type { YamlFile } from "../../pipeline/config/yaml-file.js";
import type { Rules } from "../../pipeline/record/approved.js";
import type { Plan } from "../../plan/types.js";
import type { Tree } from "../../tree.js";
import { OWN_FILES } from "./load-settings.js";

const SKILL_FOLDERS = [".claude/skills", ".agents/skills", ".github/skills", "skills"];
/** The default budget, for a plan of up to this many units. A longer plan gets more in proportion. */
const [BUDGET, UNITS_IN_BUDGET] = [{ usd: 20, tokens: 50_000_000, calls: 200 }, 20];
const COMMAND_MINUTES = 30;
const MAX_CONVENTION_CHARS = 1_000_000;
const LINK_TO_MARKDOWN = /^@?[\w./-]+\.md\s*$/;

/** Of the paths given for each key, the text of the first that exists. */
async function firstTexts(tree: Tree, places: [key: string, paths: string[]][]): Promise<Record<string, string>> {
  const found = await Promise.all(
    places.map(async ([key, paths]) => {
      const text = (await Promise.all(paths.map((path) => tree.read(path)))).find((each) => each?.trim());
      return text === undefined ? [] : [[key, text] as const];
    }),
  );
  return Object.fromEntries(found.flat());
}

/** AGENTS.md, or else CLAUDE.md. One is often only a link to the other, which git stores as the other's name. */
async function usualConventions(tree: Tree): Promise<string[]> {
  for (const path of ["AGENTS.md", "CLAUDE.md"]) {
    const text = await tree.read(path);
    if (text?.trim() && !LINK_TO_MARKDOWN.test(text)) return [path];
  }
  return [];
}

async function conventionsIn(
  tree: Tree,
  { value, errorAt }: YamlFile<Settings>,
  plan?: Plan,
): Promise<Record<string, string>> {
  const matching = async (glob: string): Promise<string[]> => {
    const pattern = glob.replace(/^\.?\/|\/$/g, "") || ".";
    const isMatch = picomatch([pattern, posix.join(pattern, "**/*.md")], { dot: true });
    return (await tree.paths()).filter((path) => isMatch(path));
  };
  const paths: string[] = [];
  for (const [index, glob] of (value.conventions ?? []).entries()) {
    const found = await matching(glob);
    if (found.length === 0)
      throw errorAt(["conventions", index], `No file on the target branch matches "${glob}". Mend or remove it.`);
    paths.push(...found);
  }
  if (!value.conventions) paths.push(...(await usualConventions(tree)));
  for (const glob of plan?.conventions ?? []) paths.push(...(await matching(glob)));

  const conventions = await firstTexts(
    tree,
    paths.map((path) => [path, [path]]),
  );
  if (Object.values(conventions).join("").length <= MAX_CONVENTION_CHARS) return conventions;
  throw errorAt(["conventions"], `The conventions come to over ${MAX_CONVENTION_CHARS} characters. Name fewer files.`);
}

async function promptsIn(
  tree: Tree,
  manifest: Manifest,
  { value, errorAt }: YamlFile<Settings>,
): Promise<Record<string, string>> {
  const names = new Set(Object.values(builtInStages).flatMap(({ prompt }) => prompt ?? []));
  const prompts = await firstTexts(
    tree,
    [...names].map((name) => [name, [`${OWN_FILES}/prompts/${name}.md`]]),
  );
  const used = new Set(manifest.steps.flatMap(stagesOf).map(({ name }) => name));
  for (const [name, { prompt }] of Object.entries(value.stages).filter(([each]) => used.has(each))) {
    const text = /^\S+\.md$/.test(prompt) ? await tree.read(prompt.replace(/^\.?\//, "")) : prompt;
    if (!text)
      throw errorAt(["stages", name, "prompt"], `${prompt} is not on the target branch. Commit it, or mend the path.`);
    prompts[ownPrompt(name)] = text;
  }
  return prompts;
}

export function teamOf({ agents }: Settings, available: string[]): Rules["agents"] {
  const { builder, junior, reviewer } = agents;
  const team = chooseAgents({ builder, junior, reviewer }, available);
  for (const role of roles) {
    const agent = team[role];
    if (agent && !familyOf(agent)) {
      throw new SetupError(
        `The ${role}'s model family is unknown. Set agents.${role}.model to a known model, or agents.${role}.family.`,
      );
    }
  }
  const family = familyOf(team.reviewer);
  if (!agents["allow-same-family"] && reviewsOwnFamily(team)) {
    throw new SetupError(
      `The ${family} family would both write and review the code. Make an agent of another family available (on GitHub, add its key), or name one as agents.reviewer, ` +
        "or set agents.allow-same-family: true and merge by hand.",
    );
  }
  return team;
}

export const timeoutsOf = ({ agents, test }: Settings): Rules["timeouts"] => ({
  commandMs: (test["timeout-minutes"] ?? COMMAND_MINUTES) * 60_000,
  agentMs: agents["timeout-minutes"] * 60_000,
  isGiven: test["timeout-minutes"] === undefined ? undefined : true,
});

export function testingRulesOf(settings: Settings): Pick<Rules, "testing" | "noChecks"> {
  const { setup, test, checks, env, "local-files": localFiles } = settings;
  const { command, report } = test;
  return {
    testing: {
      setup: setup?.command,
      suites: test.suites ?? (command ? [{ command, report }] : undefined),
      checks: checks ?? [],
      env,
      localFiles: localFiles.length > 0 ? localFiles : undefined,
    },
    noChecks: checks?.length === 0 || undefined,
  };
}

/** Who works, for how long and for how much. No proof depends on these. */
export function agentRulesOf(
  settings: Settings,
  available: string[],
  plan?: Plan,
): Pick<Rules, "agents" | "allowSameFamily" | "timeouts" | "budget"> {
  const { agents } = settings;
  const scale = Math.max(1, (plan?.units.length ?? 0) / UNITS_IN_BUDGET);
  const { usd = BUDGET.usd * scale, tokens = BUDGET.tokens * scale, calls = BUDGET.calls * scale } = settings.budget;
  return {
    agents: teamOf(settings, available),
    allowSameFamily: agents["allow-same-family"],
    timeouts: timeoutsOf(settings),
    budget: { usd: Math.round(usd * 1e6) / 1e6, tokens: Math.round(tokens), calls: Math.round(calls) },
  };
}

/** Settles, from the base, everything that the settings leave open. */
export async function rulesOf(
  tree: Tree,
  settings: YamlFile<Settings>,
  manifest: Manifest,
  available: string[],
  plan?: Plan,
): Promise<Rules> {
  const { test, smoke, autonomy } = settings.value;
  const skillPaths = (name: string): string[] =>
    SKILL_FOLDERS.map((folder) => `${folder}/${name.replace(/^.*:/, "")}/SKILL.md`);
  return {
    ...testingRulesOf(settings.value),
    knownFailures: test["known-failures"].length > 0 ? test["known-failures"] : undefined,
    smoke: smoke?.command,
    setupAction: await tree.has(SETUP_ACTION),
    ...agentRulesOf(settings.value, available, plan),
    maxParallel: settings.value["max-parallel"],
    autonomy,
    prompts: await promptsIn(tree, manifest, settings),
    conventions: await conventionsIn(tree, settings, plan),
    skills: await firstTexts(
      tree,
      (plan?.skills ?? []).map((name) => [name, skillPaths(name)]),
    ),
  };
}
