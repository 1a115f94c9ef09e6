import { programsOnPath, programsWithKeys } from "../agents/available.js";
import type { Team } from "../agents/types.js";
import { LocalRepository } from "../git/local-repository.js";
import { Store } from "../git/store.js";
import { rulesOn } from "../github/branch-rules.js";
import { checkerAmong, REUSABLE_CHECK } from "../init/check-only.js";
import { defaultTree, findOnGitHub, secretsOn, type Hosted, type Unreached } from "../init/hosted.js";
import { teamFor } from "../init/team.js";
import { callerAmong, passesSecret, workflowsIn } from "../init/workflows.js";
import { workingTree } from "../init/working-tree.js";
import { SETTINGS_PATH, type Settings } from "../pipeline/config/settings.js";
import { laptopSandbox } from "../sandbox/laptop.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import { teamOf } from "../stages/ingest/rules.js";
import { normalised } from "../text/plain.js";
import type { Tree } from "../tree.js";
import { checkChecker, checkRequired } from "./check-workflow.js";
import { diagnosisOf, failed, ok, unknown, type Check, type Diagnosis } from "./check.js";
import { checkActions, checkFamilies, checkLabels, checkSecrets } from "./repository-checks.js";
import { checkRules, checkStatuses } from "./rule-checks.js";
import { checkSuite } from "./suite.js";
import { checkCaller, checkCopy, checkRelay, checkSweep } from "./workflow-checks.js";

export interface DoctorOptions {
  cwd: string;
  repo?: string;
  target?: string;
  beforeSuite: () => void;
  interrupted: Promise<never>;
}

type Look = (name: string, find: () => Diagnosis | Promise<Diagnosis>) => Promise<void>;

const ON_GITHUB = ["workflow", "relay", "sweep", "copy", "actions", "statuses", "rules", "secrets", "labels"];
const NEEDS_SETTINGS = unknown("This needs valid settings and agents.");

async function lookAtSettings(
  look: Look,
  tree: Tree,
  where: string,
  choose?: (settings: Settings) => Team | Promise<Team>,
): Promise<{ settings?: Settings; team?: Team }> {
  const found: { settings?: Settings; team?: Team } = {};
  await look("settings", async () => {
    found.settings = (await loadSettings(tree)).value;
    return ok(
      (await tree.has(SETTINGS_PATH))
        ? `${SETTINGS_PATH} ${where} is valid.`
        : `There is no ${SETTINGS_PATH} ${where}, so the defaults apply.`,
    );
  });
  if (!choose) return found;
  await look("families", async () =>
    found.settings ? checkFamilies((found.team = await choose(found.settings))) : unknown("This needs valid settings."),
  );
  return found;
}

/** What counts on GitHub is what the default branch holds there, not this checkout. */
async function lookAtGitHub(look: Look, hosted: Hosted, target = hosted.defaultBranch): Promise<void> {
  const tree = defaultTree(hosted.api);
  const workflows = workflowsIn(tree);
  const calling = workflows.then(callerAmong);
  const caller = await calling.catch(() => undefined);
  const checker = await workflows.then(checkerAmong, () => undefined);
  if (checker) {
    await look("check", () => checkChecker(hosted, checker));
    await look("required", () => checkRequired(hosted, checker, target));
    await look(caller ? "check copy" : "copy", () => checkCopy(hosted, checker, REUSABLE_CHECK));
    // `check` alone needs no agent, label or key.
    if (!caller) return void (await lookAtSettings(look, tree, `on ${hosted.defaultBranch}`));
  }
  const secrets = await secretsOn(hosted);
  const passed = (names: readonly string[]): string[] =>
    programsWithKeys(names.filter((name) => !caller || passesSecret(caller, name)));
  // Whatever in the workflow could be the name of a secret.
  const named = JSON.stringify(caller?.workflow.jobs ?? "").match(/\b[A-Z_]{8,}\b/g) ?? [];
  const available = [passed(secrets.names), passed(named)];
  // Where too few secrets are set, the team is the one that the workflow is written for, and `secrets` names the gap.
  const { settings, team } = await lookAtSettings(look, tree, `on ${hosted.defaultBranch}`, (given) =>
    available.flat().length > 0 ? teamFor(given, ...available) : teamOf(given, []),
  );
  await look("workflow", async () => checkCaller(hosted, await calling));
  await look("relay", async () => checkRelay(hosted, await workflows));
  await look("sweep", async () => checkSweep(hosted, await workflows));
  await look("copy", async () => checkCopy(hosted, await calling));
  await look("actions", () => checkActions(hosted, caller));
  const rules = await rulesOn(hosted.api, target);
  const unread = unknown(
    `The rules of ${target} could not be read.`,
    "Check that the branch exists, and that the token may read it.",
  );
  await look("statuses", () => (rules ? checkStatuses(hosted, rules, team) : unread));
  await look("rules", () => (rules ? checkRules(hosted, rules, caller, settings) : unread));
  await look("secrets", async () => (team ? checkSecrets(secrets, team, await calling) : NEEDS_SETTINGS));
  await look("labels", async () => (settings ? checkLabels(hosted, settings, await calling) : NEEDS_SETTINGS));
}

async function lookAtCheckout(look: Look, local: LocalRepository, { why, fix }: Unreached): Promise<void> {
  const choose = async (settings: Settings): Promise<Team> => teamOf(settings, await programsOnPath());
  const tree = await workingTree(local);
  const workflows = await workflowsIn(tree);
  const checker = checkerAmong(workflows);
  const onlyChecks = checker && !callerAmong(workflows);
  await lookAtSettings(look, tree, "in this checkout", onlyChecks ? undefined : choose);
  const names = [...(checker ? ["check", "required"] : []), ...(onlyChecks ? ["copy"] : ON_GITHUB)];
  for (const name of names) await look(name, () => unknown(why, name === names.at(-1) ? fix : undefined));
}

async function suiteOnHead(local: LocalRepository, interrupted: Promise<never>): Promise<Diagnosis> {
  const commit = await local.git.commitOf("HEAD");
  if (!commit) return failed("This branch has no commit.", "Commit something. The suite runs on committed files only.");
  const [store, sandbox] = await Promise.all([Store.create(local.shared), laptopSandbox()]);
  try {
    const found = await Promise.race([checkSuite(store, sandbox, commit).catch(diagnosisOf), interrupted]);
    const trees = [store.tree(commit), await workingTree(local)];
    const [committed, onDisk] = await Promise.all(
      trees.map(async (tree) => normalised((await tree.read(SETTINGS_PATH)) ?? "")),
    );
    if (committed === onDisk || found.state === "ok") return found;
    return { ...found, fix: `Commit ${SETTINGS_PATH}: only what is committed counts.` };
  } finally {
    await Promise.allSettled([store.close(), sandbox.close()]);
  }
}

/** Looks whether enforcement is on. It changes nothing, here or on GitHub. */
export async function examine({ cwd, repo, target, beforeSuite, interrupted }: DoctorOptions): Promise<Check[]> {
  const local = await LocalRepository.open(cwd);
  const checks: Check[] = [];
  const look: Look = async (name, find) => {
    checks.push({ name, ...(await (async () => find())().catch(diagnosisOf)) });
  };
  const lookAround = async (): Promise<void> => {
    const hosted = await findOnGitHub(local.git, repo);
    await ("api" in hosted ? lookAtGitHub(look, hosted, target) : lookAtCheckout(look, local, hosted));
  };
  await Promise.race([lookAround(), interrupted]);
  beforeSuite();
  return [...checks, { name: "suite", ...(await suiteOnHead(local, interrupted)) }];
}
