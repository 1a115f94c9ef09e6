import { memoised, remember } from "../cache.js";
import type { ProjectSettings } from "../floors/types.js";
import type { Store } from "../git/store.js";
import type { Install } from "../runners/installs/install.js";
import { givenInstall } from "../runners/installs/npm.js";
import type { Suite } from "../runners/types.js";

export interface Project {
  suites: Suite[];
  setup: Install[];
  /** The project's own lint, type and build commands, each to be run from the root. */
  checks: string[];
  howToTest?: string;
  format?: string;
}

const known = memoised<ProjectSettings, Map<string, Promise<Project>>>(() => new Map());

/** A commit's suites and install steps: from the settings, or else detected. */
export const projectAt = (store: Store, settings: ProjectSettings, commit: string): Promise<Project> =>
  remember(known(settings), commit, async () => {
    const { suites, setup, plannedPaths } = settings;
    const { detectProject } = await import("../runners/detect.js");
    const detected = await detectProject(store.tree(commit), { suites }, [...plannedPaths]);
    return setup ? { ...detected, setup: [givenInstall(setup)] } : detected;
  });
