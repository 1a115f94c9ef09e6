import { commit, git, makeRepo } from "../../test/support/repo.js";
import type { Feature, Project } from "../projects/project.js";
import type { Product } from "./product.js";
import { probed, type Probed } from "./probed.js";
import { scratch } from "./scratch.js";
import { freshEnvironment } from "./toolchains.js";

/** A repository of the project, and a function that opens a pull request on its `main` and times `slicegate check`. */
export function pullRequests(
  product: Product,
  project: Project,
): { cwd: string; check: (feature: Feature) => Promise<Probed> } {
  const cwd = makeRepo(project.files(), scratch());
  const env = freshEnvironment();
  const check = ({ source, code, test, testCode }: Feature): Promise<Probed> => {
    git(cwd, "checkout", "-q", "-B", "change", "main");
    commit(cwd, { [source]: code, [test]: testCode });
    return probed({ args: [product.cli, "check", "--base", "main", "--head", "change", "--json"], cwd, env });
  };
  return { cwd, check };
}
