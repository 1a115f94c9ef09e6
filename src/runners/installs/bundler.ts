import type { Folder } from "../folder.js";
import { bundleExec } from "../package-managers.js";
import { contextOf, type Install } from "./install.js";

const INSTALL = "bundle check >/dev/null 2>&1 || { bundle config set --local path vendor/bundle && bundle install; }";

export async function bundleInstall(folder: Folder): Promise<Install | undefined> {
  if (!(await folder.has("Gemfile"))) return undefined;
  const context = contextOf({
    // Where the system's gems suffice, they are used.
    versions: [`ruby -e 'puts RUBY_DESCRIPTION, Gem::Specification.stubs.map(&:full_name).sort'`],
    variables: ["bundle_", "gem_", "ruby"],
    settings: [".bundle/config", ".gemrc"],
    isLocked: await folder.has("Gemfile.lock"),
  });
  return { dir: folder.dir, command: INSTALL, name: "bundle install", context };
}

export const bundled = async (folder: Folder, command: string): Promise<string> =>
  `RAILS_ENV="\${RAILS_ENV:-test}" ${await bundleExec(folder)}${command}`;
