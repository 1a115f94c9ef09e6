import { SetupError } from "../outcome.js";
import type { Settings } from "../pipeline/config/settings.js";
import type { YamlFile } from "../pipeline/config/yaml-file.js";
import type { Tree } from "../tree.js";
import type { Api } from "./api.js";
import { repositoryOf } from "./locate.js";
import type { Host } from "./site.js";

export interface Tip {
  branch: string;
  commit: string;
  tree: Tree;
}

/** The default branch of a repository, as it is now. */
export async function tipOf(host: Host, api: Api): Promise<Tip> {
  const isTracker = api.name === host.tracker.name;
  const branch = isTracker
    ? await host.defaultBranch()
    : (await api.octokit.rest.repos.get(api.at)).data.default_branch;
  const repository = repositoryOf(host, api, "");
  const commit = await repository.tipOf(branch);
  if (!commit) throw new SetupError(`${api.name} has no commit on ${branch}. Push one first.`);
  await repository.refs.fetch([commit]);
  return { branch, commit, tree: host.store.tree(commit) };
}

export async function trackerSettings(host: Host): Promise<YamlFile<Settings>> {
  const { loadSettings } = await import("../stages/ingest/load-settings.js");
  return loadSettings((await tipOf(host, host.tracker)).tree);
}
